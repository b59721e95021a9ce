import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum BackwardJump: Rule {
  static let name: RuleName = .backwardJump
  static let explanation = Explanation(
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
    guard context.hasLinks, !context.hasCycle, context.form.$order.isValid else { return }
    let form: Model.Form = context.form
    for (position, target) in form.targets.enumerated() where target < position {
      guard case .field(let field) = form.order[position] else { continue }
      context.report(name, on: field) {
        let earlier: Model.Item = form.order[target]
        return Finding(
          name,
          "\(context.fields[field].name.quoted) leads back to \(form.name(of: earlier).quoted)",
          at: context.fields[field].span(of: \.$next),
          notes: [
            Finding.Note(
              "it comes earlier in the order", at: form.nameSpan(of: earlier))
          ],
          help:
            "remove the links to follow the screen, or state the sequence with the form's 'order'")
      }
    }
  }
}
