/// Where focus goes in one state of a form that passed the checks.
package struct Navigation: Sendable {
  /// A field, in one row if it is repeated.
  package struct Stop: Hashable, Sendable {
    package let field: Model.Field.ID
    package let row: Int?
  }

  package enum Action: String, Sendable {
    case focus, addRow, submit, dismiss, stay, newline
  }

  package struct Step: Sendable {
    package let stop: Stop
    package let next: Stop?
    package let previous: Stop?
    package let action: Action
    package let label: SubmitLabel
  }

  package let form: Model.Form
  package let state: State
  /// The chain, then the live `skip` fields in source order.
  package private(set) var steps: [Step] = []
  package private(set) var initial: Stop?

  package init(of form: Model.Form, in state: State) {
    self.form = form
    self.state = state
    let chain: [Stop] = walkChain()
    steps.reserveCapacity(chain.count)
    let wraps: Bool = form.wraps && chain.count > 1
    for (index, stop) in chain.enumerated() {
      let successor: Stop? = index + 1 < chain.count ? chain[index + 1] : nil
      let previous: Stop? = index > 0 ? chain[index - 1] : wraps ? chain.last : nil
      steps.append(
        step(
          stop, next: successor ?? (wraps ? chain.first : nil), previous: previous,
          hasSuccessor: successor != nil))
    }
    var skipped: [Stop] = []
    for item in form.skippedItems { appendLiveStops(of: item, to: &skipped) }
    for stop in skipped {
      steps.append(step(stop, next: nil, previous: nil, hasSuccessor: false))
    }
    // Every row has the same fields live, so a repeat's first row is the one that asks.
    let requested: Stop? = steps.lazy.map(\.stop)
      .filter { state.satisfies(form.fields[$0.field].autofocus) }
      .min { ($0.field, $0.row ?? 0) < ($1.field, $1.row ?? 0) }
    initial = requested ?? (state.satisfies(form.autofocus) ? chain.first : nil)
  }

  /// `email`, or `guest[0]` in a row.
  package func name(of stop: Stop) -> String {
    form.fields[stop.field].name + (stop.row.map { "[\($0)]" } ?? "")
  }

  private func isLive(_ field: Model.Field.ID) -> Bool {
    state.satisfies(form.fields[field].shown) && state.satisfies(form.fields[field].enabled)
  }

  private func appendLiveStops(of item: Model.Item, to stops: inout [Stop]) {
    if case .field(let field) = item, isLive(field) { stops.append(Stop(field: field, row: nil)) }
    guard case .repeat(let id) = item else { return }
    let fields: [Model.Field.ID] = form.repeats[id].fields.filter(isLive)
    guard !fields.isEmpty else { return }
    for row in 0..<state.rows(of: form.repeats[id]) {
      stops += fields.map { Stop(field: $0, row: row) }
    }
  }

  private func walkChain() -> [Stop] {
    var chain: [Stop] = []
    chain.reserveCapacity(form.order.count)
    var isVisited: [Bool] = Array(repeating: false, count: form.order.count)
    let targets: [Int] = form.targets
    var position: Int = 0
    // Coming back to a live position would be a cycle.
    while position < form.order.count, !isVisited[position] {
      let count: Int = chain.count
      appendLiveStops(of: form.order[position], to: &chain)
      isVisited[position] = chain.count > count
      position = isVisited[position] ? targets[position] : position + 1
    }
    return chain
  }

  private func addsRow(_ stop: Stop) -> Bool {
    guard let list = form.repeatOf(stop.field) else { return false }
    let count: Int = state.rows(of: list)
    return list.grows && count < list.rows.upperBound && stop.row == count - 1
      && list.fields.last(where: isLive) == stop.field
  }

  private func step(_ stop: Stop, next: Stop?, previous: Stop?, hasSuccessor: Bool) -> Step {
    let action: Action =
      switch form.fields[stop.field].returnKey {
      case .next where addsRow(stop): .addRow
      case .next where hasSuccessor: .focus
      case .next: form.end == .submit ? .submit : .dismiss
      case .submit: .submit
      case .dismiss: .dismiss
      case .stay: .stay
      case .newline: .newline
      }
    let derived: SubmitLabel =
      switch action {
      case .focus, .addRow: .next
      case .submit: form.submit
      case .dismiss: .done
      case .stay, .newline: .return
      }
    return Step(
      stop: stop, next: next, previous: previous, action: action,
      label: form.fields[stop.field].submit ?? derived)
  }
}
