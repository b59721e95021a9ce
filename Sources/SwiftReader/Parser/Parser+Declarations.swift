import FormDiagnostics

extension Parser {
  /// What stands before a declaration's keyword.
  private struct Preamble {
    let start: Int
    var attributes: [String] = []
    var modifiers: [String] = []
    var macroDefault: Expression?
  }

  /// The declarations of a file, or of a type's body.
  mutating func declarations() -> [Declaration] {
    var all: [Declaration] = []
    repeating { parser in
      if parser.take(word: "case") {
        all += parser.enumCases()
      } else {
        all += parser.declaration() ?? []
      }
    }
    return all
  }

  /// Nil if none starts here. One `let` may declare several names.
  mutating func declaration() -> [Declaration]? {
    let preamble: Preamble = preamble()
    guard kind == .word else { return nil }
    if let keyword = Member.Keyword(rawValue: text) {
      skip()
      let isVariable: Bool = keyword == .let || keyword == .var
      return (isVariable ? variables(keyword, preamble) : [function(keyword, preamble)]).map {
        .member($0)
      }
    }
    if let keyword = TypeDeclaration.Keyword(rawValue: text), peek(1).isName {
      skip()
      return [.type(typeDeclaration(keyword, preamble))]
    }
    guard take(word: "import") else { return nil }
    if TypeDeclaration.Keyword(rawValue: text) != nil || isAt(word: "func") { skip() }
    imports += takeName().map { [$0] } ?? []
    return []
  }

  private mutating func preamble() -> Preamble {
    var preamble = Preamble(start: position)
    while true {
      if kind == .at {
        preamble.attributes.append(attributeName())
        let arguments: [Argument]? = current.followsSpace ? nil : inside(.round) { $0.arguments() }
        if let given = arguments?.first(where: { $0.label == "default" }) {
          preamble.macroDefault = given.value
        }
      } else if isAtModifier {
        let modifier: String = takeName() ?? ""
        // `private(set)` does not hide the member.
        if !take(.open(.round)) { preamble.modifiers.append(modifier) }
      } else {
        return preamble
      }
    }
  }

  private var isAtModifier: Bool {
    guard kind == .word else { return false }
    switch text {
    case "private", "fileprivate", "internal", "public", "static", "nonisolated", "unowned":
      return true
    case "package", "open", "final", "override", "mutating", "nonmutating", "lazy", "weak",
      "required", "convenience", "indirect", "dynamic":
      // These can also be names, as in `open(url)`.
      return peek(1).kind == .word && !peek(1).startsLine
    case "class":
      return isAt(word: "func", ahead: 1) || isAt(word: "var", ahead: 1)
    default:
      return false
    }
  }

  private mutating func typeDeclaration(_ keyword: TypeDeclaration.Keyword, _ preamble: Preamble)
    -> TypeDeclaration
  {
    let nameSpan: Span = current.span
    let name: String = dottedName()
    var inherited: [String] = []
    while take(.colon) || take(.comma) {
      inherited += type().name.split(separator: ".").suffix(1).map(String.init)
    }
    skipToBody()
    let members: [Declaration] = inside(.curly) { $0.declarations() } ?? []
    return TypeDeclaration(
      keyword: keyword, name: name, nameSpan: nameSpan,
      span: span(from: tokens[preamble.start].span.start), modifiers: preamble.modifiers,
      inherited: inherited, declarations: members)
  }

  private mutating func enumCases() -> [Declaration] {
    var cases: [Declaration] = []
    repeat {
      guard let name = takeName() else { break }
      cases.append(.enumCase(name))
      _ = take(.open(.round))
      if take(operator: "=") { _ = expression() }
    } while take(.comma)
    return cases
  }

  private mutating func variables(_ keyword: Member.Keyword, _ preamble: Preamble) -> [Member] {
    var members: [Member] = []
    var start: Int = preamble.start
    repeat {
      let name: Token = current
      skip()
      let type: TypeName? = take(.colon) ? type() : nil
      let initialValue: Expression? = take(operator: "=") ? expression() : nil
      let accessors: Body? = isAtAccessors ? bodyHere : nil
      let body: Body? = getter()
      members.append(
        Member(
          keyword, name: source[name.text], nameSpan: name.span, span: span(from: name.span.start),
          attributes: preamble.attributes, modifiers: preamble.modifiers, type: type,
          initialValue: initialValue, body: body, macroDefault: preamble.macroDefault,
          accessors: accessors, mentions: mentions(from: start)))
      start = position
    } while take(.comma)
    return members
  }

  /// Nil for the observers of a stored variable.
  private mutating func getter() -> Body? {
    guard isAtAccessors else { return body() }
    return inside(.curly) { parser in
      while !parser.isAtEnd, !parser.take(word: "get") { parser.skip() }
      parser.skipToBody()
      return parser.body()
    } ?? nil
  }

  private mutating func body() -> Body? {
    guard let body = bodyHere else { return nil }
    skip()
    return body
  }

  /// It spans all between the braces, since a `#if` there leaves no token.
  private var bodyHere: Body? {
    guard kind == .open(.curly) else { return nil }
    return Body(
      span: Span(current.span.end, max(current.span.end, tokens[current.closer].span.start)))
  }

  private var isAtAccessors: Bool {
    isAtObservers || isAt(word: "get", ahead: 1) || isAt(word: "set", ahead: 1)
  }

  /// Whether the brace here opens a `didSet` or a `willSet`.
  var isAtObservers: Bool {
    isAt(word: "didSet", ahead: 1) || isAt(word: "willSet", ahead: 1)
  }

  private mutating func function(_ keyword: Member.Keyword, _ preamble: Preamble) -> Member {
    let name: Token = keyword == .func ? current : tokens[position - 1]
    while !isAtEnd, kind != .open(.round), !current.startsLine { skip() }
    let parameters: [Parameter] = inside(.round) { $0.parameters() } ?? []
    skipEffects()
    let type: TypeName? = take(operator: "->") ? type() : nil
    skipToBody()
    let body: Body? = body()
    return Member(
      keyword, name: source[name.text], nameSpan: name.span, span: span(from: name.span.start),
      attributes: preamble.attributes, modifiers: preamble.modifiers, type: type,
      parameters: parameters, body: body, mentions: mentions(from: preamble.start))
  }

  private mutating func parameters() -> [Parameter] {
    var all: [Parameter] = []
    repeating { parser in
      parser.skipAttributes()
      guard let label = parser.takeName() else { return }
      let name: String = parser.takeName() ?? label
      let type: TypeName? = parser.take(.colon) ? parser.type() : nil
      let value: Expression? = parser.take(operator: "=") ? parser.expression() : nil
      all.append(
        Parameter(label: label == "_" ? nil : label, name: name, type: type, defaultValue: value))
      while !parser.isAtEnd, !parser.take(.comma) { parser.skip() }
    }
    return all
  }

  /// Passes over a `where` clause. It stops at the next declaration, as a protocol has no bodies.
  private mutating func skipToBody() {
    while !isAtEnd, kind != .open(.curly) {
      let continues: Bool =
        !current.startsLine || isAt(word: "where") || tokens[position - 1].kind == .comma
        || isAt(word: "where", ahead: -1)
      guard continues else { return }
      skip()
    }
  }

  private func mentions(from start: Int) -> [String] {
    var words: [String] = []
    for index in start..<position where tokens[index].isName {
      let next: Token.Kind = index + 1 < position ? tokens[index + 1].kind : .end
      let isCalled: Bool = next == .open(.round) || next == .open(.curly)
      if isCalled || isCapitalized(tokens[index]) || isProjectionOrTest(tokens[index]) {
        words.append(source[tokens[index].text])
      }
    }
    return words
  }

  /// It looks at the first byte first, as making a string of every word would double the parser's time.
  private func isProjectionOrTest(_ name: Token) -> Bool {
    switch Unicode.Scalar(source.byte(at: name.text.start)) {
    case "$", "_": source[name.text].withoutProjection != nil
    case "i", "g", "s": says(name, "if") || says(name, "guard") || says(name, "switch")
    default: false
    }
  }
}
