import FormDiagnostics
import FormSyntax
import FormUtilities

package enum DuplicateName: Rule {
  package static let name: RuleName = .duplicateName
  package static let explanation = Explanation(
    summary: "A name or an option stands twice, or two names give one Swift type.",
    details: """
      Fields, toggles, dates, pickers, inputs and repeats share one namespace in a form, and each \
      becomes a Swift name. Forms must differ by more than letter case, within a file and within \
      one `gen`. Alternatives that should share a focus case keep their own names and say `focus:`.
      """,
    broken: """
      form Shipping {
        field street
        field street
      }
      """,
    mended: """
      form Shipping {
        field street
        field city
      }
      """)

  static func finding(_ word: Word, keyword: Keyword, earlier: Span) -> Finding {
    Finding(
      name, "\(word.text.quoted) is declared twice", at: word.span,
      notes: [Finding.Note("the first \(keyword) of that name is here", at: earlier)],
      help: "rename or remove one of them")
  }

  static func finding(type: String, from one: Word, and other: Word) -> Finding {
    let (earlier, later): (Word, Word) =
      one.span.start < other.span.start ? (one, other) : (other, one)
    return Finding(
      name,
      "\(later.text.quoted) and \(earlier.text.quoted) both give the Swift name \(type.quoted)",
      at: later.span,
      notes: [Finding.Note("\(earlier.text.quoted) is declared here", at: earlier.span)],
      help: "rename one of them")
  }

  package static func finding(form: Word, earlier: Word) -> Finding {
    Finding(
      name, "there is already a form named \(earlier.text.quoted)", at: form.span,
      notes: [Finding.Note("the first is here", at: earlier.span)],
      help: "rename one of them; letter case does not tell forms apart")
  }
}
