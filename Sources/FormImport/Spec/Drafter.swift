import FormAudit
import FormModel
import FormSyntax

/// Gathers what the other stages have decided into a spec.
final class Drafter {
  let screen: Screen
  let names: ItemNames
  let plan: ReturnPlan
  let labels: KeyLabels
  let initialFocus: InitialFocus
  let mapping: ModelMapping
  let validation: Validation
  var variables: Variables
  /// The tests that disable every item, which `defaults` say once.
  let sharedDisablers: [ViewCondition]

  init(_ screen: Screen) {
    self.screen = screen
    names = ItemNames(screen)
    plan = ReturnPlan(screen, mayReorder: names.areAllListable)
    labels = KeyLabels(plan)
    initialFocus = InitialFocus(screen)
    mapping = ModelMapping(screen)
    validation = Validation(screen, mapping: mapping)
    variables = Variables(screen, names: names)
    sharedDisablers = screen.items[0].disabled.choices.filter { test in
      !test.isAlways && !test.isNever
        && screen.items.allSatisfy { $0.disabled.choices.contains(test) && !$0.readsRow(in: test) }
    }
  }

  func spec(named name: String) -> Spec {
    var spec = Spec(form: Entry(.form, name), model: mapping.typeName)
    // Inputs are declared in the order of their first use, and a repeat needs to know its own.
    let conditions: [[Condition]] = screen.items.map { item in
      item.conditions.map { variables.reword($0, in: item.row) }
    }
    let entries: [Entry] = screen.items.indices.map(entry)
    let rules: [[Entry]] = screen.items.indices.map(rules)
    spec.defaults = defaults()
    spec.items = blocks(around: conditions).enumerated().flatMap { index, blocks in
      ([entries[index]] + rules[index]).map { ($0, blocks) }
    }

    spec.form.members = inputs(inRow: nil)
    let order: [Int] = plan.order.fields
    if order != order.sorted() {
      spec.form.set("order", to: "[\(order.map { names.items[$0] }.joined(separator: ", "))]")
    }
    if plan.end == .dismiss, screen.fields.contains(where: plan.endsChain) {
      spec.form.set("end", to: plan.end.rawValue)
    }
    if labels.ofForm != .done { spec.form.set("submit", to: labels.ofForm.rawValue) }

    let place: Place = screen.form.place
    spec.form.remarks = [Remark(.origin, screen.form.origin, at: place)] + screen.remarks
    spec.form.remarks += initialFocus.gaps + validation.gaps
    if !screen.handlesReturn {
      spec.form.remarks.append(
        Remark(.addition, "a chain for Return, which the view does not handle", at: place))
    }
    if variables.readsUnreadTest {
      spec.form.remarks.append(Remark(.gap, "a condition", at: place))
    }
    if screen.states.isExhausted {
      spec.form.remarks.append(
        Remark(.gap, "what depends on its conditions, which are too intricate", at: place))
    }
    return spec
  }

  func inputs(inRow row: Int?) -> [Entry] {
    variables.inputs.filter { $0.row == row }.map { input in
      var entry = Entry(.input, input.name)
      entry.input = (input.options?.all.map(\.name), input.swift)
      return entry
    }
  }

  /// As an attribute's value. Nil if there is no test.
  func readOnly(when tests: [ViewCondition], in row: ObservedItem.Container?) -> String? {
    let disabled: ViewCondition = .anyOf(tests)
    return disabled.isNever ? nil : variables.reword(disabled, in: row).specText
  }

  private func defaults() -> [Attribute] {
    var entry = Entry(.defaults, nil)
    entry.set("return", to: plan.defaultKey?.rawValue)
    entry.set("readOnly", to: readOnly(when: sharedDisablers, in: nil))
    return entry.attributes
  }
}
