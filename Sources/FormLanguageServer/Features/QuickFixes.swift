import FormCompiler
import FormDiagnostics
import FormGenerators
import FormModel
import FormSyntax
import FormUtilities

extension Document {
  /// What a client without code-action literals runs to get a fix.
  static let fixCommand: String = "formc.applyFix"

  func quickFixes(for params: Params, client: ClientCapabilities) -> JSON {
    // Kinds form a tree, whose root is the empty one.
    let isWanted: Bool = params.context?.only?.contains { $0 == "quickfix" || $0.isEmpty } ?? true
    guard isWanted, client.takesCodeActionLiterals || client.appliesEdits else { return .array([]) }
    let asked: Span = params.range.map(lines.span) ?? Span(0, source.bytes.count)
    return .array(
      outline.compilation.diagnostics.compactMap { diagnostic in
        let span: Span = diagnostic.location.span
        guard let fix = diagnostic.fix, span.start <= asked.end, asked.start <= span.end else {
          return nil
        }
        return client.takesCodeActionLiterals
          ? action(fix, for: diagnostic, client: client) : command(fix)
      })
  }

  /// The edit of a command. The text may have changed since it was offered, so it is found anew.
  func edit(ofFixCommand argument: Params) throws(Refusal) -> JSON {
    let span: Span? = argument.range.map(lines.span)
    let fixes: [Fix] = outline.compilation.diagnostics.compactMap(\.fix)
    guard let fix = fixes.first(where: { $0.edit.span == span && $0.title == argument.title })
    else {
      throw Refusal(code: .requestFailed, message: "the text has changed; ask for the fix again")
    }
    return workspaceEdit([fix.edit])
  }

  private func action(_ fix: Fix, for diagnostic: Diagnostic, client: ClientCapabilities) -> JSON {
    JSON(omittingNil: [
      "title": fix.title.uppercasingFirst, "kind": "quickfix",
      "isPreferred": client.takesIsPreferred ? fix.isCertain : nil,
      "diagnostics": [json(of: diagnostic, client: client)], "edit": workspaceEdit([fix.edit]),
    ])
  }

  private func command(_ fix: Fix) -> JSON {
    let argument: JSON = [
      "textDocument": ["uri": uri] as JSON, "range": range(fix.edit.span), "title": fix.title,
    ]
    return [
      "title": fix.title.uppercasingFirst, "command": Self.fixCommand, "arguments": [argument],
    ]
  }
}
