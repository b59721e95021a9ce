/// Something with a value that takes no focus: an input, a toggle, a picker or a date.
public struct Control: Sendable {
  /// The word that declares a control.
  public enum Kind: String, Sendable {
    case input, toggle, picker, date
  }

  /// One choice of a picker or an input.
  public struct Option: Sendable {
    /// As the spec declares it.
    public let name: String
    /// The label in quotes, or one made from the name.
    public let label: String

    package init(name: String, label: String) {
      self.name = name
      self.label = label
    }
  }

  let model: Model.Control

  /// The word that declares it.
  public var kind: Kind { model.keyword }
  /// As the spec declares it.
  public var name: String { model.name }
  /// The label in quotes, or one made from the name.
  public var label: String { model.label }
  /// Empty for a Bool or a date.
  public var options: [Option] { model.options ?? [] }
  /// What it starts with. Unused for a date, which no condition can read.
  public var defaultValue: StateValue { model.initialValue ?? .bool(false) }
  /// Whether it is a toggle that must always be on.
  public var isRequired: Bool { requiredWhen.isAlways }
  /// When it is a toggle that must be on.
  public var requiredWhen: Condition { model.toggle.required }
  /// What a date lets people choose.
  public var parts: DateParts { model.date.parts }
  /// Joins every `if` around it.
  public var shown: Condition { model.shown }
  /// When it can be edited.
  public var enabled: Condition { model.enabled }
  /// When it cannot be edited, but is still validated and submitted.
  public var readOnly: Condition { model.readOnly }
  /// An index into ``Form/repeats``, if it is part of a row.
  public var repeatIndex: Int? { model.scope.repeatIndex }
}
