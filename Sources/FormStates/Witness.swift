/// One state in which a formula holds, naming only the variables that matter.
///
/// It follows one path through the diagram, and then drops each variable without which the formula
/// still holds. For `a && (b || c)` it may name `a` and `b`, and leave `c` open.
package struct Witness {
  /// Each try at dropping a variable walks the formula, and nobody would read a longer state anyway.
  private static let mostShortened: Int = 32

  private let diagram: DecisionDiagram
  private var bits: [Int: Bool]
  package private(set) var settings: [(name: String, value: String)] = []

  package init(of formula: Formula, in space: StateSpace) {
    diagram = space.diagram
    bits = diagram.path(through: formula)
    let named: [StateSpace.Variable] = space.variables.filter {
      $0.bits.contains { bits[$0] != nil }
    }
    for bit in named.flatMap(\.bits) { bits[bit] = bits[bit] ?? false }
    for variable in named {
      if named.count <= Self.mostShortened,
        diagram.holds(formula, given: { variable.bits.contains($0) ? nil : bits[$0] })
      {
        for bit in variable.bits { bits[bit] = nil }
        continue
      }
      let code: Int = variable.bits.reduce(0) { $0 << 1 | (bits[$1] == true ? 1 : 0) }
      settings.append((variable.name, variable.values[min(code, variable.values.count - 1)]))
    }
  }

  /// Whether a formula holds in this state, with whatever it leaves out at its first value.
  package func satisfies(_ formula: Formula) -> Bool {
    diagram.holds(formula) { bits[$0] ?? false }
  }
}
