import FormDiagnostics

/// Reads a file one form or group at a time, and carries on after an error.
package struct Parser {
  let source: SourceText
  var errors: [Finding] = []
  var imports: [Declaration] = []
  /// The next token to consume.
  var token: Token
  /// The one after that.
  var following: Token
  /// The last token that was consumed.
  var previous: Token
  /// Where the last token other than a separator ends.
  var contentEnd: Int = 0
  var lexer: Lexer

  /// Set when a limit or an open comment leaves nothing worth reading.
  var hasStopped: Bool = false
  private var hasSeenForm: Bool = false

  // What is known of the form being read.
  var blockDepth: Int = 0
  var isInSection: Bool = false
  /// The group or the repeat that is being read. Neither holds a section or a repeat, even in an `if`.
  var container: Keyword?
  var size = FormTree.Size()
  var uses: [(declaration: Declaration, depth: Int)] = []
  var formHasErrors: Bool = false
  var skippedNames: Set<String> = []
  /// Whether the entry being read has a condition, in which a number starts no range.
  var isInCondition: Bool = false

  init(_ source: SourceText) {
    self.source = source
    previous = Token(kind: .end, span: Span(at: source.span.start), startsLine: true)
    lexer = Lexer(source)
    token = lexer.next()
    following = lexer.next()
  }

  /// Nil at the end of the file, or once the parser has given up.
  mutating func nextForm() -> FormTree? {
    skipToNextForm()
    while keyword == .import {
      formHasErrors = false
      imports.append(parseDeclaration(.import))
      skipToNextForm()
    }
    if lexer.comments.count > Limits.commentsPerFile {
      stop("the file has more than \(Limits.commentsPerFile) comments", help: "split it up")
    }
    guard token.kind != .end, !hasStopped else {
      if !hasSeenForm, errors.isEmpty {
        let help: String = "write one, as in: form Login { field email }"
        report(
          Finding(.syntax, "the file has no form", at: Span(at: source.span.start), help: help))
      }
      return nil
    }
    let keyword: Keyword = keyword ?? .form
    hasSeenForm = true
    (size, uses, formHasErrors, skippedNames) = (FormTree.Size(), [], false, [])
    let declaration: Declaration = parseDeclaration(keyword)
    guard !hasStopped else { return nil }
    return FormTree(
      declaration: declaration, skippedNames: skippedNames, hasErrors: formHasErrors, size: size,
      uses: uses)
  }

  /// Reports text between forms once. After a form with errors it stays quiet, since an extra `}`
  /// may have ended that form early.
  private mutating func skipToNextForm() {
    var isReported: Bool = formHasErrors
    while token.kind != .end, keyword?.isTopLevel != true || (isReported && !token.startsLine) {
      if token.kind != .separator, !isReported || token.kind == .unterminatedComment {
        let help: String =
          token.kind == .rightBrace
          ? "remove this '}', or add the '{' that it closes"
          : "everything stands inside a form, as in: form Login { field email }"
        report(expected("'form'", mayStartLine: true, help: help))
        isReported = true
      }
      size.tokens = 0
      advance()
    }
  }

  // MARK: Tokens

  @discardableResult
  mutating func advance() -> Token {
    guard token.kind != .end else { return token }
    previous = token
    token = following
    following = lexer.next()
    if previous.kind != .separator { contentEnd = previous.span.end }
    size.tokens += 1
    if size.tokens > Limits.tokensPerForm {
      stop("the form has more than \(Limits.tokensPerForm) tokens", help: "split it up")
    }
    return previous
  }

  /// Whether the current token is of this kind and continues the line.
  func isOnLine(_ kind: Token.Kind) -> Bool {
    token.kind == kind && !token.startsLine
  }

  /// An entry is an attribute or a declaration. It ends at a line end, a `,`, a `;` or a `}`.
  var isAtEntryEnd: Bool {
    token.startsLine || token.kind == .separator || token.kind == .rightBrace || token.kind == .end
  }

  /// The keyword that the current token spells, unless a colon makes it a key.
  var keyword: Keyword? {
    guard token.kind == .name, following.kind != .colon else { return nil }
    let keyword: Keyword? = Keyword(source[token.span])
    // In `use a: A { rule }`, the word alone is an input of the group.
    let isAlone: Bool = following.startsLine || [.separator, .rightBrace].contains(following.kind)
    return isAlone && (keyword == .rule || keyword == .import) ? nil : keyword
  }

  mutating func takeWord() -> Word {
    // In one expression, `source` would be copied before the parser advances.
    let span: Span = advance().span
    return source.name(at: span)
  }

  mutating func takeString() throws(Finding) -> Word {
    let span: Span = advance().span
    return Word(text: try source.stringValue(of: span), span: span)
  }
}
