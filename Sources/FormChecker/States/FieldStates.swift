import FormModel
import FormStates

/// Answers what rules ask about a field "in some state". Nothing is built until a rule asks.
final class FieldStates {
  typealias FieldID = Model.Field.ID

  private let form: Model.Form
  private let order: VariableOrder
  /// Whether an invalid attribute counts as unwritten, as the editor wants for half-typed text.
  private let trustsInvalid: Bool
  let conditions: ConditionFormulas
  let diagram: DecisionDiagram
  private var liveFields: [Formula] = []

  /// A repeat is one position of the chain, since its rows have no links.
  private(set) lazy var chain: Chain = makeChain()

  private lazy var positions: [Int?] = {
    var positions: [Int?] = Array(repeating: nil, count: form.fields.count)
    for (position, item) in form.order.enumerated() {
      for field in form.fieldIDs(of: item) { positions[field.index] = position }
    }
    return positions
  }()

  /// For each field of a row, the states in which a later field of that row is live.
  private lazy var liveLaterInRow: [Formula] = {
    var later: [Formula] = Array(repeating: .never, count: form.fields.count)
    for list in form.repeats {
      for index in list.fields.dropLast().reversed().map(\.index) {
        later[index] = diagram.or(liveFields[index + 1], later[index + 1])
      }
    }
    return later
  }()

  init(_ resolved: ResolvedForm, order: VariableOrder, budget: Int, trustsInvalid: Bool = false) {
    form = resolved.form
    self.order = order
    self.trustsInvalid = trustsInvalid
    conditions = ConditionFormulas(resolved, order: order, budget: budget)
    diagram = conditions.space.diagram
    liveFields = form.fields.indices.map { field in
      let hasRow: Formula = hasRow(field)
      return diagram.and(conditions.formula(for: form.fields[field].live), hasRow)
    }
  }

  /// The states in which a field is shown and enabled. A row's field also needs a row.
  func live(_ field: FieldID) -> Formula {
    liveFields[field.index]
  }

  /// Its place in the order; nil for a `skip` field.
  func position(of field: FieldID) -> Int? {
    positions[field.index]
  }

  /// The states in which a field's repeat, if it has one, has a row.
  func hasRow(_ field: FieldID) -> Formula {
    form.repeatOf(field).map { conditions.formula(forRowsOf: $0) { $0 > 0 } } ?? .always
  }

  /// The states in which a live field of a row has a successor in the same repeat.
  func withSuccessorInRows(_ field: FieldID) -> Formula {
    guard let list = form.repeatOf(field), !list.isSkipped else { return .never }
    let severalRows: Formula = conditions.formula(forRowsOf: list) { $0 > 1 }
    return diagram.and(live(field), diagram.or(liveLaterInRow[field.index], severalRows))
  }

  /// Some states in which a live field has a successor, in any of its rows.
  func withSuccessor(_ field: FieldID) -> Formula {
    guard let position = position(of: field) else { return .never }
    let withinRows: Formula = withSuccessorInRows(field)
    return withinRows.isPossible
      ? withinRows : chain.someWithSuccessor(of: position, among: live(field))
  }

  /// The states in which `return: next` on a field adds a row.
  func addingRow(_ field: FieldID) -> Formula {
    guard let list = form.repeatOf(field), list.grows else { return .never }
    let hasRoom: Formula = conditions.formula(forRowsOf: list) { $0 < list.rows.upperBound }
    return diagram.and(diagram.and(live(field), !liveLaterInRow[field.index]), hasRoom)
  }

  /// The states in which `return: next` on a live field leaves its place in the order.
  func leavingPosition(_ field: FieldID) -> Formula {
    let addsNoRow: Formula = diagram.and(live(field), !addingRow(field))
    return form.fields[field].scope == .form
      ? addsNoRow : diagram.and(addsNoRow, !liveLaterInRow[field.index])
  }

  /// The states in which `return: next` on a live field is the form's `end`, in any of its rows.
  func endingChain(_ field: FieldID) -> Formula {
    if let position = position(of: field) {
      return chain.allWithoutSuccessor(of: position, among: leavingPosition(field))
    }
    // Nothing follows a `skip` field, and only its last row can add another.
    let addsNoRow: Formula = diagram.and(live(field), !addingRow(field))
    guard let list = form.repeatOf(field) else { return addsNoRow }
    let severalRows: Formula = conditions.formula(forRowsOf: list) { $0 > 1 }
    return diagram.or(addsNoRow, diagram.and(live(field), severalRows))
  }

  /// A position with an invalid attribute ends the chain, so that no cycle through it is reported.
  private func makeChain() -> Chain {
    var live: [Formula] = []
    var targets: [Int] = form.targets
    for (position, item) in form.order.enumerated() {
      let fields: Range<FieldID> = form.fieldIDs(of: item)
      let isValid: Bool =
        trustsInvalid
        || fields.allSatisfy {
          form.fields[$0].isLiveValid && form.fields[$0].$next.isValid
            && form.fields[$0].$isSkipped.isValid
        }
      live.append(isValid ? fields.map(self.live).reduce(.never, diagram.or) : .always)
      if !isValid { targets[position] = targets.count }
    }
    return Chain(live: live, targets: targets, diagram: diagram, order: order)
  }
}
