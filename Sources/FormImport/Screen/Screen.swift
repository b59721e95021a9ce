import FormAudit
import FormModel

/// One form of the app, as the later stages need it. They all share it, and know an item by its index.
final class Screen {
  let form: ObservedForm
  let view: AppType?
  let finder: FormFinder
  var items: [ScreenItem]
  /// The remarks that belong to no item.
  var remarks: [Remark]
  /// For each term that is compared, the options that it is compared with.
  private(set) var compared: [Term: [String]] = [:]
  /// For those that are known to be enums, all cases.
  private(set) var cases: [Term: [String]] = [:]
  let states: ViewStates
  let submitButton: ObservedItem?
  let otherButtons: [ObservedItem]
  private var itemsByValue: [Term?: [Int]] = [:]
  private var fieldsByFocusName: [String?: [Int]] = [:]

  init(_ form: ObservedForm, audit: Audit) {
    self.form = form
    (view, finder) = (audit.view(of: form), audit.finder)
    items = form.items.map(ScreenItem.init)
    var buttons: [ObservedItem] = form.buttons
    submitButton = form.submitButtonIndex.map { buttons.remove(at: $0) }
    otherButtons = buttons
    let ofItems: Set<Gap> = Set(form.items.flatMap(\.gaps))
    remarks = (form.gaps.filter { !ofItems.contains($0) } + form.hiddenFocusMoves).map(Remark.init)
    // Only where no field handles Return can a default button take it.
    if form.fields.allSatisfy(\.steps.isEmpty) {
      remarks += (submitButton?.gaps ?? []).map(Remark.init)
    }
    if !audit.isForPhone(form.place.file), form.place.file.source.text.includes("os(macOS)") {
      remarks.append(Remark(.gap, "its code for the Mac", at: form.place))
    }

    let conditions: [ViewCondition] =
      form.initialFocus.map(\.condition)
      + form.buttons.flatMap { [$0.blocked, $0.refused] }
      + form.items.flatMap { item -> [ViewCondition] in
        item.conditions + [item.disabled] + item.steps.map(\.condition)
          + item.traits.submitLabels.map(\.condition)
      }
    for case .equals(let term, let option) in conditions.flatMap(\.leaves)
    where compared[term]?.contains(option) != true {
      compared[term, default: []].append(option)
    }
    for (term, options) in compared {
      let picked: [String]? = form.items.first { $0.value == term }?.options.map(\.name)
      cases[term] = [picked, finder.property(for: term)?.cases, form.options[term]]
        .compactMap { $0 }.first { options.allSatisfy($0.contains) }
    }
    states = ViewStates(of: conditions, enums: cases)

    for fault in audit.faults(in: form) { prescribe(for: fault) }
    items = items.filter { !$0.isPlaceholder(in: form) && !onlyReveals($0) }
    joinTwins()
    for (index, item) in items.enumerated() {
      dropImpliedConditions(of: index)
      addOptionsThatConditionsRead(to: index)
      itemsByValue[item.value, default: []].append(index)
      for name in Set(item.focus.compactMap(\.value.name)) where item.isField {
        fieldsByFocusName[name, default: []].append(index)
      }
    }
    noteUnreadValues()
    noteUnreadLists()
  }

  /// A condition can read only a picker with options of its own, and those of an enum are its cases.
  private func addOptionsThatConditionsRead(to index: Int) {
    guard items[index].kind == .picker, items[index].options.isEmpty,
      let value = items[index].value,
      compared[value]?.contains(where: { $0 != "nil" }) == true,
      let cases = property(of: items[index])?.cases ?? form.options[value]
    else { return }
    items[index].options = cases.filter { $0 != "nil" }.map { ($0, nil) }
    let code: Place = items[index].place
    if code.includes("filter") || !code.includes("allCases") {
      items[index].remarks.append(Remark(.gap, "which of these it offers", at: code))
    }
  }

  /// Whether it is a toggle for which a field's `reveal` stands, and no value of the form.
  private func onlyReveals(_ item: ScreenItem) -> Bool {
    guard item.kind == .toggle, let value = item.value,
      form.fields.contains(where: { $0.isRevealed(by: value) }),
      property(of: item)?.isOnlyForLayout == true
    else { return false }
    return !(form.items + form.buttons).contains { other in
      (other.shown.terms + other.disabled.terms).contains(value)
        || other.steps.contains {
          $0.condition.terms.contains(value) || $0.place.includes(value.text)
        }
    }
  }

  /// A wrapper may test again what its caller has tested.
  private func dropImpliedConditions(of index: Int) {
    items[index].conditions = items[index].conditions.reduce(into: []) { outer, condition in
      if states.canHold(.all(outer), condition.negated) || states.isExhausted {
        outer.append(condition)
      }
    }
  }

  var fields: [Int] { items.indices.filter { items[$0].isField } }

  func fields(binding value: FocusValue) -> [Int] {
    fieldsByFocusName[value.name, default: []].filter { items[$0].observed.binds(value) }
  }

  func items(editing value: Term) -> [Int] { itemsByValue[value, default: []] }

  func property(of item: ScreenItem) -> DeclaredProperty? {
    item.value.flatMap(finder.property)
  }
}
