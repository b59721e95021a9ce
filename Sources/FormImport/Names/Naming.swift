import FormAudit
import FormChecker
import FormModel
import FormSyntax

// Names from Swift and from labels. They are wishes: a ``NameTable`` has the last word.
extension String {
  /// More words make no better name.
  private static let mostWords: Int = 5
  /// These only convert the step before them, as in `link.absoluteString`.
  private static let conversions: Set<String> = [
    "rawValue", "stringValue", "absoluteString", "bound", "orEmpty",
  ]
  /// These say little without the step before them, as in `email.isEmpty`.
  private static let vagueSteps: Set<String> = [
    "isEmpty", "isNotEmpty", "count", "contains", "first", "text", "value",
  ]
  private static let vagueNames: Set<String> = [
    "value", "text", "string", "input", "binding", "field", "selection", "isOn",
  ]
  private static let vagueViews: Set<String> = [
    "", "View", "Root", "Content", "Main", "Form", "Body", "Container", "Views", "Sources", "UI",
  ]
  private static let signs: [Substring: String] = [
    "==": "is", "!=": "isNot", "<": "below", ">": "above", "<=": "atMost", ">=": "atLeast",
    "\"\"": "empty",
  ]

  /// `LoginView` and `LoginScreen` give `Login`. Nil if any view could have the name.
  var asFormName: String? {
    let suffix: String? = ["View", "Screen"].first(where: hasSuffix)
    let stem = String(dropLast(suffix?.count ?? 0))
    guard !Self.vagueViews.contains(stem), Lexer.isName(stem) else { return nil }
    return HidesType.applies(to: stem) ? stem + "Entry" : stem
  }

  /// "E-mail address:" gives `eMailAddress`, and "URL" `url`. Nil if it starts with no letter.
  var asName: String? {
    let words: [String] = split { !$0.isLetter && !$0.isNumber }
      .flatMap { String($0).asLabel.split(separator: " ") }.prefix(Self.mostWords).map(String.init)
    guard let first = words.first else { return nil }
    let name: String = first.lowercased() + words.dropFirst().map(\.uppercasingFirst).joined()
    return Lexer.isName(name) ? name : nil
  }

  /// The properties of a path, without what stands in brackets: `rows` and `name` for `rows[i].name`.
  private var properties: [String] {
    var depth: Int = 0
    let outside: String = filter { character in
      if "([".contains(character) { depth += 1 }
      defer { if ")]".contains(character) { depth -= 1 } }
      return depth == 0
    }
    return outside.steps.filter(Lexer.isName)
  }

  /// The path that a binding edits: `item` and `name` for `item.name.map(trim)` or `item.name ?? ""`.
  var editedPath: [String] {
    let path: Substring = prefix { $0 != "(" && $0 != " " }
    let steps: [String] = String(path).properties
    let isCall: Bool = dropFirst(path.count).first == "("
    return steps.dropLast(isCall ? 1 : 0).filter {
      !Self.conversions.contains($0) && Bool($0) == nil
    }
  }

  /// Whether it could be the name of any field, as `value` and `text2` could.
  var isVagueName: Bool { Self.vagueNames.contains(filter(\.isLetter)) }

  /// `server` for `L10n.Login.server`, and `serverURL` for `t("login.server_url")`.
  var nameOfKey: String? {
    guard let key = firstLiteral else { return editedPath.last }
    return key.lastStep.asName
  }

  /// For a test: `isNew` from `model.isNew`, `tagsCountAbove3` from `post.tags.count > 3`. The second
  /// name keeps one more step of each path.
  var testNames: [String?] {
    [0, 1].map { extra in
      let parts: [String] = split(separator: " ").flatMap { token -> [String] in
        if let sign = Self.signs[token] { return [sign] }
        let steps: [String] = String(token).properties
        guard let last = steps.last else { return [String(token)] }
        let isVague: Bool = Self.vagueSteps.contains(last) || Self.conversions.contains(last)
        return steps.suffix(extra + (isVague ? 2 : 1))
      }
      return parts.count == 1 && Lexer.isName(parts[0])
        ? parts[0] : parts.joined(separator: " ").asName
    }
  }
}

extension [String] {
  /// `name`, and then `itemName`, for the path `item.name`.
  var lastNames: [String] {
    suffix(1) + (count > 1 ? [suffix(2).joined(separator: ".").joinedPath] : [])
  }
}
