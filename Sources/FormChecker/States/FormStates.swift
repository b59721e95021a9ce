import FormModel

/// Answers what rules ask about a field "in some state". Nothing is built until a rule asks.
final class FormStates {
  private let resolved: ResolvedForm
  private let order: VariableOrder
  let space: StateSpace
  let diagram: DecisionDiagram
  /// For each field. A row's field is live only while there is a row.
  let live: [Formula]

  private(set) lazy var chain: Chain = Chain(
    resolved, diagram: diagram, liveFields: live, order: order)

  /// Each field's position in the order; nil for a `skip` field.
  private(set) lazy var positions: [Int?] = {
    var positions: [Int?] = Array(repeating: nil, count: resolved.fields.count)
    for (position, item) in resolved.form.order.enumerated() {
      for field in resolved.form.fieldIndices(of: item) { positions[field] = position }
    }
    return positions
  }()

  /// For each field of a row, the states in which a later field of that row is live.
  private lazy var liveLaterInRow: [Formula] = {
    var later: [Formula] = Array(repeating: .never, count: live.count)
    for group in resolved.form.repeats {
      for field in group.fields.dropLast().reversed() {
        later[field] = diagram.or(live[field + 1], later[field + 1])
      }
    }
    return later
  }()

  init(_ resolved: ResolvedForm, order: VariableOrder, budget: Int) {
    let space: StateSpace = StateSpace(resolved, order: order, budget: budget)
    self.resolved = resolved
    self.order = order
    self.space = space
    diagram = space.diagram
    live = resolved.form.fields.map { field in
      let hasRow: Formula? = field.repeatIndex.map { group in
        space.formula(forRowsOf: resolved.form.repeats[group]) { $0 > 0 }
      }
      return space.diagram.and(space.formula(for: field.live), hasRow ?? .always)
    }
  }

  /// The states in which a field's repeat, if it has one, has a row.
  func hasRow(_ field: Int) -> Formula {
    group(of: field).map { space.formula(forRowsOf: $0) { $0 > 0 } } ?? .always
  }

  /// Some states in which a live field has a successor, in any of its rows.
  func withSuccessor(_ field: Int) -> Formula {
    guard let position = positions[field] else { return .never }
    if let group = group(of: field) {
      let severalRows: Formula = space.formula(forRowsOf: group) { $0 > 1 }
      let withinRows: Formula = diagram.and(
        live[field], diagram.or(liveLaterInRow[field], severalRows))
      if withinRows.isPossible { return withinRows }
    }
    return chain.someWithSuccessor(of: position, among: live[field])
  }

  /// The states in which `return: next` on a field adds a row.
  func addingRow(_ field: Int) -> Formula {
    guard let group = group(of: field), group.grows else { return .never }
    let hasRoom: Formula = space.formula(forRowsOf: group) { $0 < group.rows.upperBound }
    return diagram.and(diagram.and(live[field], !liveLaterInRow[field]), hasRoom)
  }

  /// The states in which `return: next` on a live field is the form's `end`, in any of its rows.
  func endingChain(_ field: Int) -> Formula {
    let staysPut: Formula = diagram.and(live[field], !addingRow(field))
    if let position = positions[field] {
      let isLast: Formula = group(of: field) == nil ? .always : !liveLaterInRow[field]
      return chain.allWithoutSuccessor(of: position, among: diagram.and(staysPut, isLast))
    }
    // Nothing follows a `skip` field, and only its last row can add another.
    guard let group = group(of: field) else { return staysPut }
    let severalRows: Formula = space.formula(forRowsOf: group) { $0 > 1 }
    return diagram.or(staysPut, diagram.and(live[field], severalRows))
  }

  private func group(of field: Int) -> Repeat? {
    resolved.form.fields[field].repeatIndex.map { resolved.form.repeats[$0] }
  }
}
