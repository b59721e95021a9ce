import FormAudit
import FormModel

/// One test of a view, in terms of the items that it is about. An item is its index.
enum Fact: Hashable, Sendable {
  /// What of an item is compared with a number.
  enum Measure: Hashable {
    case length
    /// With the kind that its text is read as, unless it is a number already.
    case number(parsedAs: ValueKind?)
  }

  case isEmpty(Int)
  case isUnreadable(Int, as: ValueKind)
  /// The sign is one of Swift's six.
  case compares(Int, Measure, String, Double)
  case relates(Int, String, Int)
  case contains(Int, String)
  /// A test of anything else, such as a toggle or the app's state.
  case other(ViewCondition)
}

extension String {
  /// `>=` for `<`.
  var oppositeSign: String? {
    ["<": ">=", ">=": "<", ">": "<=", "<=": ">", "==": "!=", "!=": "=="][self]
  }

  /// `>` for `<`: the sign once the operands have changed sides.
  fileprivate var mirroredSign: String {
    ["<": ">", ">": "<", "<=": ">=", ">=": "<="][self] ?? self
  }
}

extension Screen {
  typealias Facts = BooleanExpression<Fact>

  /// These leave a text as a spec's checks see it.
  static let trimmings: Set<String> = ["trimmingCharacters", "trimmed", "trim"]
  private static let mostOfType: [String: Double] = ["UInt8": 255, "UInt16": 65_535]

  func facts(in condition: ViewCondition) -> Facts {
    switch condition {
    case .always: .always
    case .never, .part: .never
    case .not(let operand): facts(in: operand).negated
    case .all(let operands): .all(operands.map(facts))
    case .any(let operands): .any(operands.map(facts))
    case .isOn(let term): facts(inTest: term) ?? .isOn(.other(condition))
    case .equals(let term, let option): facts(of: term, equalTo: option) ?? .isOn(.other(condition))
    }
  }

  private func facts(inTest test: Term) -> Facts? {
    switch test.shape {
    case .member(let base, let name)
    where ["isEmpty", "isBlank", "isNilOrEmpty", "isNotEmpty"].contains(name):
      let isEmpty: Facts? = holder(of: base).map { .isOn(.isEmpty($0)) }
      return name == "isNotEmpty" ? isEmpty?.negated : isEmpty
    case .operation(let range, "~=", let subject): return facts(of: subject, within: range)
    case .operation(let left, let sign, let right) where sign.oppositeSign != nil:
      if let one = holder(of: left), let other = holder(of: right), one != other {
        return areComparable(one, other, by: sign) ? .isOn(.relates(one, sign, other)) : nil
      }
      return comparing(left, sign, right.text) ?? comparing(right, sign.mirroredSign, left.text)
    case .call(let callee, let arguments) where arguments.count == 1:
      guard case .member(let base, "contains") = callee.shape else { return nil }
      let sought: Substring = arguments[0].text.dropFirst().dropLast()
      guard let field = holder(of: base), arguments[0].text.first == "\"", !sought.isEmpty,
        sought.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "@.: ".contains($0)) })
      else { return facts(of: arguments[0], within: base) }
      return .isOn(.contains(field, String(sought)))
    default: return nil
    }
  }

  private func facts(of term: Term, equalTo option: String) -> Facts? {
    if option == "nil", let (field, kind) = parse(in: term) {
      let isUnreadable: Facts = .isOn(.isUnreadable(field, as: kind))
      // `UInt16(port)` also fails for a number that does not fit.
      guard let most = Self.mostOfType[String(term.text.prefix { $0 != "(" })] else {
        return isUnreadable
      }
      let number: Fact.Measure = .number(parsedAs: kind)
      return .any([
        isUnreadable, .isOn(.compares(field, number, "<", 0)),
        .isOn(.compares(field, number, ">", most)),
      ])
    }
    guard option == "nil" || option == "\"\"" else { return comparing(term, "==", option) }
    // A picker may have such an option of its own.
    return holder(of: term).flatMap {
      items[$0].options.contains { $0.name == option } ? nil : .isOn(.isEmpty($0))
    }
  }

  private func facts(of subject: Term, within range: Term) -> Facts? {
    guard case .operation(let low, let sign, let high) = range.shape,
      sign == "..." || sign == "..<",
      let above = comparing(subject, ">=", low.text),
      let below = comparing(subject, sign == "..." ? "<=" : "<", high.text)
    else { return nil }
    return .all([above, below])
  }

  private func comparing(_ subject: Term, _ sign: String, _ literal: String) -> Facts? {
    guard let number = Double(literal.filter { $0 != "_" }), number.magnitude < 1e9 else {
      return nil
    }
    if case .member(let base, "count") = subject.shape, let field = holder(of: base),
      items[field].isField
    {
      let isEmpty: Facts = .isOn(.isEmpty(field))
      return switch (sign, number) {
      case ("==", 0), ("<=", 0), ("<", 1): isEmpty
      case (">", 0), (">=", 1): isEmpty.negated
      default: .isOn(.compares(field, .length, sign, number))
      }
    }
    if let (field, kind) = parse(in: subject) {
      return .isOn(.compares(field, .number(parsedAs: kind), sign, number))
    }
    return holder(of: subject).flatMap {
      numberKind(of: $0) != nil ? .isOn(.compares($0, .number(parsedAs: nil), sign, number)) : nil
    }
  }

  private func areComparable(_ one: Int, _ other: Int, by sign: String) -> Bool {
    let (own, others): (ScreenItem, ScreenItem) = (items[one], items[other])
    guard own.isField else { return own.keyword == .date && own.kind == others.kind }
    return others.isField && own.isFormatted == others.isFormatted
      && (own.isFormatted || sign == "==")
  }

  /// The field and the kind for `Int(port)`.
  private func parse(in term: Term) -> (Int, ValueKind)? {
    guard case .call(let type, let arguments) = term.shape, arguments.count == 1,
      let kind = ValueKind(swiftType: type.text), let field = holder(of: arguments[0]),
      items[field].isField, !items[field].isFormatted
    else { return nil }
    return (field, kind)
  }

  /// The first item outside rows that edits a term, or what the term is a trimmed copy of.
  func holder(of term: Term) -> Int? {
    if let item = items(editing: term).first { return items[item].row == nil ? item : nil }
    switch term.shape {
    case .member(let base, let name) where Self.trimmings.contains(name): return holder(of: base)
    case .call(let callee, _): return items(editing: callee).isEmpty ? holder(of: callee) : nil
    default: return nil
    }
  }
}

extension Fact {
  /// The one that takes the error: of two, the later.
  var item: Int {
    switch self {
    case .isEmpty(let item), .isUnreadable(let item, _), .compares(let item, _, _, _),
      .contains(let item, _):
      item
    case .relates(let one, _, let other): max(one, other)
    case .other: 0
    }
  }

  var isAboutItem: Bool {
    if case .other = self { false } else { true }
  }

  var parsedKind: ValueKind? {
    switch self {
    case .isUnreadable(_, let kind), .compares(_, .number(let kind?), _, _): kind
    default: nil
    }
  }

  /// For a test that a value must pass. A view takes what is empty for zero, where a spec would let it pass.
  var failsWhenEmpty: Bool {
    switch self {
    case .isUnreadable, .contains: true
    case .compares(_, _, ">", let number): number >= 0
    case .compares(_, _, ">=", let number): number > 0
    case .compares(_, _, "==", let number): number != 0
    case .compares(_, _, "!=", let number): number == 0
    default: false
    }
  }
}
