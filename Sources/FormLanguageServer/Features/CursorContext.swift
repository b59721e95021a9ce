import FormDiagnostics
import FormSyntax

/// What surrounds the cursor, read from tokens alone, since half-typed text has no tree to speak of.
struct CursorContext {
  /// The innermost open block; nil at the top of the file.
  private(set) var owner: (keyword: Keyword, name: String)?
  /// The entry so far, without the word that is being typed.
  private(set) var entry: [Token] = []

  /// Nil inside a comment or a string.
  init?(at offset: Int, in source: SourceText) {
    var owners: [(keyword: Keyword, name: String)] = []
    var lexer = Lexer(source)
    var brackets: Int = 0
    var end: Int = 0
    func isContinued(_ entry: [Token]) -> Bool {
      brackets > 0 || entry.last?.kind == .and || entry.last?.kind == .or
    }

    var token: Token = lexer.next()
    while token.kind != .end, token.span.start < offset {
      let isOpenText: Bool = token.kind == .unterminatedString || token.kind == .unterminatedComment
      if token.span.end > offset
        || (token.span.end == offset && (token.kind == .name || isOpenText))
      {
        guard token.kind == .name else { return nil }
        break
      }
      if token.startsLine, !isContinued(entry),
        ![.leftBrace, .leftBracket, .and, .or].contains(token.kind)
      {
        entry = []
      }
      switch token.kind {
      case .leftBrace:
        let keyword: Keyword? = entry.first.flatMap { Keyword(at: $0.span, in: source) }
        owners.append((keyword ?? .field, entry.prefix(2).last.map { source[$0.span] } ?? ""))
        (entry, brackets) = ([], 0)
      case .rightBrace:
        _ = owners.popLast()
        (entry, brackets) = ([], 0)
      case .separator where brackets == 0: entry = []
      case .dot: break
      default:
        if token.kind == .leftBracket || token.kind == .leftParenthesis { brackets += 1 }
        if token.kind == .rightBracket || token.kind == .rightParenthesis {
          brackets = max(0, brackets - 1)
        }
        entry.append(token)
      }
      end = token.span.end
      token = lexer.next()
    }

    let isInComment: Bool = lexer.comments.contains { comment in
      let isBlock: Bool = source.byte(at: comment.span.start + 1) == UInt8(ascii: "*")
      return comment.span.start < offset && offset < comment.span.end + (isBlock ? 0 : 1)
    }
    guard !isInComment else { return nil }
    if !isContinued(entry), source.bytes[end..<offset].contains(where: \.isLineEnd) { entry = [] }
    owner = owners.last
  }
}
