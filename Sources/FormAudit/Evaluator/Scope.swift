import FormDiagnostics
import SwiftReader

/// One use of one of the app's structs, most often a view, with the arguments that it was given.
final class Instance {
  let id: Int
  let type: AppType?
  /// The view whose code made it.
  let parent: Instance?
  /// Where it was made. Nil for the view at which reading starts.
  let place: Place?
  /// What its maker passed, as it is written.
  var arguments: [Argument] = []
  var properties: [String: Value] = [:] { didSet { plainValues = [:] } }
  /// What its other properties gave, which saves running a getter for each use.
  var plainValues: [String: Value] = [:]
  /// False if its arguments are unknown, so that no property can be taken to have its default.
  var areArgumentsKnown: Bool = false
  var isInitializing: Bool = false
  var isBeingDrawn: Bool = false
  /// Whether its code has a keyboard toolbar, or anything else that puts the keyboard away.
  var hasWayOffKeyboard: Bool = false
  /// Whether it uses a view that has that, and no field.
  var usesBar: Bool = false
  /// A method of its own that was called on it and not understood.
  var unreadMember: Place?
  /// What may be a field of its form, and is not read as one.
  var possibleFields: [Gap] = []

  init(id: Int, type: AppType?, parent: Instance?, at place: Place?) {
    self.id = id
    self.type = type
    self.parent = parent
    self.place = place
  }

  /// Itself, and then the views around it.
  var lineage: some Sequence<Instance> { sequence(first: self, next: \.parent) }

  /// The closures that it was given under names like `onNext`.
  var nextActions: [Value] {
    properties.filter { $0.value.isFunction && $0.key.hasWord(among: ["next"]) }.sorted {
      $0.key < $1.key
    }.map(\.value)
  }

  func isWithin(_ other: Instance) -> Bool { lineage.contains { $0 === other } }
}

/// The names that a stretch of code can see.
final class Scope {
  let parent: Scope?
  let file: AppFile
  /// What `self` is.
  let receiver: Value
  /// The view that the code belongs to. For a method of every view, that is its caller.
  let instance: Instance
  var variables: [String: Value] = [:]

  init(parent: Scope?, file: AppFile, receiver: Value, instance: Instance) {
    self.parent = parent
    self.file = file
    self.receiver = receiver
    self.instance = instance
  }

  /// The type whose nested types the code can see.
  var type: AppType? {
    switch receiver {
    case .type(let type): type
    case .constant(let constant): constant.type
    default: instance.type
    }
  }

  func place(_ span: Span) -> Place { Place(file: file, span: span) }

  /// The innermost scope that has a variable.
  func declaring(_ name: String) -> Scope? {
    sequence(first: self, next: \.parent).first { $0.variables[name] != nil }
  }
}
