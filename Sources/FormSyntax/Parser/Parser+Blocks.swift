import FormDiagnostics
import FormUtilities

extension Parser {
  mutating func parseBlock(of owner: inout Declaration) {
    let open: Span = advance().span
    let (wasInSection, outerContainer): (Bool, Keyword?) = (isInSection, container)
    if owner.keyword == .group || owner.keyword == .repeat { container = owner.keyword }
    isInSection = wasInSection || owner.keyword == .section
    blockDepth += 1
    if !owner.keyword.members.isEmpty { size.depth = max(size.depth, blockDepth) }
    defer {
      blockDepth -= 1
      (isInSection, container) = (wasInSection, outerContainer)
      owner.braces = Span(open.start, max(open.end, previous.span.end))
    }
    // The braces of the form, and those around a field's attributes, do not count as levels.
    if blockDepth > Limits.nesting + (owner.keyword.members.isEmpty ? 2 : 1) {
      stop(
        "blocks are nested more than \(Limits.nesting) levels deep", at: open,
        help: "join the conditions with '&&', or use 'else if'")
    }

    var acceptsElse: Bool = false
    while token.kind != .rightBrace {
      let keyword: Keyword? = keyword
      isInCondition = false
      if token.kind == .end || keyword.map({ showsMissingBrace($0, owner) }) == true {
        return reportUnclosed(open, of: &owner)
      } else if token.kind == .separator {
        advance()
      } else if let keyword {
        parseMember(keyword, of: &owner, acceptsElse: &acceptsElse)
      } else {
        acceptsElse = false
        parseAttribute(of: &owner)
      }
    }
    advance()
  }

  /// It recurses, so its work is in other methods, which keeps its frame small.
  private mutating func parseMember(
    _ keyword: Keyword, of owner: inout Declaration, acceptsElse: inout Bool
  ) {
    let isAllowed: Bool = checkPlace(of: keyword, in: owner.keyword, acceptsElse: acceptsElse)
    let member: Declaration = parseDeclaration(keyword)
    add(member, to: &owner, isAllowed: isAllowed, acceptsElse: &acceptsElse)
  }

  private mutating func checkPlace(of keyword: Keyword, in owner: Keyword, acceptsElse: Bool)
    -> Bool
  {
    let isBarred: Bool = container != nil && (keyword == .section || keyword == .repeat)
    let isAllowed: Bool =
      keyword == .else
      ? acceptsElse && owner.members.contains(.if)
      : owner.members.contains(keyword) && !(keyword == .section && isInSection) && !isBarred
    if !isAllowed { report(misplaced(keyword, in: isBarred ? container ?? owner : owner)) }
    return isAllowed
  }

  private mutating func add(
    _ member: Declaration, to owner: inout Declaration, isAllowed: Bool, acceptsElse: inout Bool
  ) {
    acceptsElse = (member.keyword == .if || member.keyword == .else) && member.value != nil
    let hasStrayBlock: Bool = member.isDamaged && member.braces == nil && token.kind == .leftBrace
    if isAllowed {
      owner.members.append(member)
      if member.keyword == .use { uses.append((member, blockDepth)) }
    } else {
      owner.isDamaged = true
      noteSkippedNames(in: member.keywordSpan.through(member.span))
    }
    // In `slot a { … }`, the header has reported the `{`, so the block is skipped in silence.
    if hasStrayBlock { skipRestOfEntry(from: token.span.start) }
  }

  private mutating func parseAttribute(of owner: inout Declaration) {
    let start: Int = token.span.start
    var key: Word?
    do throws(Finding) {
      guard token.kind == .name else {
        throw expected(
          "an attribute or a declaration", mayStartLine: true, help: entryHelp(in: owner.keyword))
      }
      let name: Word = takeWord()
      var value: Value?
      if isOnLine(.colon) {
        key = name
        advance()
        value = takesDays(name, of: owner.keyword) ? try parseDays() : try parseValue(for: name)
      }
      guard isAtEntryEnd else {
        throw unfinishedAttribute(name, value: value, in: owner.keyword)
      }
      guard owner.keyword != .if, owner.keyword != .else else {
        key = nil
        throw Finding(
          .syntax, "an attribute cannot stand inside an '\(owner.keyword)'", at: name.span,
          help: "move \(name.text.quoted) into the braces of the form or field that it is for")
      }
      // Room for a usual field at once, where an array would grow three times.
      owner.attributes.reserveCapacity(4)
      owner.attributes.append(Attribute(key: name, value: value))
    } catch {
      report(error)
      // After `{ length: , secure }`, only `length` is unknown. In `{ length: 3 secure }`, the text
      // to skip may hold any attribute, so the whole declaration counts as damaged.
      if let key { owner.attributes.append(Attribute(key: key, value: .malformed(key.span))) }
      if key == nil || !isAtEntryEnd { owner.isDamaged = true }
      skipRestOfEntry(from: start)
    }
  }

  /// Whether a keyword shows that the block before it lacks its `}`. After `field a {`, a `field b`
  /// on the next line does if it is indented no deeper. If deeper, it was put in the wrong place.
  private func showsMissingBrace(_ keyword: Keyword, _ owner: Declaration) -> Bool {
    guard token.startsLine, !owner.keyword.members.contains(keyword) else { return false }
    guard keyword != .else, following.kind != .rightBrace else { return false }
    if keyword.isTopLevel { return keyword != .import }
    return (owner.keyword.members.count <= 1 || owner.keyword == .repeat)
      && indentation(before: token.span.start) <= indentation(before: owner.span.start)
      && !(owner.keyword == .repeat && areOpenBlocksClosed)
  }

  /// Whether the rest of the file has a `}` for every block that is open.
  private var areOpenBlocksClosed: Bool {
    var (rest, next): (Lexer, [Token]) = (lexer, [following])
    var depth: Int = blockDepth
    while depth > 0, case let token = next.popLast() ?? rest.next(), token.kind != .end {
      depth += token.kind == .leftBrace ? 1 : token.kind == .rightBrace ? -1 : 0
    }
    return depth == 0
  }

  private func indentation(before offset: Int) -> Int {
    var start: Int = offset
    while source.byte(at: start - 1).isBlank { start -= 1 }
    return offset - start
  }

  private mutating func reportUnclosed(_ open: Span, of owner: inout Declaration) {
    owner.isDamaged = true
    guard !formHasErrors else { return }
    report(
      Finding(
        .syntax, "the '{' of this \(owner.keyword) is never closed", at: open,
        help: "add a '}' where the \(owner.keyword) ends"))
  }
}
