import FormDiagnostics
import FormModel
import FormStates
import FormUtilities

enum HiddenCondition: Rule {
  static let name: RuleName = .hiddenCondition
  static let explanation = Explanation(
    summary:
      "In some state, a field is shown only because a hidden item is away from its default.",
    details: """
      A hidden toggle, picker, date or field keeps its value. People set it, change an earlier answer so that \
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
    fixed: """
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

  /// An item, and the states in which a condition holds only by its value while it is hidden.
  private typealias Cause = (item: Item, states: Formula)

  static func check(_ context: RuleContext) {
    let form: Form = context.form
    var hideable: [String: Item] = [:]
    for (id, control) in zip(form.controls.indices, form.controls)
    where !control.shown.isAlways && control.readers.contains(.navigation)
      && control.$startsOn.isValid && control.$initialOption.isValid
    {
      hideable[control.name] = .control(id)
    }
    for id in form.fields.indices where form.fields[id].isArgument {
      let field: Field = form.fields[id]
      guard !field.shown.isAlways, field.$initial.isValid,
        form.declarations(of: id).allSatisfy({ form.fields[$0].$shown.isValid })
      else { continue }
      hideable[field.name] = .field(id)
    }
    guard !hideable.isEmpty else { return }

    // The fields of one `if` have the same answer.
    var causes: [Condition: Cause?] = [.always: nil]
    for (id, field) in zip(form.fields.indices, form.fields) where field.$shown.isValid {
      let found: Cause? = causes[field.shown] ?? cause(of: field.shown, among: hideable, context)
      causes[field.shown] = .some(found)
      guard let found else { continue }
      let failing: Formula = context.states.diagram.and(found.states, context.states.hasRow(id))
      context.report(name, on: id, in: failing) { state in
        let (kind, hidden): (String, String) = (
          form.keyword(of: found.item), form.name(of: found.item).quoted
        )
        return Finding(
          name,
          "\(field.name.quoted) is shown only because the hidden \(kind) \(hidden) keeps its value\(state.clause)",
          at: field.nameSpan,
          notes: [Finding.Note("it stands under an 'if' here", at: form.nameSpan(of: found.item))],
          help:
            "where the field's 'if' reads \(hidden), also test what shows that \(kind); if the app resets it, say 'allow: hiddenCondition'"
        )
      }
    }
  }

  private static func cause(
    of shown: Condition, among hideable: [String: Item], _ context: RuleContext
  ) -> Cause? {
    let form: Form = context.form
    let conditions: ConditionFormulas = context.states.conditions
    let resets = Resets(of: shown, in: form, conditions: conditions)
    let suspects: [Item] = resets.suspects.compactMap { hideable[$0] }
    for item in suspects.sorted(by: { $0.rank < $1.rank }) where !context.isOverBudget {
      let whenShown: [Condition] =
        switch item {
        case .field(let id): form.declarations(of: id).map { form.fields[$0].shown }
        case .control(let id): [form.controls[id].shown]
        case .repeat, .slot: [.always]
        }
      let states: Formula = whenShown.reduce(resets.statesThatNeed(form.name(of: item))) {
        conditions.diagram.and($0, !conditions.formula(for: $1))
      }
      if states.isPossible { return (item, states) }
    }
    return nil
  }
}

extension Item {
  /// Controls come before fields, and each in source order.
  fileprivate var rank: (Int, Int) {
    switch self {
    case .control(let id): (0, id)
    case .field(let id), .repeat(let id), .slot(let id): (1, id)
    }
  }
}
