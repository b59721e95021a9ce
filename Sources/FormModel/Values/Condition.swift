/// A test of the form's state.
///
/// Each condition is small, because the checker cuts a long one into ``Form/conditionParts``. That
/// keeps the model linear in the size of the spec, and recursion over a condition shallow.
public indirect enum Condition: Hashable, Sendable {
  /// `true`.
  case always
  /// `false`.
  case never
  /// A Bool input or a toggle is on.
  case isOn(String)
  /// An input or a picker has this option.
  case equals(String, option: String)
  /// `!`.
  case not(Condition)
  /// `&&`.
  case all([Condition])
  /// `||`.
  case any([Condition])
  /// An index into ``Form/conditionParts``. A part refers only to earlier parts.
  case part(Int)

  package static func conjunction(_ operands: [Condition]) -> Condition {
    var flat: [Condition] = []
    for operand in operands {
      switch operand {
      case .always: continue
      case .all(let inner): flat += inner
      default: flat.append(operand)
      }
    }
    return flat.count > 1 ? .all(flat) : flat.first ?? .always
  }

  /// Much quicker than `== .always`, which matters where it is asked of every field.
  package var isAlways: Bool {
    if case .always = self { true } else { false }
  }

  package var isNever: Bool {
    if case .never = self { true } else { false }
  }

  package var negated: Condition {
    switch self {
    case .always: .never
    case .never: .always
    case .not(let operand): operand
    default: .not(self)
    }
  }

  /// The name that a single test reads.
  package var variable: String? {
    switch self {
    case .isOn(let name), .equals(let name, _): name
    default: nil
    }
  }

  /// The tests and parts at the tips of the tree, from left to right.
  package var leaves: [Condition] {
    switch self {
    case .not(let operand): operand.leaves
    case .all(let operands), .any(let operands): operands.flatMap(\.leaves)
    default: [self]
    }
  }
}
