import FormAudit
import FormModel

// Checks that are not read, so that a draft can only say where they are.
extension Validation {
  /// The first code that may refuse a text by a check that the draft lacks.
  var checkOutsideButtons: Remark? {
    let awaited: Set<Term> = Set(screen.submitButton?.awaitedTerms.flatMap(\.parts) ?? [])
    for (index, item) in screen.items.enumerated() {
      guard let value = item.value, screen.items(editing: value).first == index else { continue }
      let check: Place? =
        looksInside(index)
        ? screen.form.firstUnreadCheck(of: item.observed)
        : item.observed.firstCheck(ignoringEmptiness: awaited.contains(value))
      if let check { return Remark(.gap, "a test of \(value.text)", at: check) }
    }
    return nil
  }

  /// A view that shows this one may check the values that it lends to it, or is handed by it.
  var checkOfHost: Remark? {
    guard checks.isEmpty, let view = screen.view, handsValuesOver || editsLentValues else {
      return nil
    }
    return screen.finder.uses(of: view).first(where: \.host.mayCheckValues).map {
      Remark(.gap, "the checks that \($0.host.name) may make", at: $0.place)
    }
  }

  private var editsLentValues: Bool {
    screen.items.compactMap(\.value).contains(where: screen.finder.isLent)
  }

  /// Whether the submit button passes anything to a closure that the view was given.
  private var handsValuesOver: Bool {
    screen.submitButton?.steps.contains { step in
      step.subject.flatMap(screen.finder.property)?.isArgument == true
        && !step.place.text.hasSuffix("()")
    } == true
  }

  /// An action may find fault with a value after it has begun its work, or in code that is not followed.
  func complaint(in button: ObservedItem) -> Remark? {
    let names: Set<String> = Set(screen.items.filter(\.isField).compactMap(\.valueName))
    // If a complaint passes for work, the action seems never to stop, and its tests are not in the draft.
    let stops: [ViewCondition] = screen.states.canHold(button.refused) ? [button.refused] : []
    let known: Set<Term> = Set(([button.disabled, button.blocked] + stops).flatMap(\.terms))
    let lastCall: Place? = button.steps.last { $0.isCall && !$0.isFollowed }?.place
    let step: Step? = button.steps.first { step in
      if case .call(_, let tests?) = step.action, !step.isFollowed, tests.validates(anyOf: names) {
        return true
      }
      return (step.isComplaint || step.place == lastCall)
        && step.condition.terms.contains { !known.contains($0) && isCheck($0) }
    }
    return step.map { Remark(.gap, "a check in the button's action", at: $0.place) }
  }

  /// `length` counts the spaces at a text's ends, and `transform: trim` would change what is submitted.
  func trimmedLength(in button: ObservedItem) -> Remark? {
    for part in button.awaitedTerms.flatMap(\.parts) {
      guard case .member(let text, "count") = part.shape, screen.items(editing: text).isEmpty,
        let item = screen.holder(of: text), checks[item]?.length.text != nil
      else { continue }
      return Remark(.gap, "that it counts a text after trimming it", at: button.place)
    }
    return nil
  }

  /// A spec asks nothing of a hidden item, but a button may wait for one while others show.
  func isAboutHiddenItem(_ obstacle: Obstacle, of button: ObservedItem) -> Bool {
    var states: [ViewCondition] = [button.shown, .anyOf(screen.items.map(\.shown))]
    for part in obstacle.parts {
      if case .other(let test) = part.fact {
        states.append(part.holds ? test : test.negated)
      } else {
        states.append(screen.whenShown(valueOf: part.fact.item).negated)
      }
    }
    return obstacle.parts.contains { $0.fact.isAboutItem } && screen.states.canHold(.all(states))
  }

  /// Whether a test is about a value itself, and not about what a call has made of it.
  private func isCheck(_ test: Term) -> Bool {
    if test.text.hasWord(among: ["valid", "invalid", "validate"]) { return true }
    return screen.readsValue(test)
      && !test.parts.contains { part in
        if case .call(_, let arguments) = part.shape { arguments.count > 1 } else { false }
      }
  }

  /// Whether the draft asks more of an item than that it is there.
  private func looksInside(_ item: Int) -> Bool {
    if checks.values.contains(where: { $0.matches == item }) { return true }
    guard let own = checks[item] else { return false }
    return own.length.text != nil || own.value != nil || own.matches != nil || !own.rules.isEmpty
  }
}
