import FormModel

/// One form, with the questions that several rules ask of it. A field is an index into `fields`.
final class FormContext {
  /// A step of one field, which gives another the focus.
  struct Move {
    let source: Int
    let step: Step
    /// The fields that bind the value.
    let targets: [Int]
  }

  let form: ObservedForm
  let app: AppContext
  let fields: [ObservedItem]
  let states: ViewStates

  init(_ form: ObservedForm, in app: AppContext) {
    self.form = form
    self.app = app
    fields = form.fields
    let conditions: [ViewCondition] = (fields + form.buttons).flatMap { item in
      let ofSteps: [ViewCondition] = item.steps.map(\.condition)
      let ofLabels: [ViewCondition] = item.traits.submitLabels.map(\.condition)
      return [item.conditions, [item.disabled], ofSteps, ofLabels].joined()
    }
    states = ViewStates(
      of: conditions, enums: app.finder.enums(in: conditions, adding: form.options))
  }

  /// The fields whose traits and Return are the app's own, and were read in full.
  var handmade: [ObservedItem] { fields.filter(\.isHandmade) }

  private(set) lazy var missingTraits: [MissingTraits] = fields.compactMap {
    MissingTraits(of: $0, in: self)
  }

  /// The moves that the Return key makes.
  private(set) lazy var moves: [Move] = moves { $0.sendsReturn ? $0.steps : [] }

  func moves(by steps: (ObservedItem) -> [Step]) -> [Move] {
    fields.indices.flatMap { source in
      steps(fields[source]).compactMap { step in
        guard let value = step.target, value.name != nil,
          states.canHold(fields[source].shown, step.condition)
        else { return nil }
        let targets: [Int] = fields.indices.filter { fields[$0].binds(value) }
        return targets.isEmpty ? nil : Move(source: source, step: step, targets: targets)
      }
    }
  }

  /// Whether two are different fields that can be on the screen at once.
  func showTogether(_ first: Int, _ second: Int) -> Bool {
    showTogether(fields[first], fields[second])
  }

  func showTogether(_ one: ObservedItem, _ other: ObservedItem) -> Bool {
    one.value != other.value && states.canHold(one.shown, other.shown)
      && !app.finder.mayRestate(one.shown, other.shown)
  }

  /// A state in which all hold, worded with the terms of the first. Nil unless one is certain.
  func state(where subject: ViewCondition, given others: ViewCondition...) -> ViewState? {
    guard let state = states.state(where: subject, given: .all(others)) else { return nil }
    return app.finder.mayRestate(subject, .all(others)) ? nil : state
  }

  /// The fields that have one of the labels on a key which does nothing. Of those that share a
  /// modifier, as through a wrapper, it gives the first, since they share the fix.
  func idleFields(saying labels: Set<SubmitLabel>) -> [(
    field: ObservedItem, label: SubmitLabel, place: Place
  )] {
    var seen: Set<Place> = []
    return fields.compactMap { field in
      guard let place = field.traits.submitLabel.place, isIdle(field),
        let key = field.traits.submitLabels.first(where: {
          labels.contains($0.label) && states.canHold(field.shown, $0.condition)
            && !field.readsOwnFocus(in: $0.condition)
        }), seen.insert(place).inserted
      else { return nil }
      return (field, key.label, place)
    }
  }

  /// Whether it is certain that a field has a Return key which does nothing of the app's.
  private func isIdle(_ field: ObservedItem) -> Bool {
    let hasKey: Bool = field.sendsReturn || (field.isMultiline && field.steps.isEmpty)
    return form.isHostKnown && field.isHandmade && hasKey
      && field.steps.allSatisfy { !$0.isWork && $0.target == nil }
      && (field.onSubmit != nil || field.readsLineEnds || !app.isHandledSomewhere(field))
  }
}
