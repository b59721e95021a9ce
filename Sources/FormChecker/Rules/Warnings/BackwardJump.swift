import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum BackwardJump: Rule {
  static let name: RuleName = .backwardJump
  static let explanation: Explanation = Explanation(
    summary: "`next` names a field that is earlier in the order.",
    details: """
      Focus jumps up the screen, most often because fields changed places and their links did not. \
      For a layout in columns, give the form an `order`.
      """,
    broken: """
      form Meal {
        field carbs { next: protein }
        field fat { next: dose }
        field protein { next: fat }
        field dose
      }
      """,
    mended: """
      form Meal {
        field carbs
        field fat
        field protein
        field dose
      }
      """)

  static func check(_ context: RuleContext) {
    guard !context.hasCycle, context.resolved.isOrderCertain else { return }
    let form: Form = context.resolved.form
    for case (let position, .field(let field)) in form.order.enumerated() {
      guard case .position(let target) = context.fields[field].next, target < position else {
        continue
      }
      context.report(name, on: field) {
        let earlier: Item = form.order[target]
        return Finding(
          name,
          "\(context.fields[field].name.quoted) leads back to \(form.name(of: earlier).quoted)",
          at: context.origins[field].span(of: .next),
          notes: [
            Finding.Note(
              "it comes earlier in the order", at: context.resolved.origin(of: earlier).name)
          ],
          help:
            "remove the links to follow the screen, or state the sequence with the form's 'order'")
      }
    }
  }
}
