import FormDiagnostics
import FormUtilities

/// One attribute of a declaration. Reading it, storing it, the JSON model and the editor all follow
/// from this, and tests hold the schema and the manual to it.
package struct AttributeDescriptor<Owner>: Sendable {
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
  package let json: @Sendable (Owner, Model.Form) -> JSON?

  @inline(__always)
  init<Value>(
    _ key: String, _ path: WritableKeyPath<Owner, Setting<Value>>,
    _ type: ValueType<Value>, _ summary: String, aliases: [String] = [], inDefaults: Bool = false
  ) {
    self.key = key
    self.aliases = aliases
    self.shape = type.shape
    self.summary = summary
    self.isInDefaults = inDefaults
    let setting = Property(path)
    write = { owner, parsed, span in
      setting.modify(&owner) { $0.write(parsed, as: type, at: span) }
    }
    invalidate = { owner in setting.modify(&owner) { $0.invalidate() } }
    isValid = { setting.value(in: $0).isValid }
    json = { type.json(setting.value(in: $0).wrappedValue, $1) }
    inherit = { owner, other in
      setting.modify(&owner) { if $0.isValid, !$0.isWritten { $0 = setting.value(in: other) } }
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
