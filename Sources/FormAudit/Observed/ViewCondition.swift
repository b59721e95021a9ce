import FormModel

/// A condition of a view. An option is an enum case, `nil`, a number, or a string in its quotes.
package typealias ViewCondition = BooleanExpression<Term>

extension ViewCondition {
  /// A larger condition becomes one unknown, so that names which double each other stay small.
  private static let mostTests: Int = 48

  /// As the view could have written it: `isNew && mode != .edit`.
  package var swiftText: String {
    switch self {
    case .always: "true"
    case .never, .part: "false"
    case .isOn(let term): term.text
    case .equals(let term, let option): "\(term.text) == \(option.asSwiftLiteral)"
    case .not(.equals(let term, let option)): "\(term.text) != \(option.asSwiftLiteral)"
    case .not(.isOn(let term)) where !term.text.contains(" "): "!" + term.text
    case .not(let operand): "!(\(operand.swiftText))"
    case .all(let operands):
      operands.map { if case .any = $0 { "(\($0.swiftText))" } else { $0.swiftText } }
        .joined(separator: " && ")
    case .any(let operands): operands.map(\.swiftText).joined(separator: " || ")
    }
  }

  /// The terms that it reads.
  package var terms: [Term] { leaves.compactMap(\.variable) }

  /// Whether one of some values is a part of its terms.
  package func reads(anyOf values: some Sequence<Term>) -> Bool {
    !Set(terms.flatMap(\.parts)).isDisjoint(with: values)
  }

  static func && (left: ViewCondition, right: ViewCondition) -> ViewCondition {
    if left.isAlways || right.isNever || left == right { return right }
    if right.isAlways || left.isNever { return left }
    return left == right.negated ? .never : ViewCondition.conjunction([left, right]).bounded
  }

  static func || (left: ViewCondition, right: ViewCondition) -> ViewCondition {
    if left.isNever || right.isAlways || left == right { return right }
    if right.isNever || left.isAlways { return left }
    return left == right.negated ? .always : ViewCondition.any(left.choices + right.choices).bounded
  }

  private var testCount: Int {
    switch self {
    case .not(let operand): operand.testCount
    case .all(let operands), .any(let operands): operands.reduce(0) { $0 + $1.testCount }
    default: 1
    }
  }

  private var bounded: ViewCondition {
    testCount > Self.mostTests ? .isOn(Term(swiftText, owner: .max)) : self
  }
}

extension BooleanExpression {
  /// The operands of an `||`, or else itself.
  package var choices: [Self] {
    if case .any(let operands) = self { operands } else { [self] }
  }

  /// The operands of an `&&`, or else itself.
  package var conjuncts: [Self] {
    if case .all(let operands) = self { operands } else { isAlways ? [] : [self] }
  }
}

extension String {
  /// `.edit` for the option `edit`. Any other kind of option is a literal already.
  var asSwiftLiteral: String {
    first?.isLetter == true && self != "nil" ? "." + self : self
  }
}
