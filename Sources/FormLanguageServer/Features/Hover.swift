import FormChecker
import FormGenerators
import FormModel
import FormSyntax
import FormUtilities

extension Document {
  /// The Markdown holds only names and formc's own words, never a spec's labels.
  func hover(at offset: Int, client: ClientCapabilities) -> JSON {
    guard let (span, meaning) = meaning(at: offset), let form = form(at: offset) else {
      return .null
    }
    var paragraphs: [String] = []
    switch meaning {
    case .key(let entry):
      paragraphs = ["`\(entry.key.rawValue)`: \(entry.summary)"]
    case .builtIn(let word, let key):
      paragraphs = Self.describe(word, of: key).map { ["`\(word)`: \($0)"] } ?? []
    case .declared(let keyword, _):
      let name: String = source[span]
      paragraphs = ["\(keyword) `\(name)`"]
      if keyword == .field, let index = form.fields.firstIndex(where: { $0.name == name }) {
        paragraphs += [Self.traits(of: form.fields[index]), Self.returnKey(of: index, in: form)]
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

  static func describe(_ word: String, of key: AttributeKey?) -> String? {
    switch key {
    case .content: ContentType.all.first { $0.name == word }?.availability
    case .keyboard:
      Keyboard(rawValue: word)?.isPad == true
        ? "No Return key on an iPhone. Not on macOS." : "Not on macOS."
    case .allow: RuleCatalogue.all.first { $0.name.rawValue == word }?.explanation.summary
    default: nil
    }
  }

  private static func traits(of field: Field) -> String {
    let traits: [String?] = [
      field.content.map { "content `\($0.name)` (\($0.availability))" },
      "keyboard `\(field.keyboard.rawValue)`\(field.keyboard.isPad ? ", which has no Return key on an iPhone" : "")",
      "capitalization `\(field.capitalization)`",
      "autocorrect \(field.autocorrects ? "on" : "off")",
      field.isSecure ? "secure" : nil, field.isMultiline ? "multiline" : nil,
    ]
    return traits.compactMap { $0.map { "- " + $0 } }.joined(separator: "\n")
  }

  /// Lists what may follow, up to the first field that is live whenever this one is.
  private static func returnKey(of index: Int, in form: Form) -> String {
    let field: Field = form.fields[index]
    let outcomes: [ReturnKey: String] = [
      .submit: "submits the form", .dismiss: "dismisses the keyboard", .stay: "keeps focus",
      .newline: "types a line",
    ]
    if let outcome = outcomes[field.returnKey] { return "Return \(outcome)." }

    var followers: [Item] = []
    if let position = form.order.firstIndex(where: { form.fieldIndices(of: $0).contains(index) }) {
      switch field.next {
      case .following: followers = Array(form.order[(position + 1)...])
      case .position(let target): followers = Array(form.order[target...])
      case .end: break
      }
    }
    let certain: Int? = followers.firstIndex { item in
      guard case .field(let other) = item else { return false }
      return [.always, field.shown, field.live].contains(form.fields[other].live)
    }
    let names: [String] = followers.prefix(certain.map { $0 + 1 } ?? .max).map {
      "`\(form.name(of: $0))`"
    }
    var steps: [String] =
      field.repeatIndex == nil || field.isSkipped ? [] : ["moves on through the rows"]
    if let group = field.repeatIndex, form.repeats[group].grows {
      steps.append("adds a row while there is room")
    }
    if !names.isEmpty {
      steps.append(
        "goes to " + (names.count > 1 ? "the first live one of " : "")
          + names.listed(with: "and", atMost: 8))
    }
    if certain == nil { steps.append(outcomes[form.end == .submit ? .submit : .dismiss] ?? "") }
    return "Return \(steps.joined(separator: ", or else "))."
  }
}
