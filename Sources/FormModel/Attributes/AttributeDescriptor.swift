import FormDiagnostics
import FormUtilities

/// One attribute of a declaration. Reading it, storing it, the JSON model and the editor all follow
/// from this, and tests hold the schema and the manual to it.
package struct AttributeDescriptor<Owner>: Sendable {
  /// To a setting's storage, such as `\._keyboard`. A path through `$keyboard` would copy its owner.
  /// That storage is private, so each table of attributes stands in its owner's file.
  typealias Path<Value: Sendable> = WritableKeyPath<Owner, Setting<Value>> & Sendable

  package let key: String
  /// SwiftUI's names for the same thing.
  package let aliases: [String]
  package let shape: ValueShape
  package let summary: String
  /// Whether `defaults` takes it.
  package let isInDefaults: Bool

  /// Stores a value, or nil for one with an error. If one is written already, it returns its span.
  package let write: @Sendable (inout Owner, ParsedValue?, Span) -> Span?
  package let invalidate: @Sendable (inout Owner) -> Void
  package let isValid: @Sendable (Owner) -> Bool
  /// Takes the setting of another owner, unless it has one of its own.
  package let inherit: @Sendable (inout Owner, _ from: Owner) -> Void
  /// Nil for an attribute that is no part of the JSON model.
  package let json: @Sendable (Owner, Form) -> JSON?

  /// A key path is costly to make, and most attributes stand in no spec of a run.
  init<Value>(
    _ key: String, _ path: @autoclosure @escaping @Sendable () -> Path<Value>,
    _ type: ValueType<Value>, _ summary: String,
    aliases: [String] = [], inDefaults: Bool = false
  ) {
    self.key = key
    self.aliases = aliases
    self.shape = type.shape
    self.summary = summary
    self.isInDefaults = inDefaults
    write = { $0[keyPath: path()].write($1, as: type, at: $2) }
    invalidate = { $0[keyPath: path()].invalidate() }
    isValid = { $0[keyPath: path()].isValid }
    json = { type.json($0[keyPath: path()].wrappedValue, $1) }
    inherit = { owner, other in
      let own: Setting<Value> = owner[keyPath: path()]
      if own.isValid, !own.isWritten { owner[keyPath: path()] = other[keyPath: path()] }
    }
  }
}

extension Setting {
  fileprivate mutating func write(_ parsed: ParsedValue?, as type: ValueType<Value>, at place: Span)
    -> Span?
  {
    let earlier: Span? = span
    if let parsed, earlier == nil { write(type.read(parsed), at: place) } else { invalidate() }
    return earlier
  }
}
