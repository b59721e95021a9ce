import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  /// Finds what a name stands for. Nil means that the cause has been reported, here or before.
  func lookUp(_ word: Word, suggesting keywords: [Keyword], or words: [String] = []) -> Symbol? {
    guard let symbol = symbols[word.text] else {
      guard !skippedNames.contains(word.text) else { return nil }
      log.report(.unknownName) {
        let candidates: [String] = symbols.values
          .filter { keywords.contains($0.keyword) }
          .sorted { $0.name.span.start < $1.name.span.start }
          .map(\.name.text)
        return UnknownName.finding(
          word, wanted: keywords, candidates: candidates + words, isUnreadInput: isUnreadInput)
      }
      return nil
    }
    annotations?.record(word.span, as: .declared(symbol.keyword, at: symbol.name.span))
    return symbol.isValid ? symbol : nil
  }

  func resolveOption(_ word: Word, of symbol: Symbol) -> String? {
    if let span = symbol.options[word.text] {
      annotations?.record(word.span, as: .declared(.option, at: span))
      return word.text
    }
    guard symbol.isValid, !skippedNames.contains(word.text) else { return nil }
    log.report(.unknownValue) { UnknownValue.finding(option: word, of: symbol) }
    return nil
  }

  /// Whether a name is an input that stands nowhere in the form but in its declaration.
  private func isUnreadInput(_ name: String) -> Bool {
    guard symbols[name]?.keyword == .input else { return false }
    let text: SourceText = source.copy(of: formSpan)
    var lexer = Lexer(text)
    var count: Int = 0
    while count < 2, case let token = lexer.next(), token.kind != .end {
      if token.kind == .name, text[token.span] == name { count += 1 }
    }
    return count == 1
  }

  /// Whether a word is a built-in one. A declared name in another letter case beats it.
  func isBuiltIn(_ clean: String, _ word: Word) -> Bool {
    guard word.text == clean || (symbols[word.text] == nil && word.text.lowercased() == clean)
    else { return false }
    annotations?.record(word.span, as: .builtIn(clean, of: nil))
    return true
  }
}
