import FormDiagnostics

/// Cuts a file into tokens, leaves out what `#if` hides from an iPhone, and pairs the brackets.
struct Lexer {
  let source: SourceText
  var offset: Int
  let end: Int
  private(set) var tokens: [Token] = []
  private(set) var comments: [Span] = []
  private(set) var damage: Span?
  private(set) var stretches: [SwiftSource.Stretch] = []

  private var directives: Directives = .iPhone
  private var directivesOfMac: Directives = .mac
  /// The indices of the brackets that are not yet closed.
  private var openers: [Int] = []

  init(_ source: SourceText, within span: Span) {
    self.source = source
    (offset, end) = (span.start, span.end)
  }

  var isAtEnd: Bool { offset >= end }

  mutating func run() {
    // Swift averages some six bytes a token.
    tokens.reserveCapacity((end - offset) / 6)
    while let token = next() {
      if token.kind == .word, source.bytes[token.span.start] == UInt8(ascii: "#"),
        let directive = Directives.Keyword(rawValue: source[token.text])
      {
        let line: [Token] = directive.hasCondition ? restOfLine() : []
        let condition: [Directives.Word] = line.map { ($0.kind, source[$0.text]) }
        directives.read(directive, condition: condition)
        directivesOfMac.read(directive, condition: condition)
        stretches.append(
          SwiftSource.Stretch(
            start: offset, depth: directives.depth, isOnMac: directivesOfMac.isActive))
      } else if directives.isActive {
        append(token)
      }
    }
    while !openers.isEmpty { abandonOpener() }
  }

  func peek(_ distance: Int = 0) -> Unicode.Scalar {
    Unicode.Scalar(source.byte(at: offset + distance))
  }

  mutating func noteDamage(at span: Span) {
    if damage == nil, directives.isActive { damage = span }
  }

  // MARK: Brackets

  /// Braces outrank other brackets, so that the open `(` of `{ f( }` damages only its own block.
  private mutating func append(_ token: Token) {
    switch token.kind {
    case .open:
      if openers.count == Parser.deepestNesting { noteDamage(at: token.span) }
      openers.append(tokens.count)
    case .close(let bracket):
      while bracket == .curly, let last = openers.last, tokens[last].kind != .open(.curly) {
        abandonOpener()
      }
      guard let last = openers.last, tokens[last].kind == .open(bracket) else {
        return noteDamage(at: token.span)
      }
      tokens[openers.removeLast()].closer = tokens.count
    default: break
    }
    tokens.append(token)
  }

  /// Closes the innermost bracket with a token that the file lacks.
  private mutating func abandonOpener() {
    let opener: Int = openers.removeLast()
    damage = damage ?? tokens[opener].span
    tokens[opener].closer = tokens.count
    tokens.append(Token(kind: .stray, span: Span(at: tokens[tokens.count - 1].span.end)))
  }

  // MARK: Tokens

  private mutating func restOfLine() -> [Token] {
    var line: [Token] = []
    var lineEnd: Int = offset
    while let token = next(), !token.startsLine || token.kind == .operator {
      line.append(token)
      lineEnd = offset
    }
    offset = lineEnd
    while let last = comments.last, last.start >= lineEnd { comments.removeLast() }
    return line
  }

  private mutating func next() -> Token? {
    let previousEnd: Int = offset
    let startsLine: Bool = skipSpace()
    guard !isAtEnd else { return nil }
    let start: Int = offset
    let (kind, text): (Token.Kind, Span?) = scan()
    return Token(
      kind: kind, span: Span(start, offset), text: text ?? Span(at: 0),
      startsLine: startsLine, followsSpace: start > previousEnd)
  }

  /// Returns whether it passed a line end.
  private mutating func skipSpace() -> Bool {
    var passedLineEnd: Bool = false
    while !isAtEnd {
      let start: Int = offset
      if source.bytes[offset] <= UInt8(ascii: " ") {
        passedLineEnd = passedLineEnd || source.bytes[offset].isLineEnd
        offset += 1
      } else if isAtNoBreakSpace {
        offset += 2
      } else if skipComment() {
        if directives.isActive { comments.append(Span(start, offset)) }
      } else {
        break
      }
    }
    return passedLineEnd
  }

  /// Moves over one token, and returns its kind and where its text lies.
  private mutating func scan() -> (Token.Kind, Span?) {
    let start: Int = offset
    if let kind = Self.punctuation(peek()), kind != .dot || peek(1) != "." {
      offset += 1
      return (kind, nil)
    }
    if peek() == "\"" || peek() == "#", let literal = scanDelimitedLiteral() { return literal }
    if peek() == "/", skipBareRegex() { return (.regex, nil) }
    if peek() == "`" {
      offset += 1
      skip { $0 != UInt8(ascii: "`") && !$0.isLineEnd }
      defer { if peek() == "`" { offset += 1 } }
      return (.escapedWord, Span(start + 1, offset))
    }
    if source.bytes[offset].isDigit {
      skipWord()
      if peek() == ".", source.byte(at: offset + 1).isDigit {
        offset += 1
        skipWord()
      }
      return (.number, Span(start, offset))
    }
    if peek() == "#" || source.bytes[offset].isInWord {
      skip { $0 == UInt8(ascii: "#") }
      skipWord()
      return (.word, Span(start, offset))
    }
    let allowsDots: Bool = peek() == "."
    while Self.isInOperator(peek()) || (allowsDots && peek() == "."), !isAtComment { offset += 1 }
    if offset > start { return (.operator, Span(start, offset)) }
    offset += 1
    return (.stray, nil)
  }

  mutating func skip(while belongs: (UInt8) -> Bool) {
    while !isAtEnd, belongs(source.bytes[offset]) { offset += 1 }
  }

  private mutating func skipWord() {
    while !isAtEnd, source.bytes[offset].isInWord, !isAtNoBreakSpace { offset += 1 }
  }

  /// Swift takes it for a space.
  private var isAtNoBreakSpace: Bool {
    source.bytes[offset] == 0xC2 && source.byte(at: offset + 1) == 0xA0
  }

  private static func punctuation(_ sign: Unicode.Scalar) -> Token.Kind? {
    switch sign {
    case "(": .open(.round)
    case "[": .open(.square)
    case "{": .open(.curly)
    case ")": .close(.round)
    case "]": .close(.square)
    case "}": .close(.curly)
    case ",": .comma
    case ":": .colon
    case ";": .semicolon
    case ".": .dot
    case "@": .at
    case "\\": .backslash
    default: nil
    }
  }

  private static func isInOperator(_ sign: Unicode.Scalar) -> Bool {
    switch sign {
    case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
    default: false
    }
  }
}

extension UInt8 {
  /// Every character beyond ASCII counts as a letter.
  fileprivate var isInWord: Bool {
    isLetter || isDigit || self == UInt8(ascii: "$") || self >= 0x80
  }
}
