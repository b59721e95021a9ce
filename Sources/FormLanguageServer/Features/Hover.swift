import FormChecker
import FormGenerators
import FormModel
import FormSyntax
import FormUtilities

extension Document {
  /// The Markdown holds only names and formc's own words, never a spec's labels.
  func hover(at offset: Int, client: ClientCapabilities) -> JSON {
    guard let (span, meaning) = meaning(at: offset), let resolved = resolvedForm(at: offset) else {
      return .null
    }
    var paragraphs: [String] = []
    switch meaning {
    case .key(let entry):
      paragraphs = ["`\(entry.key)`: \(entry.summary)"]
    case .builtIn(let word, let entry):
      paragraphs = Self.describe(word, of: entry?.key).map { ["`\(word)`: \($0)"] } ?? []
    case .declared(let keyword, let declared):
      let name: String = source[span]
      paragraphs = ["\(keyword) `\(name)`"]
      if let id = resolved.form.fields.firstIndex(where: { $0.nameSpan == declared }) {
        paragraphs.append(Self.traits(of: resolved.form.fields[id]))
        paragraphs += Self.returnKey(of: id, in: resolved).map { [$0] } ?? []
      }
    case .typeName: break
    }
    guard !paragraphs.isEmpty else { return .null }
    let markdown: String = paragraphs.joined(separator: "\n\n")
    let contents: JSON =
      client.prefersMarkdownHover
      ? ["kind": "markdown", "value": markdown]
      : ["kind": "plaintext", "value": Self.plainText(markdown)]
    return ["contents": contents, "range": range(span)]
  }

  /// Backticks are the only markup in formc's own words.
  static func plainText(_ markdown: String) -> String {
    markdown.filter { $0 != "`" }
  }

  static func describe(_ word: String, of key: String?) -> String? {
    switch key {
    case "content": ContentType.all.first { $0.name == word }?.availability
    case "keyboard":
      Keyboard(rawValue: word)?.isPad == true
        ? "No Return key on an iPhone. Not on macOS." : "Not on macOS."
    case "allow": RuleCatalogue.all.first { $0.name.rawValue == word }?.explanation.summary
    default: nil
    }
  }

  private static func traits(of field: Model.Field) -> String {
    let traits: [String?] = [
      field.content.map { "content `\($0.name)` (\($0.availability))" },
      "keyboard `\(field.keyboard.rawValue)`\(field.keyboard.isPad ? ", which has no Return key on an iPhone" : "")",
      "capitalization `\(field.capitalization)`",
      "autocorrect \(field.autocorrects ? "on" : "off")",
      field.isSecure ? "secure" : nil, field.isMultiline ? "multiline" : nil,
    ]
    return traits.compactMap { $0.map { "- " + $0 } }.joined(separator: "\n")
  }

  func resolvedForm(at offset: Int) -> ResolvedForm? {
    zip(outline.forms, outline.annotations.forms).reversed().first {
      $0.0.tree.span.start <= offset
    }?.1
  }

  /// All that Return does in some state. Nil where the checker cannot say.
  private static func returnKey(of id: Model.Field.ID, in resolved: ResolvedForm) -> String? {
    let form: Model.Form = resolved.form
    let (submits, dismisses): (String, String) = ("submits the form", "dismisses the keyboard")
    switch form.fields[id].$returnKey.valid {
    case nil: return nil
    case .submit: return "Return \(submits)."
    case .dismiss: return "Return \(dismisses)."
    case .stay: return "Return keeps focus."
    case .newline: return "Return types a line."
    case .next: break
    }
    guard let outcomes = ReturnOutcomes(of: id, in: resolved) else { return nil }
    let names: [String] = outcomes.successors.map { "`\(form.name(of: $0))`" }
    let among: String = names.count > 1 ? "the first live one of " : ""
    let steps: [String] = [
      outcomes.movesWithinRows ? "moves on through the rows" : nil,
      outcomes.addsRow ? "adds a row while there is room" : nil,
      names.isEmpty ? nil : "goes to \(among)\(names.listed(with: "and", atMost: 8))",
      outcomes.endsChain ? (form.end == .submit ? submits : dismisses) : nil,
    ].compactMap { $0 }
    return steps.isEmpty ? "It is never live." : "Return \(steps.joined(separator: ", or else "))."
  }
}
