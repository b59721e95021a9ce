import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum UnusedInput: Rule {
  static let name: RuleName = .unusedInput
  static let explanation: Explanation = Explanation(
    summary: "No condition reads an input.",
    details: """
      The app passes a value that changes nothing. Often an `if` is missing, so Return goes to a \
      field that the app has hidden.
      """,
    broken: """
      form Account {
        input isNew
        field email
        field phone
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

  static func check(_ context: RuleContext) {
    let resolved: ResolvedForm = context.resolved
    guard !resolved.controls.isEmpty, resolved.isComplete, resolved.areConditionsCertain,
      context.origins.allSatisfy({ $0.attributes.isCertain(.enabled, .autofocus) })
    else { return }
    for (control, origin) in zip(resolved.form.controls, resolved.controls)
    where control.kind == .input && origin.isUnique && !resolved.readNames.contains(control.name) {
      context.report(name, on: nil) {
        Finding(
          name, "no condition reads \(control.name.quoted)", at: origin.name,
          help: "use it in an 'if', an 'enabled' or an 'autofocus', or remove it")
      }
    }
  }
}
