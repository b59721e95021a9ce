import FormDiagnostics
import FormSyntax
import FormUtilities

enum UnknownName: Rule {
  static let name: RuleName = .unknownName
  static let explanation = Explanation(
    summary: "A name is not declared in the form, or is not something that a condition can read.",
    details: """
      Conditions read inputs, toggles and pickers. For anything else that the app knows, such as \
      whether a field is empty, declare an `input` and pass it in.
      """,
    broken: """
      form Account {
        field email
        if isNew {
          field phone
        }
      }
      """,
    mended: """
      form Account {
        input isNew
        field email
        if isNew {
          field phone
        }
      }
      """)

  static func finding(
    _ word: Word, wanted: [Keyword], candidates: [String], isUnreadInput: (String) -> Bool
  ) -> Finding {
    let message: String =
      "there is no \(wanted.map(\.rawValue).listed(with: "or")) named \(word.text.quoted)"
    guard !word.text.contains(".") else {
      let help: String =
        wanted == Symbol.readable
        ? Parser.computedConditionHelp : "write the name as it is declared, without dots"
      return Finding(name, message, at: word.span, help: help)
    }
    let suggestions = Suggestions(for: word.text, among: candidates)
    let declare: String =
      "declare it with \("\(wanted[0]) \(word.text)".quoted), or correct the name"
    // Any name may be one that is yet to be declared: `hasDiary` beside `hasDairy`. But an input
    // that nothing reads is a fault too, and two swapped letters explain both.
    let fix: Fix? = suggestions.fix(replacing: word.text, at: word.span) { slip, meant in
      slip == .letterCase || (slip == .swappedLetters && isUnreadInput(meant))
    }
    return Finding(name, message, at: word.span, help: suggestions.question ?? declare, fix: fix)
  }

  static func finding(unreadable word: Word, symbol: Symbol) -> Finding {
    Finding(
      name, "a condition cannot read the \(symbol.keyword) \(word.text.quoted)", at: word.span,
      notes: [Finding.Note("it is declared here", at: symbol.name.span)],
      help: "conditions read inputs, toggles and pickers; let the app pass an 'input'")
  }
}
