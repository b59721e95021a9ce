import FormGenerators
import FormUtilities

/// The requests about a document that the server answers.
enum Feature: String {
  case completion = "textDocument/completion"
  case hover = "textDocument/hover"
  case definition = "textDocument/definition"
  case references = "textDocument/references"
  case prepareRename = "textDocument/prepareRename"
  case rename = "textDocument/rename"
  case codeAction = "textDocument/codeAction"
  case documentSymbol = "textDocument/documentSymbol"
  case foldingRange = "textDocument/foldingRange"
  case formatting = "textDocument/formatting"
  case semanticTokens = "textDocument/semanticTokens/full"

  func answer(_ params: Params, about document: Document, client: ClientCapabilities)
    throws(Refusal) -> JSON
  {
    switch self {
    case .completion: document.completions(at: try document.offset(in: params), client: client)
    case .hover: document.hover(at: try document.offset(in: params), client: client)
    case .definition: document.definition(at: try document.offset(in: params))
    case .references:
      document.references(
        at: try document.offset(in: params),
        includesDeclaration: params.context?.includeDeclaration ?? true)
    case .prepareRename: try document.renamableRange(at: try document.offset(in: params))
    case .rename: try document.rename(at: try document.offset(in: params), to: params.newName)
    case .codeAction: document.quickFixes(for: params, client: client)
    case .documentSymbol: document.symbols(for: client)
    case .foldingRange: document.foldingRanges
    case .formatting: document.formatting
    case .semanticTokens: document.semanticTokens(for: client)
    }
  }

  /// What the server offers. Options for renames and code actions may be sent only to a client
  /// that says it understands them.
  static func capabilities(for client: ClientCapabilities) -> JSON {
    let legend: JSON = [
      "tokenTypes": client.tokenTypes.map { "\($0)" }, "tokenModifiers": JSON.array([]),
    ]
    let rename: JSON = client.preparesRenames ? ["prepareProvider": true] : .bool(true)
    let actions: JSON =
      client.takesCodeActionLiterals ? ["codeActionKinds": ["quickfix"]] : .bool(true)
    let commands: JSON? =
      client.appliesEdits && !client.takesCodeActionLiterals
      ? ["commands": [Document.fixCommand]] : nil
    return JSON(omittingNil: [
      "positionEncoding": "utf-16",
      "textDocumentSync": ["openClose": true, "change": 2] as JSON,
      "completionProvider": ["triggerCharacters": [":", ".", "["]] as JSON,
      "hoverProvider": true,
      "definitionProvider": true,
      "referencesProvider": true,
      "renameProvider": rename,
      "codeActionProvider": actions,
      "executeCommandProvider": commands,
      "documentSymbolProvider": true,
      "foldingRangeProvider": true,
      "documentFormattingProvider": true,
      "semanticTokensProvider": ["legend": legend, "full": true] as JSON,
    ])
  }
}
