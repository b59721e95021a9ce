import FormDiagnostics
import FormSyntax
import FormUtilities

enum UnknownAttribute: Rule {
  static let name: RuleName = .unknownAttribute
  static let explanation: Explanation = Explanation(
    summary: "A key does not exist, or not on this kind of declaration.",
    details: """
      If formc passed over the key, the form would quietly lack what the spec seems to ask for.
      """,
    broken: """
      form Login {
        field email { keybaord: emailAddress }
      }
      """,
    mended: """
      form Login {
        field email { keyboard: emailAddress }
      }
      """)

  /// Returns the keys that may have been meant.
  static func report(
    _ key: Word, value: Value?, on owner: Keyword, isDeclared: Bool, log: FindingLog
  )
    -> [AttributeKey]
  {
    var meant: [AttributeKey] = []
    // Its value has been reported already, and one message for an entry is enough.
    if case .malformed = value { return AttributeKey.allCases }
    log.report(name) {
      let keys: [AttributeKey] = AttributeTable.entries(on: owner).map(\.key)
      let message: String = "\(key.text.quoted) is not an attribute of '\(owner)'"
      if let cure = ForeignKeys.cure(for: key.text, on: owner) {
        return Finding(name, message, at: key.span, help: cure)
      }
      if let known = AttributeTable.key(spelled: key.text) {
        let owners: [Keyword] = AttributeTable.entries.filter { $0.key == known }.flatMap(\.owners)
        let places: String = owners.map(\.rawValue.quoted).listed(with: "or")
        return Finding(name, message, at: key.span, help: "it belongs in the braces of \(places)")
      }
      var suggestions: Suggestions = Suggestions(for: key.text, among: keys.map(\.rawValue))
      if suggestions.closest.isEmpty {
        suggestions = Suggestions(for: key.text, among: keys.flatMap(\.aliases))
      }
      meant = suggestions.closest.compactMap(AttributeTable.key)
      var all: String = keys.map(\.rawValue).listed(with: "and", atMost: .max)
      if value == nil, owner == .form {
        all += "; a list of several names needs brackets"
      }
      if value == nil, owner == .picker {
        all += "; an option is written: option \(key.text)"
      }
      // A bare word may be an option or a list element that has lost its keyword or its brackets.
      let mayBeName: Bool = value == nil && (owner == .picker || isDeclared)
      return Finding(
        name, message, at: key.span,
        help: suggestions.question ?? "'\(owner)' takes \(all)",
        fix: suggestions.fix(replacing: key.text, at: key.span) { _, _ in !mayBeName })
    }
    return meant
  }
}
