import FormModel

/// All states of a form at once: its conditions as formulas over a few bits for each variable.
final class StateSpace {
  /// An input, a toggle, a picker or a row count, with its values numbered in binary.
  struct Variable {
    let name: String
    let values: [StateValue]
    /// The most significant comes first.
    let bits: Range<Int>
  }

  let diagram: DecisionDiagram
  private(set) var variables: [Variable] = []
  private var indices: [String: Int] = [:]
  private var controls: [String: Control] = [:]
  private var optionCodes: [Condition: Int] = [:]
  private var parts: [Formula] = []

  init(_ resolved: ResolvedForm, order: VariableOrder, budget: Int) {
    let form: Form = resolved.form
    diagram = DecisionDiagram(budget: budget)
    for control in form.controls where controls[control.name] == nil {
      controls[control.name] = control
    }
    if order == .byTies { introduce(Ties(resolved.mentions).order, of: form) }
    // The diagram stays small when variables that are tested together have neighbouring bits, so
    // those are numbered first, in order of use. A variable tested alone is cheap anywhere.
    for leaf in form.conditionParts.flatMap(\.leaves) { introduce(leaf) }
    for field in form.fields where field.shown != .always || field.enabled != .always {
      let leaves: [Condition] = field.live.leaves
      guard leaves.count > 1 || field.repeatIndex != nil else { continue }
      for leaf in leaves { introduce(leaf) }
      if let group = field.repeatIndex { _ = variable(for: form.repeats[group]) }
    }
    for part in form.conditionParts { parts.append(formula(for: part)) }
    // Number the rest in source order, whichever of them a rule asks about first.
    for field in form.fields where field.shown != .always || field.enabled != .always {
      for leaf in field.live.leaves { introduce(leaf) }
    }
  }

  func formula(for condition: Condition) -> Formula {
    switch condition {
    case .always: .always
    case .never: .never
    case .isOn(let name): formula(forCode: 1, of: variable(named: name))
    case .equals(let name, _): formula(forOption: condition, of: variable(named: name))
    case .not(let operand): !formula(for: operand)
    case .all(let operands): operands.map(formula).reduce(.always, diagram.and)
    case .any(let operands): operands.map(formula).reduce(.never, diagram.or)
    case .part(let index): parts[index]
    }
  }

  /// The same, with other formulas for those tests and parts for which `replacement` gives one.
  func formula(for condition: Condition, replacing replacement: (Condition) -> Formula?) -> Formula
  {
    switch condition {
    case .not(let operand): !formula(for: operand, replacing: replacement)
    case .all(let operands):
      operands.map { formula(for: $0, replacing: replacement) }.reduce(.always, diagram.and)
    case .any(let operands):
      operands.map { formula(for: $0, replacing: replacement) }.reduce(.never, diagram.or)
    default: replacement(condition) ?? formula(for: condition)
    }
  }

  /// Whether a test of one variable holds while that has its default.
  func holdsByDefault(_ leaf: Condition) -> Bool {
    switch leaf {
    case .isOn(let name): controls[name]?.defaultValue == .bool(true)
    case .equals(let name, let option): controls[name]?.defaultValue == .option(option)
    default: false
    }
  }

  /// The states in which a repeat's row count passes a test against 0, 1 or its maximum.
  func formula(forRowsOf group: Repeat, where test: (Int) -> Bool) -> Formula {
    let variable: Variable = variable(for: group)
    var result: Formula = .never
    for case (let code, .rows(let count)) in variable.values.enumerated() where test(count) {
      result = diagram.or(result, formula(forCode: code, of: variable))
    }
    return result
  }

  private func formula(forOption test: Condition, of variable: Variable) -> Formula {
    optionCodes[test].map { formula(forCode: $0, of: variable) } ?? .never
  }

  /// Spare codes stand for the last value, so that every setting of the bits is a real state.
  private func formula(forCode code: Int, of variable: Variable) -> Formula {
    let isLast: Bool = code == variable.values.count - 1
    var result: Formula = .always
    for (place, bit) in variable.bits.reversed().enumerated() {
      let isOn: Formula = diagram.isOn(bit: bit)
      if code >> place & 1 == 1 {
        result = diagram.and(isOn, result)
      } else {
        result = isLast ? diagram.or(isOn, result) : diagram.and(!isOn, result)
      }
    }
    return result
  }

  private func introduce(_ names: [String], of form: Form) {
    let repeats: [String: Repeat] = Dictionary(form.repeats.map { ($0.name, $0) }) { first, _ in
      first
    }
    for name in names { _ = repeats[name].map(variable(for:)) ?? variable(named: name) }
  }

  private func introduce(_ leaf: Condition) {
    switch leaf {
    case .isOn(let name), .equals(let name, _): _ = variable(named: name)
    default: break
    }
  }

  private func variable(named name: String) -> Variable {
    if let index = indices[name] { return variables[index] }
    let options: [String] = controls[name]?.options.map(\.name) ?? []
    for (code, option) in options.enumerated() { optionCodes[.equals(name, option: option)] = code }
    return add(
      name, values: options.isEmpty ? [.bool(false), .bool(true)] : options.map(StateValue.option))
  }

  /// Navigation tells only these row counts apart: none, one, several, and as many as allowed.
  private func variable(for group: Repeat) -> Variable {
    if let index = indices[group.name] { return variables[index] }
    let counts: Set<Int> = [group.minimumRows, 1, 2, group.maximumRows ?? group.minimumRows]
    return add(group.name, values: counts.filter(group.rows.contains).sorted().map(StateValue.rows))
  }

  private func add(_ name: String, values: [StateValue]) -> Variable {
    let start: Int = variables.last?.bits.upperBound ?? 0
    let width: Int = Int.bitWidth - (values.count - 1).leadingZeroBitCount
    let variable: Variable = Variable(name: name, values: values, bits: start..<start + width)
    indices[name] = variables.count
    variables.append(variable)
    return variable
  }
}
