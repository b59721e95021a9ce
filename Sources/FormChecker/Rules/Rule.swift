import FormDiagnostics
import FormSyntax

/// One kind of problem: its explanation, its wording and, unless resolution finds it, its check.
package protocol Rule: Sendable {
  static var name: RuleName { get }
  static var explanation: Explanation { get }
}

package struct Explanation: Sendable {
  package let summary: String
  /// What goes wrong, and for whom.
  package let details: String
  /// A spec that breaks this rule and no other.
  package let broken: String
  /// The same spec, mended.
  package let mended: String
}

package enum RuleCatalogue {
  package static let all: [any Rule.Type] = [
    Syntax.self, Encoding.self, Limit.self,
    DuplicateName.self, DuplicateAttribute.self, ReservedName.self,
    UnknownAttribute.self, UnknownValue.self, UnknownName.self,
    Conflict.self, EmptyForm.self, BadTarget.self, BadOrder.self,
    DuplicateFocus.self, ChainCycle.self, UnreachableField.self, NextGoesNowhere.self,
    LabelMismatch.self, EarlySubmit.self, BackwardJump.self, NeverLive.self, NoWayOn.self,
    KeyboardMismatch.self, UnmaskedPassword.self, MissingContent.self, UnusedInput.self,
    UnusedAllow.self, DeadAction.self, NoEffect.self, HiddenCondition.self, DigitsAsNumber.self,
    NewPasswordContent.self, HidesType.self,
  ]

  typealias Check = @Sendable (RuleContext) -> Void

  /// `ChainCycle` comes before the rules that it quiets, and `Limit` judges the others' work.
  static let checks: [Check] = [
    EmptyForm.check, Conflict.check, DuplicateFocus.check, ChainCycle.check,
    UnreachableField.check, NextGoesNowhere.check, LabelMismatch.check, EarlySubmit.check,
    BackwardJump.check, NeverLive.check, NoWayOn.check, KeyboardMismatch.check,
    UnmaskedPassword.check, MissingContent.check, UnusedInput.check, DigitsAsNumber.check,
    NewPasswordContent.check, HidesType.check, Limit.check,
  ]

  /// Warnings that stay quiet when they run out of steps, and so never cause a `limit`.
  static let optionalChecks: [Check] = [DeadAction.check, NoEffect.check, HiddenCondition.check]
}
