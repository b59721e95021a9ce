import FormAudit
import FormModel

// What bears on a value, and has no place in a spec.
extension Screen {
  private static let revealWords: Set<String> = [
    "secure", "secured", "visible", "hidden", "hide", "reveal", "revealed", "masked", "password",
  ]

  func noteUnreadValues() {
    remarks += form.otherControls.map {
      Remark(
        .gap, "what '\($0.text.drop { $0 == "." }.prefix { $0.isLetter || $0.isNumber })' edits",
        at: $0)
    }
    for index in items.indices { items[index].remarks += unreadValue(of: items[index]) }
    let choosers: [ObservedItem] = otherButtons.filter { $0.work.count <= 2 || !$0.rows.isEmpty }
    for step in choosers.flatMap(\.steps) {
      guard let choice = choice(madeBy: step) else { continue }
      remarks.append(Remark(.gap, "that a button " + choice, at: step.place))
    }
  }

  /// A list of the items' model that the view changes, and that has no rows here.
  func noteUnreadLists() {
    let values: [Term] = items.compactMap(\.value).filter(\.text.isPath)
    guard let first = values.first else { return }
    let models: Set<String> = Set(values.map(\.text.firstStep))
    // An edit may come from another use of the view, whose terms only have the same text.
    let read: Set<String> = Set((values + items.compactMap(\.row?.list)).map(\.text))
    for edit in finder.edits(beside: first) where edit.value == nil {
      let path: String = edit.target.text
      guard path.isPath, models.contains(path.firstStep), !path.isAboutScreen,
        !edit.target.parts.contains(where: { read.contains($0.text) })
      else { continue }
      remarks.append(Remark(.gap, "how it changes \(path)", at: edit.place))
      return
    }
  }

  /// A row of buttons may be a picker, and one with a tick a toggle.
  private func choice(madeBy step: Step) -> String? {
    func isValue(_ term: Term) -> Bool {
      items(editing: term).isEmpty && !term.text.isAboutScreen && !term.text.hasSuffix("State")
    }
    switch step.action {
    case .assign(let term):
      let isChosen: Bool =
        isValue(term) && finder.property(for: term) != nil
        && finder.edits(of: term).contains { $0.place == step.place && !$0.isSwitch }
      return isChosen ? "sets \(term.text)" : nil
    case .call(let callee, _):
      if case .member(let set, "insert") = callee.shape,
        !items.contains(where: { $0.row?.list == set })
      {
        return "adds to \(set.text)"
      }
      guard case .member(let term, "toggle") = callee.shape else {
        return callee.text.lastStep.hasWord(among: ["select", "choose"])
          ? "calls \(callee.text)" : nil
      }
      let reveals: Bool =
        items.contains { $0.kind == .revealPair } && term.text.hasWord(among: Self.revealWords)
      return isValue(term) && !reveals ? "toggles \(term.text)" : nil
    case .focus, .dismiss: return nil
    }
  }

  /// Whether a term is made of an item's value or of the rows.
  func readsValue(_ term: Term) -> Bool {
    term.parts.contains { part in
      !items(editing: part).isEmpty || items.contains { $0.row?.list == part }
    }
  }

  /// When an item shows, or another that edits the same value.
  func whenShown(valueOf index: Int) -> ViewCondition {
    .anyOf((items[index].value.map(items(editing:)) ?? [index]).map { items[$0].shown })
  }

  /// False if an earlier item that shows with it edits the same value.
  func isSoleEditor(_ index: Int) -> Bool {
    (items[index].value.map(items(editing:)) ?? []).allSatisfy {
      $0 >= index || items[index].canStandIn(for: items[$0], in: states)
    }
  }

  /// The kind of number that a field with `value:` holds, by its declared type.
  func numberKind(of index: Int) -> ValueKind? {
    items[index].isFormatted
      ? property(of: items[index])?.typeName.flatMap(ValueKind.init(swiftType:)) : nil
  }

  private func unreadValue(of item: ScreenItem) -> [Remark] {
    guard let value = item.value else {
      // A field that shows a variable is only read. One that shows a literal would lose it.
      let isSaid: Bool = item.isField && !item.place.includes(".constant(\"")
      return isSaid ? [] : [Remark(.gap, "what it edits", at: item.place)]
    }
    var gaps: [Remark] = []
    if !value.isPathOrElement {
      gaps.append(Remark(.gap, "its binding: \(value.text)", at: item.place))
    }
    if let keeper = item.keeper, keeper.text.contains("$") {
      gaps.append(Remark(.gap, "how its wrapper turns the text into a value", at: keeper))
    }
    if let format = item.format, ![".number", ".number.grouping(.never)"].contains(format) {
      gaps.append(Remark(.gap, "its format: \(format)", at: item.place))
    }
    if let property = property(of: item), property.hasCode {
      gaps.append(Remark(.gap, "the code of its property", at: property.place))
    }
    // An object of the environment is also set by other screens. A line end is taken out again.
    let edit: ValueEdit? = finder.edits(of: value).first { edit in
      (value.owner != 0 || edit.place.file == item.place.file) && !edit.empties
        && !item.readsLineEnds
        && !(edit.passesOn && item.calls.contains { $0.contains(edit.place) })
    }
    return gaps
      + [edit].compactMap { $0.map { Remark(.gap, "code that sets its value", at: $0.place) } }
  }
}

extension ValueEdit {
  fileprivate var empties: Bool { value?.text == "\"\"" || value?.text == "nil" }
  fileprivate var isSwitch: Bool { empties || value.flatMap { Bool($0.text) } != nil }
  /// Whether it is all that the setter of a binding does with what it gets.
  fileprivate var passesOn: Bool {
    value.map { $0.text == "$0" || ($0.isPath && !$0.text.isPath) } == true
  }
}

extension Term {
  /// Whether it is only names and dots.
  var isPath: Bool {
    text.first?.isNumber == false
      && text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "." || $0 == "_" }
  }

  /// Whether it is a path that may have an index, as in `guests[index].name`.
  var isPathOrElement: Bool {
    text.allSatisfy { $0.isLetter || $0.isNumber || "._[]$".contains($0) } && Bool(text) == nil
  }

  /// Whether it is the reader's mark for a test that is too large, or of which it has no Swift.
  var isUnread: Bool { owner == .max || text.contains("…") }
}

extension ObservedItem.Container {
  /// The array of a `ForEach`, also over its indices. Nil for a literal range.
  var list: Term? {
    guard let collection, fixedCount == nil else { return nil }
    switch collection.shape {
    case .member(let list, "indices"): return list
    case .operation(_, "..<", let end):
      if case .member(let list, "count") = end.shape { return list }
    default: break
    }
    return collection
  }

  /// Six for `0..<6` and for `1...6`.
  var fixedCount: Int? {
    guard case .operation(let first, let sign, let last) = collection?.shape,
      sign == "..<" || sign == "...",
      let start = Int16(first.text), let end = Int16(last.text), start < end
    else { return nil }
    return Int(end) - Int(start) + (sign == "..." ? 1 : 0)
  }
}
