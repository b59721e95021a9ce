import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum NoWayOn: Rule {
  static let name: RuleName = .noWayOn
  static let explanation: Explanation = Explanation(
    summary: "The form has `toolbar: none`, and a field's keyboard has no key that leaves it.",
    details: """
      The number, decimal and phone pads have no Return key on an iPhone, and in a multiline field \
      Return types a line. People are left with a keyboard that covers the rest of the form. \
      If a button stays in view, or the app moves on by itself, say `allow: noWayOn`.
      """,
    broken: """
      form Unlock {
        toolbar: none
        field pin { keyboard: numberPad }
      }
      """,
    mended: """
      form Unlock {
        field pin { keyboard: numberPad }
      }
      """)

  static func check(_ context: RuleContext) {
    guard context.resolved.form.toolbar == .none else { return }
    for (index, field) in context.fields.enumerated() where field.needsBar {
      let origin: Origin = context.origins[index]
      let isPad: Bool = field.keyboard.isPad
      guard
        isPad
          ? origin.attributes.isCertain(.keyboard, .range)
          : origin.attributes.isCertain(.return, .submit)
      else { continue }
      context.report(name, on: index) {
        let cause: String =
          isPad ? "its \(field.keyboard.rawValue) has no Return key" : "Return types a line"
        return Finding(
          name, "there is no way on from \(field.name.quoted): \(cause), and the form has no bar",
          at: origin.span(of: isPad ? .keyboard : .multiline),
          notes: [
            Finding.Note(
              "the bar is turned off here", at: context.resolved.origin.span(of: .toolbar))
          ],
          help:
            "remove 'toolbar: none', or say 'toolbar: custom' if the app draws its own bar; if a button or the app itself moves on, say 'allow: noWayOn'"
        )
      }
    }
  }
}
