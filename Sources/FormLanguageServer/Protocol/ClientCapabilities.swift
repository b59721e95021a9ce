/// What the client said in `initialize` that it can handle. The defaults are the protocol's.
struct ClientCapabilities {
  /// The kinds of symbols and of completions that every client knows: those of the first protocol.
  private static let firstKinds: Set<Int> = Set(1...18)

  private(set) var prefersMarkdownHover: Bool = false
  private(set) var takesRelatedInformation: Bool = false
  private(set) var takesCodeActionLiterals: Bool = false
  private(set) var takesIsPreferred: Bool = false
  private(set) var takesNestedSymbols: Bool = false
  private(set) var preparesRenames: Bool = false
  private(set) var appliesEdits: Bool = false
  private(set) var symbolKinds: Set<Int> = firstKinds
  private(set) var completionKinds: Set<Int> = firstKinds
  /// The legend: those of formc's token types that the client knows.
  private(set) var tokenTypes: [TokenType] = TokenType.allCases
}

extension ClientCapabilities: Decodable {
  /// Reads each capability by itself, so that one of the wrong shape costs no other.
  init(from decoder: any Decoder) {
    func setting<Value: Decodable>(_ path: String) -> Value? {
      decoder.value(at: "textDocument." + path)
    }
    let formats: [String] = setting("hover.contentFormat") ?? []
    prefersMarkdownHover = formats.first(where: ["markdown", "plaintext"].contains) == "markdown"
    takesRelatedInformation = setting("publishDiagnostics.relatedInformation") ?? false
    let literals: AnyValue? = setting("codeAction.codeActionLiteralSupport")
    takesCodeActionLiterals = literals != nil
    takesIsPreferred = setting("codeAction.isPreferredSupport") ?? false
    takesNestedSymbols = setting("documentSymbol.hierarchicalDocumentSymbolSupport") ?? false
    preparesRenames = setting("rename.prepareSupport") ?? false
    appliesEdits = decoder.value(at: "workspace.applyEdit") ?? false
    symbolKinds = setting("documentSymbol.symbolKind.valueSet") ?? Self.firstKinds
    completionKinds = setting("completion.completionItemKind.valueSet") ?? Self.firstKinds
    if let known: [String] = setting("semanticTokens.tokenTypes") {
      tokenTypes.removeAll { !known.contains("\($0)") }
    }
  }
}

/// Decodes from any JSON, for a capability whose presence is all that matters.
private struct AnyValue: Decodable {
  init(from decoder: any Decoder) {}
}

private struct Key: CodingKey {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }
}

extension Decoder {
  /// The value at a path such as `workspace.applyEdit`. Nil if it is missing or of another type.
  func value<Value: Decodable>(at path: String) -> Value? {
    let keys: [Key] = path.split(separator: ".").map { Key(stringValue: String($0)) }
    var object: KeyedDecodingContainer<Key>? = try? container(keyedBy: Key.self)
    for key in keys.dropLast() {
      object = try? object?.nestedContainer(keyedBy: Key.self, forKey: key)
    }
    return keys.last.flatMap { try? object?.decodeIfPresent(Value.self, forKey: $0) }
  }
}
