/// Every kind of problem that a spec can have. The spellings are part of the public interface.
package enum RuleName: String, CaseIterable, Sendable {
  case syntax, encoding, limit
  case duplicateName, duplicateAttribute, reservedName
  case unknownAttribute, unknownValue, unknownName
  case conflict, emptyForm, badTarget, badOrder
  case duplicateFocus, chainCycle, unreachableField, nextGoesNowhere

  case labelMismatch, earlySubmit, backwardJump, neverLive, noWayOn
  case keyboardMismatch, unmaskedPassword, missingContent, unusedInput, unusedAllow
  case deadAction, noEffect, hiddenCondition, digitsAsNumber, newPasswordContent, hidesType

  package var isWarning: Bool {
    switch self {
    case .labelMismatch, .earlySubmit, .backwardJump, .neverLive, .noWayOn, .keyboardMismatch,
      .unmaskedPassword, .missingContent, .unusedInput, .unusedAllow, .deadAction, .noEffect,
      .hiddenCondition, .digitsAsNumber, .newPasswordContent, .hidesType:
      true
    default:
      false
    }
  }
}
