import FormAudit
import FormModel

// Checks that no button of the view leads to. They are not read, so a draft only says where they are.
extension Validation {
  /// The first test of a text of which the draft asks nothing, or only that it is there.
  var checkOutsideButtons: Remark? {
    let submit: ObservedItem? = screen.submitButton
    let awaited: Set<Term> = Set(
      (submit.map { $0.blocked.terms + $0.refused.terms } ?? []).flatMap(\.parts))
    for (index, item) in screen.items.enumerated() where !looksInside(index) {
      guard let value = item.value, screen.items(editing: value)[0] == index,
        let check = item.observed.textCheck(apartFromEmptiness: awaited.contains(value))
      else { continue }
      return Remark(.gap, "a test of \(value.text)", at: check)
    }
    return nil
  }

  /// A view without checks that edits its caller's values, or hands them to its caller, may leave them to that.
  var checkOfHost: Remark? {
    guard checks.isEmpty, let view = screen.view else { return nil }
    let finder: FormFinder = screen.finder
    let handsOver: Bool =
      screen.submitButton?.work.contains { finder.property(for: $0)?.isArgument == true } == true
    let lends: Bool = screen.items.compactMap(\.value).contains(where: finder.isLent)
    return finder.uses(of: view).first { handsOver || (lends && $0.host.maySubmit) }.map {
      Remark(.gap, "the checks that \($0.host.name) may make", at: $0.place)
    }
  }

  /// Whether the draft asks more of an item than that it is there.
  private func looksInside(_ item: Int) -> Bool {
    if checks.values.contains(where: { $0.matches == item }) { return true }
    guard let own = checks[item] else { return false }
    return own.length.text != nil || own.value != nil || own.matches != nil || !own.rules.isEmpty
  }
}
