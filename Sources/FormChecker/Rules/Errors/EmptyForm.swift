import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum EmptyForm: Rule {
  static let name: RuleName = .emptyForm
  static let explanation = Explanation(
    summary: "A form or a repeat has no field, or a picker or an input's list has no option.",
    details: """
      There would be nothing to focus or to choose. A screen of toggles alone has no keyboard to \
      manage, and needs no spec.
      """,
    broken: """
      form Alerts {
        toggle byMail
      }
      """,
    mended: """
      form Alerts {
        toggle byMail
        field email { enabled: byMail }
      }
      """)

  static func check(_ context: RuleContext) {
    let form: Model.Form = context.form
    guard context.resolved.isComplete else { return }
    func report(_ owner: String, at span: Span) {
      context.report(name, on: nil) {
        Finding(name, "\(owner.quoted) has no field", at: span, help: "add one, as in: field email")
      }
    }
    for list in form.repeats where list.fields.isEmpty { report(list.name, at: list.nameSpan) }
    if form.fields.isEmpty, form.repeats.isEmpty { report(form.name, at: form.nameSpan) }
  }

  static func finding(withoutOptions symbol: Symbol) -> Finding {
    Finding(
      name, "\(symbol.name.text.quoted) has no option", at: symbol.name.span,
      help: symbol.keyword == .picker
        ? "add one, as in: option small" : "list its options, or drop the list to make it a Bool")
  }
}
