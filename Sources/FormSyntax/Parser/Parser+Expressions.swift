import FormDiagnostics

// Help for Swift expressions, which people write where a spec takes only a value or a condition.

extension Parser {
  /// For `a.isEmpty`, `count > 3` and the like.
  package static let computedConditionHelp: String =
    "a condition reads only inputs, toggles and pickers; work this out in the app and pass it in, "
    + "as in: input isReady"
  static let boundHelp: String =
    "a bound is a number that is written in the spec, as in 2...8; "
    + "if only the app knows it, leave that end open, as in 2..., and check it there"
  private static let choiceHelp: String =
    "a value cannot follow the state with '?'; declare the field in an 'if', and again in its 'else'"
  private static let computedValueHelp: String =
    "a value is written out, never worked out; for what only the app knows, "
    + "pass an 'input' and test it with 'if'"

  /// Whether the current token goes on with a calculation, a comparison or a call.
  var isAtOperator: Bool {
    switch token.kind {
    case .leftParenthesis, .leftBracket, .dot, .equal, .notEqual, .and, .or: !token.startsLine
    case .unexpected:
      !token.startsLine && "<>+-*/%^?".utf8.contains(source.byte(at: token.span.start))
    default: false
    }
  }

  /// Help for a condition that goes on as Swift at the current token, as `count > 3` does at `>`.
  var helpForSwiftCondition: String? {
    let isComparedWithLiteral: Bool =
      (previous.kind == .equal || previous.kind == .notEqual)
      && (token.kind == .string || token.kind == .number)
    if token.kind == .path, previous.kind == .equal || previous.kind == .notEqual {
      return "write an option without its type, as in: kind == email"
    }
    let goesOn: Bool =
      isAtOperator && [.name, .path, .rightParenthesis].contains(previous.kind)
    return token.kind == .path || isComparedWithLiteral || goesOn ? Self.computedConditionHelp : nil
  }

  /// Help for Swift that goes on after a value, as in `length: 3 + 1`. Nil where a lost comma or
  /// quote is as likely.
  func helpForSwift(after value: Value, of key: Word) -> String? {
    let isSpaced: Bool = token.span.start > previous.span.end
    if token.kind == .ellipsis { return Self.boundHelp }
    if previous.kind == .ellipsis, following.kind != .colon {
      // `length: 8... required` has only lost its comma.
      let mayBeAttribute: Bool = isSpaced && token.kind == .name
      return Self.boundHelp + (mayBeAttribute ? "; put a ',' before another attribute" : "")
    }
    guard isAtOperator else { return nil }
    let key: String = key.text.lowercased()
    if ["enabled", "readonly", "autofocus"].contains(key) { return Self.computedConditionHelp }
    let isChoice: Bool = source[token.span] == "?"
    // `prompt: Why?` and `prompt: Name (optional)` have only lost their quotes.
    if case .name = value, ["prompt", "message", "footer"].contains(key), !(isChoice && isSpaced) {
      return nil
    }
    return isChoice ? Self.choiceHelp : Self.computedValueHelp
  }
}
