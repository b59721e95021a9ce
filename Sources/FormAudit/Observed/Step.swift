import FormModel

/// One thing that a handler does, and the states in which it does it.
package struct Step {
  package enum Action {
    case focus(FocusValue)
    /// Drops focus, or puts the keyboard away.
    case dismiss
    /// `tests` is nil if the function's source is not at hand.
    case call(Term, tests: MethodTests?)
    case assign(Term)
  }

  package let action: Action
  package let condition: ViewCondition
  package let place: Place
  /// Whether it is a call whose own steps stand before it.
  package internal(set) var isFollowed: Bool = false
  /// What it passes to code that is not read, or assigns. Only a draft has these.
  package internal(set) var values: [Term] = []
  /// The literals among a call's arguments, which tell `save(draft: true)` from `save(draft: false)`.
  var literals: [String] = []

  package var target: FocusValue? {
    if case .focus(let value) = action { value } else { nil }
  }

  /// What it calls or sets. Nil if it only moves focus.
  package var subject: Term? {
    switch action {
    case .call(let term, _), .assign(let term): term
    case .focus, .dismiss: nil
    }
  }

  package var isCall: Bool {
    if case .call = action { true } else { false }
  }

  /// Whether it closes the screen, which a view may also do when its work has failed.
  var isLeaving: Bool { subject?.text.lastStep == "dismiss" }

  /// Whether it only asks something, as `user.isValid()` does.
  var isQuestion: Bool {
    subject?.text.lastStep.words.first.map(["is", "has", "can", "validate"].contains) == true
  }

  var isLogging: Bool {
    subject?.text.firstStep.hasWord(among: ["log", "logger", "analytics"]) == true
      && subject?.text.isPath == true
  }

  /// Whether it most likely tells people what is wrong.
  package var isComplaint: Bool {
    !isLogging
      && subject?.text.hasWord(among: [
        "error", "errors", "alert", "invalid", "warning", "toast", "shake", "haptic", "haptics",
      ]) == true
  }

  /// Whether it does more than move or drop focus.
  package var isWork: Bool {
    switch action {
    case .focus, .dismiss: false
    case .call, .assign: true
    }
  }
}
