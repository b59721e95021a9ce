/// A test of the form's state. Its atoms are names: of an input, a toggle, a picker, or a test on
/// values such as `count > 5`.
///
/// Each condition is small, because the checker cuts a long one into ``Form/conditionParts``. That
/// keeps the model linear in the size of the spec, and recursion over a condition shallow.
public typealias Condition = BooleanExpression<String>

/// Atoms, joined by `!`, `&&` and `||`.
public indirect enum BooleanExpression<Atom: Hashable & Sendable>: Hashable, Sendable {
  /// `true`.
  case always
  /// `false`.
  case never
  /// A Bool input or a toggle is on, or a test on values holds.
  case isOn(Atom)
  /// An input or a picker has this option.
  case equals(Atom, option: String)
  /// `!`.
  case not(Self)
  /// `&&`.
  case all([Self])
  /// `||`.
  case any([Self])
  /// An index into ``Form/conditionParts``. A part refers only to earlier parts.
  case part(Int)

  package static func conjunction(_ operands: [Self]) -> Self {
    var flat: [Self] = []
    for operand in operands {
      switch operand {
      case .always: continue
      case .all(let inner): flat += inner
      default: flat.append(operand)
      }
    }
    return flat.count > 1 ? .all(flat) : flat.first ?? .always
  }

  package static func disjunction(_ operands: [Self]) -> Self {
    let rest: [Self] = operands.filter { $0 != .never }
    return rest.count > 1 ? .any(rest) : rest.first ?? .never
  }

  // These run for every field, and `==` would call the generic comparison of whole conditions.
  package var isAlways: Bool { if case .always = self { true } else { false } }
  package var isNever: Bool { if case .never = self { true } else { false } }

  package var negated: Self {
    switch self {
    case .always: .never
    case .never: .always
    case .not(let operand): operand
    default: .not(self)
    }
  }

  /// The atom that a single test reads.
  package var variable: Atom? {
    switch self {
    case .isOn(let name), .equals(let name, _): name
    default: nil
    }
  }

  /// The tests and parts at the tips of the tree, from left to right.
  package var leaves: [Self] {
    switch self {
    case .not(let operand): operand.leaves
    // In generic code, a key path would be made anew at each call.
    case .all(let operands), .any(let operands): operands.flatMap { $0.leaves }
    default: [self]
    }
  }

  /// The same tree with other leaves.
  package func replacingLeaves(_ replacement: (Self) -> Self) -> Self {
    switch self {
    case .not(let operand): operand.replacingLeaves(replacement).negated
    case .all(let operands): .all(operands.map { $0.replacingLeaves(replacement) })
    case .any(let operands): .any(operands.map { $0.replacingLeaves(replacement) })
    default: replacement(self)
    }
  }
}
