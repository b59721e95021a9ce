import FormDiagnostics

/// The bounds that keep time, memory and recursion finite for any input.
package enum Limits {
  package static let fileBytes: Int = 64 << 20
  /// Applies to blocks and, separately, to the parentheses and `!`s of a condition.
  package static let nesting: Int = 64
  package static let fieldsPerForm: Int = 10_000
  package static let tokensPerForm: Int = 1_000_000
  package static let commentsPerFile: Int = 1_000_000
  package static let fractionDigits: Int = 18
  /// Each form may take this many steps of the decision diagram, and more from its file's reserve.
  package static let stepsPerForm: Int = 2_000
  package static let reserveSteps: Int = 2_000_000
  /// For showing that a form's fixes are certain. Past this, they are only suggested.
  package static let stepsForFixes: Int = 50_000
  /// Errors and warnings are counted separately, so that warnings never crowd out an error.
  package static let findingsPerFile: Int = FindingLog.capacity
}
