import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum HiddenCondition: Rule {
  static let name: RuleName = .hiddenCondition
  static let explanation: Explanation = Explanation(
    summary:
      "In some state, a field is shown only because a hidden toggle or picker is away from its default.",
    details: """
      A hidden toggle or picker keeps its value. People turn it on, change an earlier answer so that \
      it goes away, and are left with a field that they cannot get rid of.
      """,
    broken: """
      form Lease {
        toggle hasCar
        if hasCar {
          toggle isLeased
        }
        if isLeased {
          field lessor
        }
      }
      """,
    mended: """
      form Lease {
        toggle hasCar
        if hasCar {
          toggle isLeased
        }
        if hasCar && isLeased {
          field lessor
        }
      }
      """)

  /// A control, and the states in which a condition holds only by its value while it is hidden.
  private typealias Cause = (control: Int, states: Formula)

  static func check(_ context: RuleContext) {
    let form: Form = context.resolved.form
    var hideable: [String: Int] = [:]
    for (index, control) in form.controls.enumerated()
    where !control.shown.isAlways && context.resolved.readNames.contains(control.name)
      && context.resolved.controls[index].attributes.isCertain(.default)
    {
      hideable[control.name] = index
    }
    guard !hideable.isEmpty else { return }

    // The fields of one `if` have the same answer.
    var causes: [Condition: Cause?] = [.always: nil]
    for (index, field) in context.fields.enumerated() where context.origins[index].isShownCertain {
      let found: Cause? = causes[field.shown] ?? cause(of: field.shown, among: hideable, context)
      causes[field.shown] = .some(found)
      guard let found else { continue }
      let failing: Formula = context.states.diagram.and(found.states, context.states.hasRow(index))
      context.report(name, on: index, in: failing) { state in
        let control: Control = form.controls[found.control]
        return Finding(
          name,
          "\(field.name.quoted) is shown only because the hidden \(control.kind.rawValue) \(control.name.quoted) keeps its value\(state.clause)",
          at: context.origins[index].name,
          notes: [
            Finding.Note(
              "it stands under an 'if' here", at: context.resolved.controls[found.control].name)
          ],
          help:
            "where the field's 'if' reads \(control.name.quoted), also test what shows that \(control.kind.rawValue); if the app resets it, say 'allow: hiddenCondition'"
        )
      }
    }
  }

  private static func cause(
    of shown: Condition, among hideable: [String: Int], _ context: RuleContext
  ) -> Cause? {
    let form: Form = context.resolved.form
    let space: StateSpace = context.states.space
    let resets: Resets = Resets(of: shown, in: form, space: space)
    for index in resets.suspects.compactMap({ hideable[$0] }).sorted() where !context.isOverBudget {
      let control: Control = form.controls[index]
      let states: Formula = space.diagram.and(
        resets.statesThatNeed(control.name), !space.formula(for: control.shown))
      if states.isPossible { return (index, states) }
    }
    return nil
  }
}
