/// A set of states: an edge into a ``DecisionDiagram``. Equal sets are equal values.
package struct Formula: Hashable, Sendable {
  /// A node's index, doubled, plus one if the edge negates it.
  let edge: UInt32

  package static let always = Formula(edge: 0)
  package static let never = Formula(edge: 1)

  package var isPossible: Bool { self != .never }

  package static prefix func ! (formula: Formula) -> Formula {
    Formula(edge: formula.edge ^ 1)
  }
}
