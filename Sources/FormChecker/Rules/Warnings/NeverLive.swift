import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum NeverLive: Rule {
  static let name: RuleName = .neverLive
  static let explanation: Explanation = Explanation(
    summary: "A field is shown and enabled in no state.",
    details: """
      Nobody can ever type in it, because the conditions around it contradict each other.
      """,
    broken: """
      form Account {
        input isNew
        field email
        if isNew {
          field code { enabled: !isNew }
        }
      }
      """,
    mended: """
      form Account {
        input isNew
        field email
        if isNew {
          field code
        }
      }
      """)

  static func check(_ context: RuleContext) {
    for index in context.conditionalFields {
      let field: Field = context.fields[index]
      guard context.origins[index].isLiveCertain, !context.states.live[index].isPossible,
        !context.isOverBudget
      else { continue }
      context.report(name, on: index) {
        let hasNoRows: Bool =
          field.repeatIndex.map { context.resolved.form.repeats[$0].maximumRows == 0 } ?? false
        let isShown: Bool = !hasNoRows && context.states.space.formula(for: field.shown).isPossible
        let cause: String =
          hasNoRows ? "its repeat's 'rows'" : isShown ? "its 'enabled'" : "the conditions around it"
        return Finding(
          name, "\(field.name.quoted) is never \(isShown ? "enabled while it is shown" : "shown")",
          at: context.origins[index].name, help: "correct \(cause), or remove the field")
      }
    }
  }
}
