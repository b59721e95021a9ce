/// A kind of problem. Each module declares those that it finds:
///
/// ```swift
/// extension RuleName {
///   static let unusedInput = RuleName(warning: "unusedInput")
/// }
/// ```
package struct RuleName: Hashable, Sendable, CustomStringConvertible {
  /// The spelling in reports, which users rely on.
  package let rawValue: String
  package let isWarning: Bool

  package init(error name: String) {
    (rawValue, isWarning) = (name, false)
  }

  package init(warning name: String) {
    (rawValue, isWarning) = (name, true)
  }

  /// `error` or `warning`, as every report spells it.
  package var severity: String { isWarning ? "warning" : "error" }

  package var description: String { rawValue }
}
