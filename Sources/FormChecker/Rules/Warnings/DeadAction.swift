import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum DeadAction: Rule {
  static let name: RuleName = .deadAction
  static let explanation: Explanation = Explanation(
    summary: "A Return key says Go, Send, Join, Route or Search, and in some state only dismisses.",
    details: """
      People press the key, the keyboard goes away, and the app is never told. `return: submit` \
      calls the app, and `return: stay` leaves the key to it.
      """,
    broken: """
      form Invite {
        field token { submit: join, return: dismiss }
      }
      """,
    mended: """
      form Invite {
        field token { submit: join, return: submit }
      }
      """)

  static func check(_ context: RuleContext) {
    let endsByDismissing: Bool =
      context.resolved.form.end == .dismiss && context.resolved.origin.attributes.isCertain(.end)
    for index in context.fields.indices {
      guard let label = context.fields[index].submit, label.isFinal, label != .done else {
        continue
      }
      let field: Field = context.fields[index]
      let dismisses: Bool = field.returnKey == .dismiss
      guard dismisses || (field.returnKey == .next && endsByDismissing),
        context.canJudgeReturn(of: index)
      else { continue }
      let failing: Formula =
        dismisses ? context.states.live[index] : context.states.endingChain(index)
      context.report(name, on: index, in: failing) { state in
        let cure: String = dismisses ? "say 'return: submit'" : "remove the form's 'end: dismiss'"
        return Finding(
          name,
          "\(field.name.quoted) says '\(label.rawValue)', but Return only dismisses the keyboard\(state.clause)",
          at: context.origins[index].span(of: .submit),
          help: "\(cure) so that the key calls the app, or say 'submit: done'")
      }
    }
  }
}
