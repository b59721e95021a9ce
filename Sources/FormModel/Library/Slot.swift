/// A place for the app's own content, with no value and no focus.
public struct Slot: Sendable {
  let model: Model.Slot

  /// As the spec declares it.
  public var name: String { model.name }
  /// Joins every `if` around it.
  public var shown: Condition { model.shown }
  /// An index into ``Form/repeats``, if it is part of a row.
  public var repeatIndex: Int? { model.scope.repeatIndex }
}
