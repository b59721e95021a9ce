import FormDiagnostics

/// Something with a value that takes no focus: an input, a toggle, a picker or a date.
public struct Control: Sendable {
  /// An index into ``Form/controls``.
  package typealias ID = Int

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
    /// Earlier names, under which stored values still decode.
    @Setting package var formerNames: [String] = []

    package init(name: String, label: String) {
      self.name = name
      self.label = label
    }
  }

  /// The parts of generated code that read a control's value through a condition.
  package struct Readers: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Through an `if`, an `enabled`, a `readOnly` or an `autofocus`.
    package static let navigation: Readers = .init(rawValue: 1)
    /// Through a `required` or a rule.
    package static let validation: Readers = .init(rawValue: 2)
    /// It is passed to a group. If the group reads that input, it has those readers too.
    package static let use: Readers = .init(rawValue: 4)
    /// A test on values or an end of a range reads it. That test has readers of its own.
    package static let test: Readers = .init(rawValue: 8)
  }

  /// The word that declares it.
  public let kind: Kind
  /// As the spec declares it.
  public let name: String
  package let nameSpan: Span
  /// The label in quotes, or one made from the name.
  public let label: String
  package let scope: Form.Scope
  package var readers: Readers = []
  /// Earlier names, under which stored values still decode.
  @Setting public package(set) var formerNames: [String] = []
  @Setting package var mapping: Mapping = .ownName

  /// Joins every `if` around it.
  @Setting public package(set) var shown: Condition = .always
  /// When it can be edited, with what the blocks around it and `defaults` say.
  @Setting public package(set) var enabled: Condition = .always
  /// When it cannot be edited, but is still validated and submitted. Blocks and `defaults` count.
  @Setting public package(set) var readOnly: Condition = .never
  /// When a toggle must be on, or a date or a picker must not be empty.
  @Setting public package(set) var requiredWhen: Condition = .never

  /// Whether a toggle starts on.
  @Setting package var startsOn: Bool = false

  /// Empty for a Bool, a date, or a picker whose options the app passes.
  public package(set) var options: [Option]
  /// Whether it is a picker with `options: app`.
  @Setting public package(set) var hasAppOptions: Bool = false
  /// The Swift type of the ids of those options. Nil for the usual one.
  @Setting package var idType: String? = nil
  /// For an input that is a number.
  @Setting package var value: ValueKind? = nil
  /// The option that it starts with, if any.
  @Setting package var initialOption: String? = nil

  /// What a date lets people choose.
  @Setting public package(set) var parts: DateParts = .date
  /// The days that a date accepts.
  @Setting public package(set) var range: DayRange? = nil
  @Setting package var dateStartsEmpty: Bool = false

  package init(
    _ kind: Kind, name: String, at span: Span, label: String, scope: Form.Scope, options: [Option]
  ) {
    self.kind = kind
    self.name = name
    self.nameSpan = span
    self.label = label
    self.scope = scope
    self.options = options
    initialOption = options.first?.name
  }

  /// An index into ``Form/repeats``, if it is part of a row.
  public var repeatIndex: Int? { scope.repeatIndex }
  /// Whether it is always required.
  public var isRequired: Bool { requiredWhen.isAlways }
  /// Whether it is a date or a picker that starts without a value, and so may be left without one.
  public var startsEmpty: Bool { kind == .picker ? initialOption == nil : dateStartsEmpty }

  /// What it starts with. Unused for a date, a number and the app's options.
  public var defaultValue: StateValue {
    if let initialOption { return .option(initialOption) }
    return kind == .picker && !hasAppOptions ? .empty : .bool(startsOn)
  }

  /// Whether a condition reads it by itself, and not through a test on values.
  package var isReadable: Bool { kind != .date && !hasAppOptions && value == nil }
  package var isInput: Bool { kind == .input }
  /// Whether the navigation takes its value.
  package var isArgument: Bool { isInput || readers.contains(.navigation) }
  /// When it is validated and submitted: it is shown and enabled.
  package var submitted: Condition { .conjunction([shown, enabled]) }
}

extension Control {
  private static let shared: [AttributeDescriptor<Self>] = [
    .init("enabled", \._enabled, .condition(readBy: .navigation), "When it can be edited."),
    .init(
      "readOnly", \._readOnly, .condition(readBy: .navigation),
      "When it cannot be edited, but is still validated and submitted."),
    .was(\._formerNames),
    .to(\._mapping),
  ]

  package static let inputAttributes: [AttributeDescriptor<Self>] = [
    .init("value", \._value, .numberKind, "Makes the input a number."),
    .to(\._mapping),
  ]

  package static let toggleAttributes: [AttributeDescriptor<Self>] =
    shared + [
      .init("default", \._startsOn, .bool, "Whether the toggle starts on."),
      .init("required", \._requiredWhen, .requirement, "When it must be on."),
    ]

  package static let pickerAttributes: [AttributeDescriptor<Self>] =
    shared + [
      .init(
        "default", \._initialOption, .reference(.option) { name, _ in name },
        "The option that the picker starts with, or none to start empty."),
      .init("required", \._requiredWhen, .requirement, "When an option must be chosen."),
      .init(
        "options", \._hasAppOptions, .word("app"),
        "With app, the app passes the options to the view."),
      .init(
        "id", \._idType, .optional(.typeName), "The Swift type of the ids of the app's options."),
    ]

  package static let dateAttributes: [AttributeDescriptor<Self>] =
    shared + [
      .init("parts", \._parts, .choice(), "What can be chosen."),
      .init("default", \._dateStartsEmpty, .word("none"), "With none, the date starts empty."),
      .init("required", \._requiredWhen, .requirement, "When a date must be chosen."),
      .init("range", \._range, .optional(.days), "The days that are accepted."),
    ]

  package var attributes: [AttributeDescriptor<Self>] {
    switch kind {
    case .input: Self.inputAttributes
    case .toggle: Self.toggleAttributes
    case .picker: Self.pickerAttributes
    case .date: Self.dateAttributes
    }
  }
}

extension Control.Option {
  package static let attributes: [AttributeDescriptor<Self>] = [.was(\._formerNames)]
}
