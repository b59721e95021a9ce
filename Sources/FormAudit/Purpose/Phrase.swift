import FormModel

/// A label, a key of a catalog or the name of a variable, read for the noun that it asks for.
struct Phrase {
  /// What follows one of these only qualifies the noun: "Link to your profile".
  private static let prepositions: Set<String> = [
    "to", "for", "of", "in", "from", "with", "on", "at", "by", "after", "before", "per", "if", "as",
  ]
  private static let asides: Set<String> = [
    "optional", "required", "here", "again", "confirmation", "confirm",
  ]
  /// In code these name the text or its view, and not what is asked for: `urlFieldTitle`.
  private static let codeWords: Set<String> = [
    "text", "string", "str", "input", "field", "textfield", "value", "binding", "draft", "temp",
    "placeholder", "holder", "place", "localized", "capitalized", "entry", "internal", "view",
    "row",
  ]
  private static let keyWords: Set<String> = ["title", "label", "hint", "prompt", "header", "key"]

  let text: String
  /// Whether it stands for a text that is looked up.
  let isKey: Bool
  private(set) var purpose: Purpose?

  /// Whether it names a purpose or gives an example.
  var isTelling: Bool { purpose != nil || Vocabulary.purpose(ofExample: text) != nil }
  var isSearch: Bool { purpose?.kind == .search || text.hasWord(among: ["search"]) }

  init(_ title: Observed<String>) {
    text = title.wording
    isKey = title.value == nil || text.looksLikeKey
    if title.value != nil,
      Vocabulary.purpose(ofExample: text) != nil || text.lowercased().hasPrefix("e.g")
    {
      purpose = nil
    } else if isKey {
      // Of `t("sign_in.email", comment: "…")`, only the key counts. An interpolation is no key.
      let key: String = text.firstLiteral ?? text
      let isSentence: Bool = key != text && key.contains(" ")
      purpose =
        isSentence
        ? Self.purpose(ofSentence: key) : Self.purpose(ofCode: key.words, dropping: Self.keyWords)
    } else {
      purpose = Self.purpose(ofSentence: text)
    }
    // A variable such as `item.name` holds the title, and does not say what is asked for.
    if title.value == nil, text.first?.isLowercase == true, !text.contains("\""),
      purpose?.kind == .prose
    {
      purpose = nil
    }
  }

  init(name: String) {
    (text, isKey) = (name, true)
    var words: [String] = Array(name.words.prefix { !["in", "to", "for", "per"].contains($0) })
    // In code, an `amountProxy` stands in for an amount.
    if words.count > 1, words.last == "proxy", Vocabulary.purpose(ofPhrase: words.dropLast()) != nil
    {
      words.removeLast()
    }
    let found: Purpose? = Self.purpose(ofCode: words, dropping: [])
    // `instanceName` may hold a host as well as a title.
    purpose = found?.kind == .prose && words.last == "name" ? nil : found
  }

  private static func purpose(ofCode all: [String], dropping more: Set<String>) -> Purpose? {
    var words: [String] = all
    while let last = words.last,
      codeWords.contains(last) || asides.contains(last) || more.contains(last)
    {
      // "apiKey" is a noun, and "emailKey" the key of one.
      if last == "key", let noun = Vocabulary.purpose(ofPhrase: words), noun.kind == .secret {
        break
      }
      words.removeLast()
    }
    return purpose(ofAlternatives: words)
  }

  private static func purpose(ofSentence sentence: String) -> Purpose? {
    let main: String = sentence.prefix { !"([:?\\".contains($0) }
      .split(whereSeparator: { $0 == "/" || $0 == "," }).joined(separator: " or ")
    let words: [String] = main.words.filter { !asides.contains($0) }
    if words.starts(with: ["number", "of"]) { return Purpose(.wholeNumber) }
    return purpose(
      ofAlternatives: words.prefix(1) + words.dropFirst().prefix { !prepositions.contains($0) })
  }

  /// "Email or username" takes both, and so only what is true of both holds.
  private static func purpose(ofAlternatives words: [String]) -> Purpose? {
    let all: [Purpose?] = words.split(separator: "or").map {
      Vocabulary.purpose(ofPhrase: Array($0))
    }
    guard let first = all.first, !all.allSatisfy({ $0 == first }) else { return all.first ?? nil }
    let kinds: Set<Purpose.Kind> = Set(all.compactMap { $0?.kind })
    // The name in "IP address or name" is a host's.
    if kinds == [.host, .prose], words.last == "name" { return Purpose(.host) }
    if kinds.contains(where: \.isWords) { return Purpose(.prose) }
    if kinds.contains(.email) { return Purpose(.username, keyboard: .emailAddress) }
    // In "feed or site URL" both share the noun.
    if kinds == [.url], all.last != .some(nil), words.dropLast().last != "or" {
      return Purpose(.url)
    }
    if !all.contains(nil), kinds.isSubset(of: [.host, .url]) { return Purpose(.host) }
    return kinds.contains(where: \.isIdentifier) ? Purpose(.code) : nil
  }
}
