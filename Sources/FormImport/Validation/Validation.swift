import FormAudit
import FormModel
import FormUtilities

/// What the submit button waits for, as a spec says it.
///
/// Each ``Obstacle`` is about one item, and may have other tests as its guard:
///
///     name.isEmpty                  field name { required }
///     isNew && code.isEmpty         field code { required: isNew }
///     pin.count < 4                 field pin { required, length: 4... }
///     isGift && note.count > 80     rule !isGift || note.count <= 80 "…"
struct Validation {
  /// A guard is a condition of the view, or whether another item is empty.
  typealias Guard = [Obstacle.Part]

  /// The checks of one value, under the index of the first item that edits it.
  struct Checks {
    /// It is required if any of these holds.
    var required: [Guard] = []
    var length = Limits()
    var range = Limits()
    /// What its text is read as.
    var value: ValueKind?
    var matches: Int?
    var rules: [(test: Fact, guard: Guard)] = []
  }

  private(set) var checks: [Int: Checks] = [:]
  private(set) var gaps: [Remark] = []
  private var seen: Set<Set<Obstacle.Part>> = []
  let screen: Screen
  private let mapping: ModelMapping

  init(_ screen: Screen, mapping: ModelMapping) {
    (self.screen, self.mapping) = (screen, mapping)
    let submit: ObservedItem? = screen.submitButton
    if let submit { addChecks(of: submit) }
    for button in screen.otherButtons where mayCheck(button) {
      // Each step of a form may have a submit button of its own.
      if let submit, button.promise >= 0, !screen.states.canHold(submit.shown, button.shown) {
        addChecks(of: button)
      } else if !addsNoTest(button, to: submit) {
        gaps.append(Remark(.gap, "what this button waits for", at: button.place))
      }
    }
    if gaps.isEmpty, let gap = checkOutsideButtons ?? checkOfHost { gaps.append(gap) }
  }

  /// Whether a button outside the rows waits for a value, or for what may be a verdict on one.
  private func mayCheck(_ button: ObservedItem) -> Bool {
    button.rows.isEmpty && !screen.form.onlyAccompanies(button)
      && (screen.form.waitsForValues(button) || button.blocked.terms.contains(where: isVerdict))
  }

  /// Whether a button only has tests of values that the submit button has too.
  private func addsNoTest(_ button: ObservedItem, to submit: ObservedItem?) -> Bool {
    func tests(of button: ObservedItem) -> Set<Term> {
      Set(button.awaitedTerms).filter(screen.readsValue)
    }
    let awaited: Set<Term> = submit.map(tests) ?? []
    return !awaited.isEmpty && tests(of: button).isSubset(of: awaited)
  }

  private mutating func addChecks(of button: ObservedItem) {
    add(button.blocked, of: button, as: "that the button is disabled")
    // One that does not say that it submits may as well test each value by itself.
    if button.promise > 0 || button.isConfirming
      || !button.refused.terms.contains(where: screen.readsValue)
    {
      add(button.refused, of: button, as: "that the button's action stops", ignoresAppState: true)
    } else {
      gaps.append(Remark(.gap, "a check in the button's action", at: button.place))
    }
    gaps += [complaint(in: button), trimmedLength(in: button)].compactMap { $0 }
  }

  private mutating func add(
    _ condition: ViewCondition, of button: ObservedItem, as effect: String,
    ignoresAppState: Bool = false
  ) {
    guard let obstacles = Obstacle.all(in: screen.facts(in: condition)) else {
      return gaps.append(Remark(.gap, effect + " in some states", at: button.place))
    }
    var unread: [String] = []
    for obstacle in obstacles where seen.insert(Set(obstacle.parts)).inserted {
      let tests: [ViewCondition] = obstacle.parts.compactMap {
        if case .other(let test) = $0.fact { test } else { nil }
      }
      let isNoCheck: Bool =
        tests.count == obstacle.parts.count
        && tests.allSatisfy { test in
          test.isAboutWaiting
            || ((ignoresAppState || button.shown.leaves.contains(test)) && !isOpaque(test))
        }
      if isNoCheck { continue }
      if !add(obstacle) {
        unread.append(obstacle.swiftText(in: screen))
      } else if isAboutHiddenItem(obstacle, of: button) {
        let test: String = obstacle.swiftText(in: screen)
        gaps.append(Remark(.gap, "\(effect) also for a hidden item: \(test)", at: button.place))
      }
    }
    guard !unread.isEmpty else { return }
    gaps.append(
      Remark(.gap, "\(effect) when \(unread.listed(with: "or", atMost: 3))", at: button.place))
  }

  /// False if a spec cannot say it.
  private mutating func add(_ obstacle: Obstacle) -> Bool {
    let tests: [Obstacle.Part] = obstacle.parts.filter { part in
      switch part.fact {
      case .other, .isEmpty: false
      case .isUnreadable: part.holds
      case .compares, .relates, .contains: true
      }
    }
    for case .other(let test) in obstacle.parts.map(\.fact) where isOpaque(test) { return false }
    guard let test = tests.first else { return addRequirement(among: obstacle.parts) }
    guard tests.count == 1, let fact = test.passing else { return false }

    let item: Int = fact.item
    // Such a guard only says that the item may stay empty.
    let excuses: [Obstacle.Part] = obstacle.parts.filter { $0.excusesEmpty(item) }
    guard
      let rest = needed(obstacle.parts.filter { $0 != test && !excuses.contains($0) }, for: item)
    else { return false }
    if let kind = fact.parsedKind {
      // The model keeps the text, where a spec's number would need a number.
      guard !mapping.maps(item) else { return false }
      checks[item, default: Checks()].value = kind
    }
    if excuses.isEmpty, fact.failsWhenEmpty {
      checks[item, default: Checks()].required.append(rest)
    }
    if case .isUnreadable = fact { return true }
    if !rest.isEmpty || !addAttribute(for: fact, mayBeEmpty: !excuses.isEmpty) {
      checks[item, default: Checks()].rules.append((fact, rest))
    }
    return true
  }

  /// The last item that is empty, or else the last toggle that is off, is required when the rest holds.
  private mutating func addRequirement(among parts: [Obstacle.Part]) -> Bool {
    let missing: [(item: Int, part: Obstacle.Part)] = parts.compactMap { part in
      switch part.fact {
      case .isEmpty(let item) where part.holds: (item, part)
      case .other(.isOn(let term)) where !part.holds:
        screen.items(editing: term).first {
          screen.items[$0].kind == .toggle && screen.items[$0].row == nil
        }.map { ($0, part) }
      default: nil
      }
    }
    guard let (item, part) = missing.last(where: \.part.holds) ?? missing.last,
      let rest = needed(parts.filter { $0 != part }, for: item)
    else { return false }
    checks[item, default: Checks()].required.append(rest)
    return true
  }

  /// False if only a rule can say it.
  private mutating func addAttribute(for fact: Fact, mayBeEmpty: Bool) -> Bool {
    switch fact {
    case .relates(let one, "==", let other) where !mayBeEmpty && screen.items[one].isField:
      guard checks[fact.item]?.matches == nil else { return false }
      checks[fact.item, default: Checks()].matches = min(one, other)
      return true
    case .compares(let item, let measure, let sign, let number):
      let isWhole: Bool =
        measure == .length || (fact.parsedKind ?? screen.numberKind(of: item)) == .integer
      let path: WritableKeyPath<Checks, Limits> = measure == .length ? \.length : \.range
      return checks[item, default: Checks()][keyPath: path].narrow(
        to: sign, number, isWhole: isWhole)
    default: return false
    }
  }

  /// Without the guards that hold whenever the item shows. Nil if a spec cannot say one of them.
  private func needed(_ guards: Guard, for item: Int) -> Guard? {
    let shown: ViewCondition = screen.whenShown(valueOf: item)
    var kept: Guard = []
    for part in guards {
      switch part.fact {
      case .other(let test) where !screen.states.canHold(shown, part.holds ? test.negated : test):
        continue
      case .other, .isEmpty: kept.append(part)
      default: return nil
      }
    }
    return kept
  }

  /// Whether a test that was not understood may be about a value.
  private func isOpaque(_ test: ViewCondition) -> Bool {
    test.terms.contains { term in
      let editors: [ScreenItem] = screen.items(editing: term).map { screen.items[$0] }
      if editors.contains(where: { $0.kind == .toggle || !$0.options.isEmpty }) { return false }
      return isVerdict(term) || screen.readsValue(term)
    }
  }

  private func isVerdict(_ term: Term) -> Bool {
    (term.isUnread && term.text != "…") || term.text.namesVerdict
  }
}

extension ViewCondition {
  /// Whether it says that work is going on, as `isSaving` does. A reader disables its own button then.
  fileprivate var isAboutWaiting: Bool {
    let words: [String] = swiftText.lastStep.words
    return words.contains(where: ["busy", "progress", "loading"].contains)
      || words.drop { $0 == "is" }.first.map {
        $0.hasSuffix("ing") && !["missing", "editing", "matching", "existing"].contains($0)
      } == true
  }
}
