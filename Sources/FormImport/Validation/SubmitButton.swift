import FormAudit
import FormModel

extension ObservedForm {
  /// Which of its buttons sends the form off, judged by their words, their places and what disables them.
  var submitButtonIndex: Int? {
    let scored: [(index: Int, score: Int)] = buttons.indices.filter { maySubmit(buttons[$0]) }
      .map { ($0, submitScore(of: buttons[$0])) }.filter { $0.score >= 0 }
    // Of equals the last is taken, as it stands below what it sends.
    guard let best = scored.reversed().max(by: { $0.score < $1.score }) else { return nil }
    return best.score > 0 || scored.count == 1 ? best.index : nil
  }

  private func maySubmit(_ button: ObservedItem) -> Bool {
    let adders: [String] = items.compactMap(\.rows.first?.list).map { $0.text + ".append" }
    // One between the fields is about its neighbour, unless it says otherwise.
    return button.rows.isEmpty && !onlyAccompanies(button)
      && (button.index > fields.last?.index ?? 0 || button.promise > 0 || button.isConfirming)
      && !button.work.contains { adders.contains($0.text) }
  }

  private func submitScore(of button: ObservedItem) -> Int {
    let waiting: Int = waitsForValues(button) ? 3 : button.disabled.isNever ? 0 : 1
    return button.promise + (button.isConfirming ? 6 : 0) + waiting
  }

  /// Whether it shows only with some value and promises nothing, as one that clears a field does.
  func onlyAccompanies(_ button: ObservedItem) -> Bool {
    button.promise <= 0 && !button.isConfirming && button.disabled.isNever
      && readsItem(button.blocked)
  }

  /// Whether what disables a button, or stops its action, reads an item.
  func waitsForValues(_ button: ObservedItem) -> Bool {
    readsItem(button.blocked) || readsItem(button.refused)
  }

  private func readsItem(_ condition: ViewCondition) -> Bool {
    condition.reads(anyOf: items.compactMap(\.value))
  }
}

extension ObservedItem {
  private static let wordScores: [(score: Int, words: Set<String>)] = [
    (-8, ["cancel", "clear", "paste", "copy", "scan", "forgot", "toggle", "show", "hide"]),
    // These submit a form that has no better button, if they wait for its values.
    (-2, ["reset", "test", "generate", "delete", "remove"]),
    (
      5,
      [
        "save", "submit", "sign", "login", "log", "register", "buy", "pay", "order", "create",
        "continue", "connect", "send", "confirm",
      ]
    ),
    (2, ["done", "ok", "add", "next", "update", "import", "start", "join"]),
    (-8, ["dismiss", "close", "back"]),
  ]

  /// The tests that disable a button, or stop its action.
  var awaitedTerms: [Term] { blocked.terms + refused.terms }

  /// What its steps call or set.
  var work: [Term] { steps.compactMap(\.subject) }

  /// How much a button's label, or else what it calls, sounds like submitting.
  var promise: Int {
    let calls: String = steps.suffix(2).filter(\.isCall).compactMap(\.subject?.text.lastStep)
      .joined(separator: " ")
    return [label.wording, calls].lazy.compactMap { text in
      Self.wordScores.first { text.hasWord(among: $0.words) }?.score
    }.first ?? 0
  }
}
