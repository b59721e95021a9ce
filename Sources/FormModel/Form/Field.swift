/// A text field: the only thing in a form that takes focus.
public struct Field: Sendable {
  /// Where the search for a field's successor starts.
  public enum Link: Hashable, Sendable {
    case following
    /// `next: none`.
    case end
    /// An index into ``Form/order``.
    case position(Int)
  }

  public package(set) var name: String
  public package(set) var label: String
  /// The name of its case in the focus enum.
  public package(set) var focus: String
  /// The lines of its `///` comment.
  public package(set) var documentation: [String] = []
  public package(set) var prompt: String?

  public package(set) var content: ContentType?
  public package(set) var keyboard: Keyboard = .default
  public package(set) var capitalization: Capitalization = .sentences
  public package(set) var autocorrects: Bool = true
  public package(set) var isSecure: Bool = false
  public package(set) var isMultiline: Bool = false
  public package(set) var lines: Bounds<Int>?

  /// The label that the spec pins. Without one, the label follows what Return does.
  public package(set) var submit: SubmitLabel?
  public package(set) var returnKey: ReturnKey = .next
  public package(set) var next: Link = .following
  public package(set) var isSkipped: Bool = false
  public package(set) var autofocus: Condition = .never
  public package(set) var shown: Condition = .always
  public package(set) var enabled: Condition = .always
  /// An index into ``Form/repeats``, if the field is part of a row.
  public package(set) var repeatIndex: Int?

  public package(set) var value: ValueKind = .text
  public package(set) var isRequired: Bool = false
  public package(set) var length: Bounds<Int>?
  public package(set) var range: Bounds<Number>?
  public package(set) var format: TextFormat?
  /// An index into ``Form/fields``.
  public package(set) var matches: Int?
  public package(set) var message: String?

  package init(name: String, label: String) {
    self.name = name
    self.label = label
    self.focus = name
  }

  /// Whether the keyboard alone offers no way to leave the field.
  package var needsBar: Bool {
    keyboard.isPad || returnKey == .newline
  }

  /// Whether the field holds a number and its `range` has a negative bound.
  package var needsMinusSign: Bool {
    guard value != .text, let least = range?.minimum ?? range?.maximum else { return false }
    return least.roundedDown < 0
  }

  /// The whole numbers of `range`.
  package var wholeRange: Bounds<Int>? {
    range.map { Bounds(minimum: $0.minimum?.roundedUp, maximum: $0.maximum?.roundedDown) }
  }

  package var live: Condition {
    if enabled.isAlways { shown } else { .conjunction([shown, enabled]) }
  }
}
