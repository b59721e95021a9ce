import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum EmptyForm: Rule {
  static let name: RuleName = .emptyForm
  static let explanation: Explanation = Explanation(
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
    let resolved: ResolvedForm = context.resolved
    guard resolved.isComplete else { return }
    func report(_ owner: String, at span: Span) {
      context.report(name, on: nil) {
        Finding(name, "\(owner.quoted) has no field", at: span, help: "add one, as in: field email")
      }
    }
    for (group, origin) in zip(resolved.form.repeats, resolved.repeats) where group.fields.isEmpty {
      report(group.name, at: origin.name)
    }
    if context.fields.isEmpty, resolved.repeats.isEmpty {
      report(resolved.form.name, at: resolved.origin.name)
    }
  }

  static func finding(withoutOptions symbol: Symbol) -> Finding {
    Finding(
      name, "\(symbol.name.text.quoted) has no option", at: symbol.name.span,
      help: symbol.keyword == .picker
        ? "add one, as in: option small" : "list its options, or drop the list to make it a Bool")
  }
}
