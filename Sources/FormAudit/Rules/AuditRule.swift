import FormChecker
import FormDiagnostics

/// A rule about Swift. Most look at one form at a time, and a few at the whole app.
protocol AuditRule: Rule {
  /// What the tests hold it to, beside the pair in its explanation.
  static var examples: [RuleExample] { get }
  /// Nil if a spec has nothing to say about such a fault.
  static var remedy: Remedy? { get }

  static func faults(in form: FormContext) -> [Fault]
  static func faults(in app: AppContext) -> [Fault]
}

extension AuditRule {
  static var remedy: Remedy? { nil }
  static func faults(in form: FormContext) -> [Fault] { [] }
  static func faults(in app: AppContext) -> [Fault] { [] }

  /// A state is named at the end of the message. A note without a place is left out.
  static func fault(
    _ message: String, in state: ViewState? = nil, of fields: [ObservedItem] = [], at place: Place,
    notes: [(message: String, place: Place?)] = [], help: String, traits: TraitChange? = nil,
    fix: @autoclosure @escaping () -> Fix? = nil
  ) -> Fault {
    Fault(
      rule: name, message: message + (state?.clause ?? ""), place: place, fields: fields,
      notes: notes.compactMap { note in note.place.map { (note.message, $0) } }, help: help,
      state: state, remedy: remedy, traits: traits, fix: fix)
  }
}

/// Every rule about Swift. All are warnings, since the source never tells everything.
package enum AuditCatalogue {
  /// `UnusedAllow` comes last, as it reads what the others have done.
  static let all: [any AuditRule.Type] = [
    CapitalizedAddress.self, AlteredIdentifier.self, DefaultKeyboard.self, CapitalizationNone.self,
    KeyboardMismatch.self, MissingContent.self, UnmaskedPassword.self, LocaleNumber.self,
    UnwrappedInput.self, NoWayOn.self, MultilineSubmit.self, BypassedButton.self, DeadAction.self,
    NextGoesNowhere.self, LabelMismatch.self, DuplicateFocus.self, UnboundFocus.self,
    HiddenTarget.self, ChainCycle.self, BackwardJump.self, UnreachableField.self,
    MissingField.self, ConditionMismatch.self, LayoutOrder.self, MissingKeyboard.self,
    MissingText.self, OverriddenTrait.self, UnusedAllow.self,
  ]

  package static var names: [RuleName] { all.map { $0.name } }

  package static var descriptions: [RuleDescription] {
    all.map { RuleDescription($0.name, $0.explanation) }
  }

  package static var examples: [(rule: RuleName, example: RuleExample)] {
    all.flatMap { rule in rule.examples.map { (rule.name, $0) } }
  }
}
