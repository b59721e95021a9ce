import FormModel
import FormSyntax
import FormUtilities

/// A state that breaks a rule, naming only the variables that matter.
struct Witness {
  private let diagram: DecisionDiagram
  private var bits: [Int: Bool]
  private(set) var settings: [(name: String, value: StateValue)] = []

  init(of formula: Formula, in space: StateSpace) {
    diagram = space.diagram
    bits = diagram.path(through: formula)
    let named: [StateSpace.Variable] = space.variables.filter {
      $0.bits.contains { bits[$0] != nil }
    }
    for bit in named.flatMap(\.bits) { bits[bit] = bits[bit] ?? false }
    for variable in named {
      // Each try walks the formula, so a state too long to read is left as it is.
      if named.count <= 32,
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
  func satisfies(_ formula: Formula) -> Bool {
    diagram.holds(formula) { bits[$0] ?? false }
  }

  /// " when isNew is on", or nothing if the rule is broken in every state.
  var clause: String {
    let phrases: [String] = settings.map { name, value in
      switch value {
      case .bool(let isOn): "\(name) is \(isOn ? "on" : "off")"
      case .option(let option): "\(name) is \(option)"
      case .rows(let count): "\(name) has \(count) \(count == 1 ? "row" : "rows")"
      }
    }
    return phrases.isEmpty ? "" : " when " + phrases.listed(with: "and")
  }
}
