import FormAudit
import FormModel

/// The `submit` of the form, and of each field whose label would not follow from what its key does.
struct KeyLabels {
  private(set) var ofForm: SubmitLabel = .done
  private(set) var pinned: [Int: SubmitLabel] = [:]
  private(set) var gaps: [Int: Remark] = [:]

  private let plan: ReturnPlan
  private var screen: Screen { plan.screen }

  init(_ plan: ReturnPlan) {
    self.plan = plan
    let labelled: [Int] = screen.fields.filter {
      plan.keys[$0] != nil && !screen.items[$0].remedies.contains(.fittingLabel)
    }
    let submitting: [Int] = labelled.filter { plan.handlers[$0]?.rest == .submit }
    // A field that says Next while it moves on cannot pin its last word, so it has the first say.
    let wishes: [Int] =
      submitting.filter { movingLabels(of: $0) == [.next] } + submitting.reversed()
    ofForm = wishes.lazy.compactMap { [self] in restingLabels(of: $0).first }.first ?? .done
    for field in labelled { pinIfNeeded(field) }
    // The default chain has its own words for a field whose Return the view leaves alone.
    for field in screen.fields where plan.keys[field] == nil && !screen.items[field].hasPad {
      guard case .known(let label, let place) = screen.items[field].traits.submitLabel,
        ![.next, .done, .return].contains(label)
      else { continue }
      gaps[field] = Remark(.gap, "the label of the Return key", at: place)
    }
  }

  private mutating func pinIfNeeded(_ field: Int) {
    guard let handler = plan.handlers[field],
      let place = screen.items[field].traits.submitLabel.place
    else { return }
    let all: [SubmitLabel] = labels(of: field, when: .always)
    if plan.fixed.contains(field) || handler.unclearMove != nil {
      // It may move on or be the last, and only these two words are true either way.
      if all == [.continue] || all == [.return] { pinned[field] = all[0] }
      return
    }
    let derived: SubmitLabel =
      handler.rest == .submit ? ofForm : handler.rest == .dismiss ? .done : .return
    if movingLabels(of: field).allSatisfy({ $0 == .next }),
      restingLabels(of: field).allSatisfy({ $0 == derived })
    {
      return
    }
    let goesNowhere: Bool = plan.keys[field] == .dismiss || plan.endsChain(field)
    if all.count == 1, all != [.next] || !goesNowhere {
      pinned[field] = all[0]
    } else {
      gaps[field] = Remark(.gap, "the label of the Return key", at: place)
    }
  }

  private func movingLabels(of field: Int) -> [SubmitLabel] {
    labels(of: field, when: plan.handlers[field]?.moving ?? .never)
  }

  /// The labels in the states in which Return moves nowhere.
  private func restingLabels(of field: Int) -> [SubmitLabel] {
    labels(of: field, when: plan.handlers[field]?.moving.negated ?? .always)
  }

  private func labels(of field: Int, when condition: ViewCondition) -> [SubmitLabel] {
    let item: ScreenItem = screen.items[field]
    let shown: [SubmitLabel] = item.traits.submitLabels
      .filter { screen.states.canHold(item.live, condition, $0.condition) }.map(\.label)
    return SubmitLabel.allCases.filter(shown.contains)
  }
}
