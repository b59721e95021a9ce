import FormDiagnostics
import FormUtilities

extension Parser {
  /// How deep a condition is, and whether parentheses let it go on over a line end.
  fileprivate struct Nesting {
    var depth: Int = 0
    var isParenthesized: Bool = false
  }

  mutating func parseCondition() throws(Finding) -> ConditionSyntax {
    try parseAlternatives(Nesting())
  }

  private mutating func parseAlternatives(_ nesting: Nesting) throws(Finding) -> ConditionSyntax {
    let first: ConditionSyntax = try parseConjunction(nesting)
    guard token.kind == .or else { return first }
    var operands: [ConditionSyntax] = [first]
    while token.kind == .or {
      advance()
      operands.append(try parseConjunction(nesting))
    }
    return .any(operands)
  }

  private mutating func parseConjunction(_ nesting: Nesting) throws(Finding) -> ConditionSyntax {
    let first: ConditionSyntax = try parseOperand(nesting)
    guard token.kind == .and else { return first }
    var operands: [ConditionSyntax] = [first]
    while token.kind == .and {
      advance()
      operands.append(try parseOperand(nesting))
    }
    return .all(operands)
  }

  private mutating func parseOperand(_ nesting: Nesting) throws(Finding) -> ConditionSyntax {
    guard token.kind == .not || token.kind == .leftParenthesis else {
      return try parseComparison(nesting)
    }
    var inner: Nesting = nesting
    inner.depth += 1
    if inner.depth > Limits.nesting {
      stop(
        "the condition is nested more than \(Limits.nesting) levels deep",
        help: "use fewer parentheses and '!'s")
    }
    let opener: Token = advance()
    if opener.kind == .not {
      let operand: ConditionSyntax = try parseOperand(inner)
      guard case .comparison(let name, let isEqual, let value) = operand else {
        return .not(operand)
      }
      let meant: String = "\(name.text) \(isEqual ? "!=" : "==") \(value.text)"
      let span: Span = opener.span.through(value.span)
      // In `if!kind == email`, only the `!` keeps the two words apart.
      let gap: String = source.byte(at: span.start - 1).isLetter ? " " : ""
      let fix = Fix(
        "write \(meant.quoted)", Edit(span, gap + meant), isCertain: !source.hasComment(in: span))
      throw Finding(
        .syntax, "'!' applies to \(name.text.quoted) alone, not to the comparison", at: span,
        help: "write \(meant.quoted)", fix: fix)
    }
    inner.isParenthesized = true
    let condition: ConditionSyntax = try parseAlternatives(inner)
    guard token.kind == .rightParenthesis else {
      var finding: Finding = expected("')'", help: helpForSwiftCondition ?? Self.conditionHelp)
      finding.notes = [Finding.Note("to close this '('", at: opener.span)]
      throw finding
    }
    advance()
    return .parenthesized(condition)
  }

  private mutating func parseComparison(_ nesting: Nesting) throws(Finding) -> ConditionSyntax {
    let name: Word = token.kind == .path ? takeWord() : try parseTerm("a condition")
    guard token.kind == .equal || token.kind == .notEqual,
      nesting.isParenthesized || !token.startsLine
    else { return .name(name) }
    let isEqual: Bool = advance().kind == .equal
    guard nesting.isParenthesized || !token.startsLine else {
      throw expected("an option", help: Self.conditionHelp)
    }
    return .comparison(name, isEqual: isEqual, try parseTerm("an option"))
  }

  private mutating func parseTerm(_ description: String) throws(Finding) -> Word {
    if token.kind == .dot { advance() }
    guard token.kind == .name else {
      throw expected(description, help: helpForSwiftCondition ?? Self.conditionHelp)
    }
    return takeWord()
  }
}
