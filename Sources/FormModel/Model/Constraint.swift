/// A check that reads more than one value. What an item asks of its own value stays in its attributes.
package struct Constraint: Sendable {
  package enum Kind: Sendable {
    /// The field of this name must have the same text.
    case matches(String)
    /// An end of a range that is no literal. It reads what is submitted, and is open while that is
    /// empty or unreadable. The range's other end may be a literal, which the attribute holds.
    case minimum(Operand, of: Measure)
    case maximum(Operand, of: Measure)
    case rule(Rule)
  }

  /// The attribute that has the range.
  package enum Measure: String, Sendable {
    case range, length, rows
  }

  /// `rule price > 0 "…"`.
  package struct Rule: Sendable {
    /// Of its message as a phrase, such as `price.rule1`.
    package var id: String = ""
    package let message: String
    /// Joins every `if` around it, and the `enabled` of its blocks, in which nobody could mend it.
    package var shown: Condition = .always
    /// Where its condition is false, and not merely unknown. So nothing after the compiler needs a
    /// third truth value: `price > 0` fails when `price.isValid && !(price > 0)`.
    package var failsWhen: Condition = .never
    /// The item that takes its error, while that is submitted.
    @Setting package var on: String? = nil
    /// The items in its condition. Failing `on`, the first live one takes the error, or else the form.
    package var names: [String] = []

    package init(message: String) {
      self.message = message
    }
  }

  package let kind: Kind
  /// The declaration that has the attribute. Nil for a rule.
  package let owner: Item?
  package let scope: Form.Scope

  package init(_ kind: Kind, of owner: Item?, scope: Form.Scope) {
    self.kind = kind
    self.owner = owner
    self.scope = scope
  }
}

extension Form {
  /// In source order.
  package var rules: [Constraint.Rule] {
    constraints.compactMap { if case .rule(let rule) = $0.kind { rule } else { nil } }
  }
}

/// The ends of one item's ranges that are no literals.
package struct NamedEnds: Sendable {
  package private(set) var lower: [Constraint.Measure: Operand] = [:]
  package private(set) var upper: [Constraint.Measure: Operand] = [:]

  package static func byOwner(in form: Form) -> [Item: NamedEnds] {
    var all: [Item: NamedEnds] = [:]
    for constraint in form.constraints {
      guard let owner = constraint.owner else { continue }
      switch constraint.kind {
      case .minimum(let end, let measure): all[owner, default: Self()].lower[measure] = end
      case .maximum(let end, let measure): all[owner, default: Self()].upper[measure] = end
      case .matches, .rule: continue
      }
    }
    return all
  }
}

extension Constraint.Rule {
  package static let attributes: [AttributeDescriptor<Self>] = [
    .init("on", \._on, .optional(.item), "The item that shows the rule's error.")
  ]
}
