import FormAudit
import FormModel

// An item may stand in several branches that differ only in what a spec does not tell, such as a
// layout for wide screens. The spec then has it once, and needs no `if` where the branches cover all.
extension Screen {
  func joinTwins() {
    var kept: [ScreenItem] = []
    for var item in items {
      // A joined item may have an earlier twin in its turn. It then stands at `end`.
      var end: Int = kept.count
      while let (twin, test) = twin(of: item, among: kept[..<end]) {
        if end < kept.count { kept.remove(at: end) }
        kept[twin].conditions[test] = .anyOf([
          kept[twin].conditions[test], item.conditions[test],
        ])
        (item, end) = (kept[twin], twin)
      }
      if end == kept.count { kept.append(item) }
    }
    items = kept
  }

  /// An earlier item that differs by one condition, and the index of that condition.
  private func twin(of item: ScreenItem, among earlier: ArraySlice<ScreenItem>) -> (Int, Int)? {
    for index in earlier.indices.reversed() {
      let other: ScreenItem = earlier[index]
      let differences: [Int] = zip(item.conditions, other.conditions).enumerated()
        .filter { $1.0 != $1.1 }.map(\.offset)
      if let test = differences.first, differences.count == 1,
        item.conditions.count == other.conditions.count,
        item.place == other.place || item.conditions[test] == other.conditions[test].negated,
        !states.canHold(item.shown, other.shown), item.likeness == other.likeness
      {
        return (index, test)
      }
      // To move up past an item that shows with it would change the order.
      if states.canHold(item.shown, other.shown) { return nil }
    }
    return nil
  }
}

extension ScreenItem {
  /// All that a draft takes from it, apart from its conditions.
  fileprivate var likeness: [AnyHashable] {
    let traits: Traits = observed.traits
    let looks: [AnyHashable] = [
      "\(observed.kind)", observed.value?.text,
      Set([observed.label, observed.caption, observed.prompt].map(\.wording)),
      observed.options.map(\.name), observed.isFormatted,
      observed.section?.place, observed.rows.map(\.id),
    ]
    let keyboard: [AnyHashable] = [
      traits.keyboard.value, traits.content.value, traits.capitalization.value,
      traits.autocorrects.value, traits.submitLabels,
    ]
    let behaviour: [AnyHashable] = [
      observed.disabled, observed.formFocus.map(\.name), observed.steps.map(\.place),
      observed.steps.map(\.condition), observed.steps.map(\.target?.name), observed.gaps,
    ]
    return looks + keyboard + behaviour
  }
}
