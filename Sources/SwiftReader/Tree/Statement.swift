/// A statement. `if` and `switch` are expressions, as they are in Swift.
package enum Statement: Sendable {
  case expression(Expression)
  case declaration(Member)
  case `guard`([Clause], else: [Statement])
  /// `return` or `throw`.
  case exit(Expression?)
  /// The body of a `do` or `defer`.
  case block([Statement])
  /// The body of a loop or a `catch`, which may not run.
  case uncertainBlock([Statement])
}

/// One of the tests that commas join after `if` or `guard`.
package enum Clause: Sendable {
  case test(Expression)
  /// `let name = value`.
  case unwrap(String, Expression)
  /// `case pattern = value`.
  case match(pattern: Expression, Expression)
}

package struct Branch: Sendable {
  /// Empty for an `else`.
  package let clauses: [Clause]
  package let body: [Statement]
}

package struct SwitchCase: Sendable {
  /// Without their `let` and `var`. Empty for `default`.
  package let patterns: [Expression]
  /// What follows `where`.
  package let filter: Expression?
  package let body: [Statement]
}
