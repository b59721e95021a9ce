import FormDiagnostics

/// A text field: the only thing in a form that takes focus.
public struct Field: Sendable {
  /// An index into ``Form/fields``.
  package typealias ID = Int

  /// Where the search for a field's successor starts.
  public enum Link: Hashable, Sendable {
    /// At the next place of the order.
    case following
    /// `next: none`.
    case end
    /// An index into ``Form/order``.
    case position(Int)
  }

  /// As the spec declares it.
  public let name: String
  package let nameSpan: Span
  /// The label in quotes, or one made from the name.
  public let label: String
  package let scope: Form.Scope
  /// Every declaration of its name, if there are several. They are one field, with one value and one
  /// focus case, and at most one of them is shown.
  package var alternatives: [ID] = []
  /// Its place among those.
  package var ordinal: Int = 0
  /// The lines of its `///` comment.
  public package(set) var documentation: [String] = []
  /// Earlier names, under which stored values still decode.
  @Setting public package(set) var formerNames: [String] = []
  @Setting package var mapping: Mapping = .ownName
  @Setting package var allowed: [Allowance] = []
  /// Whether the navigation tests its value. Of a field's declarations, only the first says so.
  package var isArgument: Bool = false

  // MARK: Traits

  /// What it holds, for AutoFill.
  @Setting public package(set) var content: ContentType? = nil
  /// The keyboard's layout.
  @Setting public package(set) var keyboard: Keyboard = .default
  /// Which letters the keyboard shifts.
  @Setting public package(set) var capitalization: Capitalization = .sentences
  /// Whether typing is corrected.
  @Setting public package(set) var autocorrects: Bool = true
  /// Whether its text is hidden.
  @Setting public package(set) var isSecure: Bool = false
  /// Whether a button shows its hidden text.
  @Setting public package(set) var isRevealable: Bool = false
  /// Whether its text may run over several lines.
  @Setting public package(set) var isMultiline: Bool = false
  /// How many lines a multiline field shows.
  @Setting public package(set) var lines: Bounds<Int>? = nil
  /// The text that it shows while it is empty.
  @Setting public package(set) var prompt: String? = nil

  // MARK: Typing

  @Setting package var initial: InitialText? = nil
  @Setting package var textMask: TextMask? = nil
  @Setting package var callingCode: Int? = nil
  /// The number of characters at which typing stops.
  @Setting public package(set) var limit: Int? = nil
  /// Whether focus moves on when its text is complete.
  @Setting public package(set) var advances: Bool = false

  // MARK: Navigation

  /// The label that the spec pins. Without one, the label follows what Return does.
  @Setting public package(set) var submit: SubmitLabel? = nil
  /// What it asks of the Return key.
  @Setting public package(set) var returnKey: ReturnKey = .next
  /// What its `next` says.
  @Setting public package(set) var next: Link = .following
  /// If `next` names a field with several declarations: their indices into ``Form/order``. The search
  /// starts at the one that is shown, or else at the first.
  public package(set) var nextAlternatives: [Int] = []
  /// The name of its case in the focus enum.
  @Setting public package(set) var focus: String = ""
  /// Whether it is outside the chain.
  @Setting public package(set) var isSkipped: Bool = false
  /// When it asks for the initial focus.
  @Setting public package(set) var autofocus: Condition = .never
  /// Joins every `if` around it, those around its repeat too.
  @Setting public package(set) var shown: Condition = .always
  /// When it can be edited, with what the blocks around it and `defaults` say.
  @Setting public package(set) var enabled: Condition = .always
  /// When it cannot be edited, but is still validated and submitted. Blocks and `defaults` count.
  @Setting public package(set) var readOnly: Condition = .never

  // MARK: Validation

  /// What its text stands for.
  @Setting public package(set) var value: ValueKind = .text
  /// When it must not be empty.
  @Setting public package(set) var requiredWhen: Condition = .never
  /// How many characters its text may have.
  @Setting public package(set) var length: Bounds<Int>? = nil
  /// The numbers that it accepts.
  @Setting public package(set) var range: Bounds<Number>? = nil
  /// The shape that its text must have.
  @Setting public package(set) var format: TextFormat? = nil
  @Setting package var textPattern: TextPattern? = nil
  /// The field whose text it must repeat: the index of its first declaration in ``Form/fields``.
  @Setting public package(set) var matches: Int? = nil
  /// Applied in turn to the text that is checked and submitted.
  @Setting package var transforms: [Transform] = []
  /// Replaces the wording of its errors.
  @Setting public package(set) var message: String? = nil

  package init(name: String, at span: Span, label: String, scope: Form.Scope) {
    self.name = name
    self.nameSpan = span
    self.label = label
    self.scope = scope
    self.focus = name
  }
}

// What follows from the attributes.
extension Field {
  /// An index into ``Form/repeats``, if the field is part of a row.
  public var repeatIndex: Int? { scope.repeatIndex }
  /// Whether it must never be empty.
  public var isRequired: Bool { requiredWhen.isAlways }
  /// The regular expression that all of its text must match, as written between the slashes.
  public var pattern: String? { textPattern?.source }
  /// Its pattern, in a spelling that `NSRegularExpression` and JavaScript's `u` flag read alike.
  public var regex: String? { textPattern?.regex }
  /// How its text is laid out as people type, such as `##/##`.
  public var mask: String? { textMask?.source }
  /// The text that it starts with. A number is written as in the spec, with a point.
  public var defaultText: String? { initial?.text }

  /// What tells it from all others: its name, or `code#2` for the second declaration of `code`.
  package var key: String { ordinal == 0 ? name : "\(name)#\(ordinal + 1)" }

  /// When it is validated and submitted: it is shown and enabled.
  package var submitted: Condition {
    .conjunction([shown, enabled])
  }

  /// When it can have focus: it is shown, enabled and not read-only.
  package var live: Condition {
    readOnly.isNever ? submitted : .conjunction([submitted, readOnly.negated])
  }

  package var isLiveValid: Bool { $shown.isValid && $enabled.isValid && $readOnly.isValid }

  /// Whether it is outside any row and condition.
  package var isAlwaysLive: Bool {
    shown.isAlways && enabled.isAlways && readOnly.isNever && scope == .form
  }

  /// Its `length`, ending no later than its `limit`.
  package var limitedLength: Bounds<Int>? {
    guard let limit else { return length }
    return Bounds(minimum: length?.minimum, maximum: min(limit, length?.maximum ?? limit))
  }

  /// Whether its own attributes make it a secret. ``Form/isSecret(_:)`` also follows `matches`.
  var holdsSecret: Bool {
    if isSecure || format?.isCardData == true { return true }
    guard let content else { return false }
    return content.isPassword || content.name == "oneTimeCode"
      || content.name.hasPrefix("creditCard")
  }

  /// Whether characters are put into its text as people type.
  package var isLaidOut: Bool { mask != nil || format?.isCardData == true }

  /// Whether the keyboard alone offers no way to leave the field.
  package var needsBar: Bool { keyboard.isPad || returnKey == .newline }

  /// Whether the field holds a number and its `range` has a negative bound.
  package var needsMinusSign: Bool {
    guard value != .text, let least = range?.minimum ?? range?.maximum else { return false }
    return least.roundedDown < 0
  }
}

extension Field {
  package static let attributes: [AttributeDescriptor<Field>] = [
    .init(
      "content", \._content, .content, "What the field holds, for AutoFill.",
      aliases: ["textContentType", "contentType"]),
    .init(
      "keyboard", \._keyboard, .choice(aliases: ["alphabet": "asciiCapable"]),
      "The keyboard's layout.", aliases: ["keyboardType"], inDefaults: true),
    .init(
      "capitalization", \._capitalization, .choice(aliases: ["none": "never"]),
      "Which letters the keyboard shifts.",
      aliases: ["autocapitalization", "textInputAutocapitalization"], inDefaults: true),
    .init(
      "autocorrect", \._autocorrects, .bool, "Whether typing is corrected.", inDefaults: true),
    .init("secure", \._isSecure, .bool, "Hides the text."),
    .init("multiline", \._isMultiline, .bool, "Lets the text run over several lines."),
    .init(
      "lines", \._lines, .optional(.count(from: 1)), "How many lines a multiline field shows."),
    .init(
      "submit", \._submit, .optional(.choice()), "The word on the Return key.",
      aliases: ["submitLabel"]),
    .init("return", \._returnKey, .choice(), "What Return does.", inDefaults: true),
    .init(
      "next", \._next, .reference(.next) { $0.name(in: $1) },
      "The field or repeat that follows, or none to end the chain."),
    .init(
      "focus", \._focus, .reference(.focus) { name, _ in name },
      "The name of the field's case in the focus enum."),
    .init("skip", \._isSkipped, .bool, "Can be tapped, but is no part of the chain."),
    .init(
      "autofocus", \._autofocus, .condition(readBy: .navigation),
      "Takes focus when the form appears."),
    .init("prompt", \._prompt, .optional(.string), "The text that an empty field shows."),
    .init("value", \._value, .choice(), "What the text stands for."),
    .init(
      "required", \._requiredWhen, .requirement, "When it must not be empty.", inDefaults: true),
    .init(
      "length", \._length, .optional(.count(from: 0)), "How many characters the text may have."),
    .init("range", \._range, .optional(.numbers), "The numbers that are accepted."),
    .init("format", \._format, .optional(.choice()), "The shape that the text must have."),
    .init(
      "matches", \._matches, .reference(.matches) { id, form in id.map { form.fields[$0].name } },
      "A field whose text this one must repeat."),
    .init(
      "message", \._message, .optional(.string), "Replaces the wording of the field's errors."),
    .init(
      "enabled", \._enabled, .condition(readBy: .navigation), "When it can be edited.",
      inDefaults: true),
    .init(
      "readOnly", \._readOnly, .condition(readBy: .navigation),
      "When it cannot be edited, but is still validated and submitted.", inDefaults: true),
    .init(
      "pattern", \._textPattern, .optional(.pattern),
      "A regular expression that all of the text must match."),
    .init(
      "mask", \._textMask, .optional(.mask),
      "Lays the text out as people type: `#` is a digit, `A` a letter and `*` either."),
    .init(
      "callingCode", \._callingCode, .optional(.callingCode),
      "The country code that may stand before a number under a `mask`, and is left out."),
    .init("limit", \._limit, .optional(.limit), "Typing stops at so many characters."),
    .init(
      "advance", \._advances, .bool,
      "Moves on when the mask, limit, card or expiry is complete, but never submits."),
    .init("reveal", \._isRevealable, .bool, "Hides the text, with a button that shows it."),
    .init("default", \._initial, .optional(.initialText), "The text or number it starts with."),
    .init(
      "transform", \._transforms, .transforms, "Changes the text that is checked and submitted."),
    .was(\._formerNames),
    .to(\._mapping),
    .init("allow", \._allowed, .warnings, "Warnings to silence here."),
  ]
}

extension Field.Link {
  fileprivate func name(in form: Form) -> String? {
    switch self {
    case .following: nil
    case .end: "none"
    case .position(let position): form.name(of: form.order[position])
    }
  }
}
