/// The meaning of a form in one state, written as plainly as the manual states it.
package struct Reference {
  struct Stop: Equatable {
    let field: Int
    let row: Int?
  }

  private static let actionLabels: [String?] = ["go", "send", "join", "route", "search"]

  private let form: RandomForm
  private let state: RandomForm.State
  /// Every field in every row, in source order.
  private var stops: [Stop] = []
  /// The order, in which a repeat without rows keeps its place.
  private var order: [(entry: String, stops: [Stop])] = []

  package init(_ form: RandomForm, in state: RandomForm.State) {
    self.form = form
    self.state = state
    var byEntry: [String: [Stop]] = [:]
    for (index, field) in form.fields.enumerated() {
      let entry = field.group.map { form.groups[$0].name } ?? field.name
      guard byEntry[entry] == nil else { continue }
      let members = form.fields.indices.filter { form.fields[$0].group == field.group }
      let rows = (0..<rowCount(field)).flatMap { row in members.map { Stop(field: $0, row: row) } }
      byEntry[entry] = field.group == nil ? [Stop(field: index, row: nil)] : rows
      stops += byEntry[entry] ?? []
    }
    order = form.order.map { ($0, byEntry[$0] ?? []) }
  }

  private func rowCount(_ field: RandomForm.Field) -> Int {
    field.group.flatMap { state[form.groups[$0].name].flatMap(Int.init) } ?? 0
  }

  private var ordered: [Stop] { order.flatMap(\.stops) }

  private func isLive(_ stop: Stop) -> Bool {
    form.fields[stop.field].shown(state) && form.fields[stop.field].enabled?.holds(state) != false
  }

  private func successor(_ stop: Stop) -> Stop? {
    guard let target = form.fields[stop.field].next else { return nearest(stop, in: ordered) }
    return order.drop { $0.entry != target }.flatMap(\.stops).first(where: isLive)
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

  private var chain: [Stop] { path(from: ordered.first(where: isLive)) }

  private func returnKey(_ field: RandomForm.Field) -> String {
    if let key = field.returnKey { return key }
    if field.multiline, field.submit == nil || field.submit == "return" { return "newline" }
    return field.skip ? "dismiss" : "next"
  }

  private func action(_ stop: Stop) -> String {
    let field = form.fields[stop.field]
    guard returnKey(field) == "next" else { return returnKey(field) }
    if let group = field.group.map({ form.groups[$0] }), group.grow,
      rowCount(field) < group.maximum ?? .max,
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
    let chain = chain
    let wraps = form.wrap && chain.count > 1
    return (
      wraps && stop == chain.last ? chain.first : successor(stop),
      wraps && stop == chain.first ? chain.last : chain.first { successor($0) == stop }
    )
  }

  private var requested: Stop? {
    stops.first { isLive($0) && form.fields[$0.field].autofocus?.holds(state) == true }
  }

  private var initial: Stop? {
    requested ?? (form.autofocus?.holds(state) == true ? chain.first : nil)
  }

  package var liveFields: Set<String> {
    Set(stops.filter(isLive).map { form.fields[$0.field].name })
  }

  /// "rule field" for each rule that this state breaks.
  package var problems: Set<String> {
    var problems: Set<String> = []
    let (chain, ordered) = (chain, ordered)
    for stop in stops {
      let field = form.fields[stop.field]
      func check(_ rule: String, _ isBroken: Bool) {
        if isBroken { problems.insert("\(rule) \(field.name)") }
      }
      check(
        "duplicateFocus",
        field.shown(state)
          && form.fields[..<stop.field].contains { $0.focus == field.focus && $0.shown(state) })
      check(
        "hiddenCondition",
        field.shown(state)
          && form.hideables.contains {
            !$0.shown.holds(state) && !field.shown(state.merging([$0.name: $0.defaultValue]) { $1 })
          })
      guard isLive(stop) else { continue }
      let (action, onward) = (action(stop), path(from: successor(stop)))
      check(
        "chainCycle",
        onward.last == stop && successor(stop) == onward.first
          && ordered.last(where: onward.contains) == stop)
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

  /// "rule field" for all that `check` must report, from every state. The form itself is "?".
  package static func problems(of form: RandomForm) -> [String] {
    let references = form.states.map { Reference(form, in: $0) }
    var problems = Set(references.flatMap(\.problems))
    let live = Set(references.flatMap(\.liveFields))
    for field in form.fields {
      if !live.contains(field.name) { problems.insert("neverLive \(field.name)") }
      if references[0].returnKey(field) == "newline", field.submit ?? "return" != "return" {
        problems.insert("labelMismatch \(field.name)")
      }
      if form.order.prefix(while: { $0 != field.name }).contains(field.next ?? "") {
        problems.insert("backwardJump \(field.name)")
      }
      if field.value ?? "text" != "text", field.content ?? "birthdateYear" != "birthdateYear" {
        problems.insert("digitsAsNumber \(field.name)")
      }
      if field.content == "password", field.matches != nil {
        problems.insert("newPasswordContent \(field.name)")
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
    let liveSets = references.map(\.liveFields)
    for (index, field) in form.fields.enumerated()
    where liveSets.contains(where: { $0.contains(field.name) }) {
      if field.autofocus != nil, !references.contains(where: { $0.requested?.field == index }) {
        owners.append(field.name)
      }
      if let other = field.matches,
        !liveSets.contains(where: { $0.isSuperset(of: [field.name, other]) })
      {
        owners.append(field.name)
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

  package var overview: String {
    ([focusCase(initial) + ":"] + chain.map(focusCase)).joined(separator: " ")
  }
}
