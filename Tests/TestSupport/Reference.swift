/// The meaning of a form in one state, written as plainly as the manual states it.
package final class Reference {
  struct Stop: Hashable {
    let field: Int
    let row: Int?
  }

  private static let actionLabels: [String?] = ["go", "send", "join", "route", "search"]

  private let form: RandomForm
  private let state: RandomForm.State
  /// The state as each row sees it, in which `isInfant[1]` is `isInfant`.
  private var rowStates: [RandomForm.State] = []
  /// Every field in every row, in source order.
  private var stops: [Stop] = []
  /// The order, in which a repeat without rows keeps its place.
  private var order: [(entry: String, stops: [Stop])] = []
  private var ordered: [Stop] = []
  private var live: Set<Stop> = []
  private var successors: [Stop: Stop] = [:]
  private var chain: [Stop] = []

  package init(_ form: RandomForm, in state: RandomForm.State) {
    self.form = form
    self.state = state
    let mostRows = form.groups.compactMap { state[$0.name].flatMap(Int.init) }.max() ?? 0
    rowStates = (0..<mostRows).map { row in
      let own = state.filter { $0.key.hasSuffix("[\(row)]") }
      return state.merging(own.map { (String($0.prefix { $0 != "[" }), $1) }) { $1 }
    }
    var byEntry: [String: [Stop]] = [:]
    for (index, field) in form.fields.enumerated() {
      let entry = field.group.map { form.groups[$0].name } ?? field.key
      guard byEntry[entry] == nil else { continue }
      let members = form.fields.indices.filter { form.fields[$0].group == field.group }
      let rows = (0..<rowCount(field)).flatMap { row in members.map { Stop(field: $0, row: row) } }
      byEntry[entry] = field.group == nil ? [Stop(field: index, row: nil)] : rows
      stops += byEntry[entry] ?? []
    }
    order = form.order.map { ($0, byEntry[$0] ?? []) }
    ordered = order.flatMap(\.stops)
    live = Set(
      stops.filter {
        isSubmitted($0) && form.fields[$0.field].readOnly?.holds(self.state(of: $0)) != true
      })
    for stop in live { successors[stop] = findSuccessor(stop) }
    chain = path(from: ordered.first(where: isLive))
  }

  private func rowCount(_ field: RandomForm.Field) -> Int {
    field.group.flatMap { state[form.groups[$0].name].flatMap(Int.init) } ?? 0
  }

  private func state(of stop: Stop) -> RandomForm.State {
    stop.row.map { rowStates[$0] } ?? state
  }

  private func isShown(_ stop: Stop) -> Bool {
    form.fields[stop.field].shown(state(of: stop))
  }

  private func isSubmitted(_ stop: Stop) -> Bool {
    isShown(stop) && form.fields[stop.field].enabled?.holds(state(of: stop)) != false
  }

  private func isLive(_ stop: Stop) -> Bool {
    live.contains(stop)
  }

  /// The declarations in the order that a field's `next` names.
  private func alternatives(after field: RandomForm.Field) -> [RandomForm.Field] {
    guard let next = field.next else { return [] }
    let named = form.fields.filter { $0.name == next }
    return form.order.compactMap { key in named.first { $0.key == key } }
  }

  /// The entry of the order at which the search for a successor starts.
  private func target(of field: RandomForm.Field) -> String? {
    let named = alternatives(after: field)
    return field.nextKey ?? (named.first { $0.shown(state) } ?? named.first)?.key ?? field.next
  }

  private func successor(_ stop: Stop) -> Stop? {
    successors[stop]
  }

  private func findSuccessor(_ stop: Stop) -> Stop? {
    guard let target = target(of: form.fields[stop.field]) else {
      return nearest(stop, in: ordered)
    }
    return order.drop { $0.entry != target }.flatMap(\.stops).first(where: isLive)
  }

  private func leadsBack(_ field: RandomForm.Field) -> Bool {
    form.order.prefix { $0 != field.key }.contains(target(of: field) ?? "")
  }

  private func nearest(_ stop: Stop, in stops: [Stop]) -> Stop? {
    stops.drop { $0 != stop }.dropFirst().first(where: isLive)
  }

  private func path(from start: Stop?) -> [Stop] {
    var path: [Stop] = []
    var next = start
    while let stop = next, !path.contains(stop) {
      path.append(stop)
      next = successor(stop)
    }
    return path
  }

  private func returnKey(_ field: RandomForm.Field) -> String {
    if let key = field.returnKey { return key }
    if field.multiline, field.submit == nil || field.submit == "return" { return "newline" }
    return field.skip ? "dismiss" : "next"
  }

  private func action(_ stop: Stop) -> String {
    let field = form.fields[stop.field]
    guard returnKey(field) == "next" else { return returnKey(field) }
    if let group = field.group.map({ form.groups[$0] }), group.grow,
      rowCount(field) < group.maximum ?? .max, stop.row == rowCount(field) - 1,
      stop == stops.last(where: { form.fields[$0.field].group == field.group && isLive($0) })
    {
      return "addRow"
    }
    return successor(stop) == nil ? form.end : "focus"
  }

  private func label(_ stop: Stop) -> String {
    let derived = ["focus": "next", "addRow": "next", "submit": form.submit, "dismiss": "done"]
    return form.fields[stop.field].submit ?? derived[action(stop)] ?? "return"
  }

  private func neighbours(_ stop: Stop) -> (next: Stop?, previous: Stop?) {
    guard isLive(stop) else {
      return (nearest(stop, in: ordered), nearest(stop, in: ordered.reversed()))
    }
    let wraps = form.wrap && chain.count > 1
    return (
      wraps && stop == chain.last ? chain.first : successor(stop),
      wraps && stop == chain.first ? chain.last : chain.first { successor($0) == stop }
    )
  }

  private var requested: Stop? {
    stops.first { isLive($0) && form.fields[$0.field].autofocus?.holds(state(of: $0)) == true }
  }

  private var initial: Stop? {
    requested ?? (form.autofocus?.holds(state) == true ? chain.first : nil)
  }

  /// The keys of the fields that are live in some row.
  package var liveFields: Set<String> {
    Set(stops.filter(isLive).map { form.fields[$0.field].key })
  }

  /// Whether a field and the one that it must match are submitted together, in one row if in any.
  private func compares(_ index: Int) -> Bool {
    stops.contains { stop in
      stop.field == index && isSubmitted(stop)
        && stops.contains {
          form.fields[$0.field].name == form.fields[index].matches && isSubmitted($0)
            && ($0.row == nil || $0.row == stop.row)
        }
    }
  }

  private func wouldBeLive(_ stop: Stop, with values: RandomForm.State) -> Bool {
    let (field, seen) = (form.fields[stop.field], state(of: stop).merging(values) { $1 })
    return field.shown(seen) && field.enabled?.holds(seen) != false
      && field.readOnly?.holds(seen) != true
  }

  private func hidesItself(_ stop: Stop) -> Bool {
    let name = form.fields[stop.field].name
    guard !isLive(stop), state(of: stop)[name] ?? "" != "" else { return false }
    let texts =
      (form.variables + form.groups.flatMap(\.variables)).first { $0.name == name }?.values ?? []
    // Beside another number, the one that makes it live can be any.
    let others = name == "t" ? texts : texts + (-3...6).map(String.init)
    return others.contains { wouldBeLive(stop, with: [name: $0]) }
  }

  private lazy var selfHiding = stops.filter(hidesItself)

  /// Whether the two fields that conditions read, which stand first, lock each other.
  private var hasLock: Bool {
    let names = form.fields.prefix(2).map(\.name)
    guard names.count == 2, names.allSatisfy({ state[$0] ?? "" != "" }) else { return false }
    return stops.prefix(2).allSatisfy {
      !isLive($0) && wouldBeLive($0, with: [names[0]: "", names[1]: ""])
    }
  }

  /// "rule field" for each rule that this state breaks.
  package private(set) lazy var problems = findProblems()

  private func findProblems() -> Set<String> {
    var problems: Set<String> = []
    for stop in stops {
      let field = form.fields[stop.field]
      func check(_ rule: String, _ isBroken: Bool) {
        if isBroken { problems.insert("\(rule) \(field.key)") }
      }
      let seen = state(of: stop)
      let sharers = form.fields[..<stop.field].filter { $0.focus == field.focus && $0.shown(seen) }
      let isTwice = sharers.contains { $0.name == field.name }
      check("duplicateName", isShown(stop) && isTwice)
      check("duplicateFocus", isShown(stop) && !sharers.isEmpty && !isTwice)
      check(
        "hiddenCondition",
        isShown(stop)
          && form.hideables.contains {
            seen[$0.name] != nil && !$0.shown.holds(seen)
              && !field.shown(seen.merging([$0.name: $0.defaultValue]) { $1 })
          })
      check("selfHiding", selfHiding.contains(stop) || (stop.field == 0 && hasLock))
      guard isLive(stop) else { continue }
      let (action, onward) = (action(stop), path(from: successor(stop)))
      check(
        "chainCycle",
        onward.last == stop && successor(stop) == onward.first
          && ordered.last(where: onward.contains) == stop)
      check("backwardJump", alternatives(after: field).count > 1 && leadsBack(field))
      check("unreachableField", !field.skip && !chain.contains(stop))
      check(
        "nextGoesNowhere",
        field.submit == "next"
          && (action == "dismiss" || (returnKey(field) == "next" && action == form.end)))
      check(
        "labelMismatch",
        (Self.actionLabels + ["done"]).contains(field.submit)
          && ["focus", "addRow"].contains(action))
      check("deadAction", Self.actionLabels.contains(field.submit) && action == "dismiss")
      check("earlySubmit", returnKey(field) == "submit" && successor(stop) != nil)
    }
    return problems
  }

  /// "rule field" for all that `check` must report, from a reference for each state. The form itself is "?".
  package static func problems(of form: RandomForm, in references: [Reference]) -> [String] {
    var problems = Set(references.flatMap(\.problems))
    // A field that hides itself is no part of a lock as well.
    let hiding = Set(references.flatMap { $0.selfHiding.map(\.field) })
    if hiding.contains(1), !hiding.contains(0) {
      problems.remove("selfHiding \(form.fields[0].key)")
    }
    let submitted = Set(references.flatMap { $0.stops.filter($0.isSubmitted).map(\.field) })
    for (index, field) in form.fields.enumerated() {
      if !submitted.contains(index) { problems.insert("neverLive \(field.key)") }
      if references[0].returnKey(field) == "newline", field.submit ?? "return" != "return" {
        problems.insert("labelMismatch \(field.key)")
      }
      if references[0].alternatives(after: field).count <= 1, references[0].leadsBack(field) {
        problems.insert("backwardJump \(field.key)")
      }
      if field.value ?? "text" != "text", field.content ?? "birthdateYear" != "birthdateYear" {
        problems.insert("digitsAsNumber \(field.key)")
      }
      if field.content == "password", field.matches != nil {
        problems.insert("newPasswordContent \(field.key)")
      }
    }
    let idle = idleAttributes(of: form, in: references).map { "noEffect \($0)" }
    guard problems.contains(where: { $0.hasPrefix("chainCycle") }) else {
      return problems + idle + (references.contains(where: \.showsFormLabel) ? [] : ["noEffect ?"])
    }
    let aboutTheChain = [
      "unreachableField", "nextGoesNowhere", "labelMismatch", "earlySubmit", "backwardJump",
      "deadAction",
    ]
    return problems.filter { !aboutTheChain.contains(where: $0.hasPrefix) } + idle
  }

  private var showsFormLabel: Bool {
    stops.contains { isLive($0) && action($0) == "submit" && form.fields[$0.field].submit == nil }
  }

  /// The owner of each `autofocus` and `matches` that decides nothing.
  private static func idleAttributes(of form: RandomForm, in references: [Reference]) -> [String] {
    var owners: [String] = []
    for (index, field) in form.fields.enumerated() {
      if field.autofocus != nil, references.contains(where: { $0.liveFields.contains(field.key) }),
        !references.contains(where: { $0.requested?.field == index })
      {
        owners.append(field.key)
      }
      if field.matches != nil, !references.contains(where: { $0.compares(index) }),
        references.contains(where: { each in
          each.stops.contains { $0.field == index && each.isSubmitted($0) }
        })
      {
        owners.append(field.key)
      }
    }
    let asking = references.filter { form.autofocus?.holds($0.state) == true && !$0.chain.isEmpty }
    if !asking.isEmpty, asking.allSatisfy({ $0.requested != nil }) { owners.append("?") }
    return owners
  }

  /// The initial field, then "field next previous action label" for each step of `formc walk`.
  package var walk: [String] {
    func name(_ stop: Stop?) -> String {
      stop.map { form.fields[$0.field].name + ($0.row.map { "[\($0)]" } ?? "") } ?? "-"
    }
    return [name(initial)]
      + (chain + stops.filter { form.fields[$0.field].skip && isLive($0) }).map { stop in
        [
          name(stop), name(neighbours(stop).next), name(neighbours(stop).previous), action(stop),
          label(stop),
        ]
        .joined(separator: " ")
      }
  }

  private func focusCase(_ stop: Stop?) -> String {
    stop.map { form.fields[$0.field].focus + ($0.row.map { "(\($0))" } ?? "") } ?? "-"
  }

  /// Each value of the focus enum, live or not, with what the generated navigation must say of it.
  package var answers: [(focus: String, line: String)] {
    stops.filter { stop in stops.first { focusCase($0) == focusCase(stop) } == stop }.map { first in
      let stop = stops.first { focusCase($0) == focusCase(first) && isLive($0) } ?? first
      let (next, previous) = neighbours(stop)
      let target = action(stop) == "focus" ? " " + focusCase(successor(stop)) : ""
      let effect = isLive(stop) ? "\(action(stop))\(target) \(label(stop))" : "not live"
      return (focusCase(stop), "\(focusCase(next)) \(focusCase(previous)) \(effect)")
    }
  }

  /// The names of the fields that are validated and submitted, as `formc walk` spells them.
  package var submitted: [String] {
    stops.filter(isSubmitted).map { form.fields[$0.field].name + ($0.row.map { "[\($0)]" } ?? "") }
  }

  package var overview: String {
    ([focusCase(initial) + ":"] + chain.map(focusCase)).joined(separator: " ")
  }
}
