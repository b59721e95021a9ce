/// A form made up from a seed, with groups, rows that have their own state, alternatives, slots and
/// `readOnly`. Like ``RandomForm``, it shares no code with the compiler.
package struct StructuredForm {
  private typealias Test = SpecNode.Test

  /// What a declaration may name at the place where it stands.
  private struct Place {
    var readable: [(name: String, values: [String])] = []
    var fields: [String] = []
    var isInRow = false
    var isInGroup = false
    var isInSection = false
    var depth = 0
  }

  /// The spec with its groups.
  package private(set) var text = ""
  /// The same without groups. A path's dots are underscores there, and `next` never names a `use`.
  package private(set) var writtenOut = ""
  /// What the reference needs, with paths for names.
  package private(set) var facts: RandomForm

  private var random: SeededRandom
  private var nameCount = 0
  private var groups: [SpecNode.Group] = []
  private var repeatCount = 0

  package init(seed: Int) {
    random = SeededRandom(seed: seed)
    facts = RandomForm(
      name: "Structured\(seed)", wrap: random.chance(20),
      end: random.pick(["submit", "submit", "dismiss"]),
      submit: "go")
    for index in 0..<random.below(3) { addGroup("Group\(seed)x\(index)") }
    var place = Place()
    let variables = (0...random.below(2)).map { _ in variable(in: &place, mayBeInput: true) }
    let defaults = limits(in: place, percent: 8)
    var body = variables + items(count: 2 + random.below(3), in: &place)
    body.append(.field(SpecNode.Field(name: "last")))

    let expanded = body.flatMap { $0.writtenOut(limits: defaults) }
    collect(expanded, shown: .always, list: nil)
    var settings = [
      "wrap: \(facts.wrap), end: \(facts.end), submit: go, allow: [unusedInput, unusedAllow]"
    ]
    if random.chance(30) {
      facts.autofocus = .always
      settings[0] += ", autofocus"
    }
    if random.chance(15) { settings.append(shuffleOrder()) }
    let header = ["form \(facts.name) {"] + settings
    let definitions = groups.flatMap { group -> [String] in
      let limits = "defaults { \(group.limits.attributes.joined(separator: ", ")) }"
      let inputs: [String] = group.inputs.map { "input \($0)" }
      let lines: [String] = group.body.flatMap(\.lines)
      return ["group \(group.name) {", limits] + inputs + lines + ["}"]
    }
    let ownLimits = "defaults { \(defaults.attributes.joined(separator: ", ")) }"
    let ownLines: [String] = body.flatMap(\.lines)
    let form = header + [ownLimits] + ownLines + ["}"]
    text = (seed % 2 == 0 ? definitions + form : form + definitions).joined(separator: "\n") + "\n"
    finishWrittenOut(lines: header + expanded.flatMap(\.lines) + ["}"])
  }

  /// Few enough states to try them all.
  package var isSmall: Bool {
    let outside = facts.variables.filter { each in !facts.groups.contains { $0.name == each.name } }
    return facts.groups.reduce(outside.reduce(1) { $0 * $1.values.count }) { total, list in
      let each = list.variables.reduce(1) { $0 * $1.values.count }
      return total
        * (list.minimum...(list.maximum ?? 3)).reduce(0) { sum, rows in
          sum + (0..<rows).reduce(1) { product, _ in product * each }
        }
    } <= 200
  }

  // MARK: Making it up

  private mutating func name(_ stem: String) -> String {
    nameCount += 1
    return "\(stem)\(nameCount)"
  }

  private mutating func addGroup(_ name: String) {
    let inputs = (0..<random.below(3)).map { _ in self.name("i") }
    var place = Place(readable: inputs.map { ($0, ["true"]) }, isInGroup: true, depth: 1)
    let defaults = limits(in: place, percent: 8)
    let body = items(count: 1 + random.below(2), in: &place) + [field(in: &place)]
    groups.append(SpecNode.Group(name: name, inputs: inputs, limits: defaults, body: body))
  }

  private mutating func variable(in place: inout Place, mayBeInput: Bool) -> SpecNode {
    let (name, values) = (name("v"), random.chance(20) ? ["o0", "o1", "o2"] : ["false", "true"])
    place.readable.append((name, values.filter { $0 != "false" }))
    return .variable(
      keyword: mayBeInput && random.chance(50) ? "input" : "toggle", name: name, values: values)
  }

  private mutating func test(in place: Place, depth: Int = 0) -> Test {
    guard !place.readable.isEmpty else { return .always }
    if depth < 2, random.chance(35) {
      let (left, right) = (test(in: place, depth: depth + 1), test(in: place, depth: depth + 1))
      return random.chance(50) ? .and(left, right) : .or(left, right)
    }
    // The latest is a row's own, where there is one.
    let (name, values) =
      random.chance(40) ? place.readable[place.readable.count - 1] : random.pick(place.readable)
    let test = Test.has(name, random.pick(values))
    return random.chance(35) ? .not(test) : test
  }

  private mutating func limits(in place: Place, percent: Int) -> SpecNode.Limits {
    SpecNode.Limits(
      enabled: random.chance(percent) ? test(in: place) : nil,
      readOnly: random.chance(percent) ? test(in: place) : nil)
  }

  private mutating func items(count: Int, in place: inout Place) -> [SpecNode] {
    (0..<count).map { _ in
      let isFree = !place.isInRow && !place.isInGroup
      switch random.below(100) {
      case ..<25 where place.depth < 3 && !place.readable.isEmpty: return ladder(in: &place)
      case 25..<45 where isFree && repeatCount < 2: return rows(in: place)
      case 45..<62 where !groups.isEmpty: return use(in: &place)
      case 62..<68: return variable(in: &place, mayBeInput: false)
      case 68..<72: return .slot(name("s"))
      case 72..<80 where isFree && !place.isInSection:
        let limits = limits(in: place, percent: 40)
        place.isInSection = true
        defer { place.isInSection = false }
        return .section(limits, items(count: 1 + random.below(2), in: &place))
      default: return field(in: &place)
      }
    }
  }

  /// A link may name a field that is yet to come, since the form ends with `last`.
  private mutating func field(named: String? = nil, in place: inout Place) -> SpecNode {
    var field = SpecNode.Field(name: named ?? name("f"), limits: limits(in: place, percent: 10))
    let others = place.fields.filter { $0 != field.name }
    if random.chance(10) { field.autofocus = test(in: place) }
    if random.chance(20) { field.required = test(in: place) }
    if !others.isEmpty { field.matches = random.maybe(10, others) }
    field.submit = random.maybe(15, ["next", "next", "go", "done"])
    field.returnKey = random.maybe(10, ["submit", "dismiss", "stay"])
    if !place.isInRow, !place.isInGroup, named == nil {
      field.skip = random.chance(8)
      if !field.skip { field.next = random.maybe(8, others + ["last", "none"]) }
    }
    if !field.skip, named == nil { place.fields.append(field.name) }
    return .field(field)
  }

  private mutating func ladder(in place: inout Place) -> SpecNode {
    let shared = random.chance(45) ? name("a") : nil
    var branches: [(test: Test?, body: [SpecNode])] = []
    place.depth += 1
    for rung in 0...random.below(3) {
      let test = rung > 0 && random.chance(50) ? nil : test(in: place)
      var body = items(count: random.below(2) + (shared == nil ? 1 : 0), in: &place)
      if let shared {
        body.insert(field(named: shared, in: &place), at: random.below(body.count + 1))
      }
      branches.append((test, body))
      if test == nil { break }
    }
    place.depth -= 1
    guard let shared else { return .ladder(branches) }
    place.fields.append(shared)
    var nodes: [SpecNode] = [.ladder(branches)]
    if !place.isInRow, !place.isInGroup, random.chance(50) {
      nodes.insert(.field(SpecNode.Field(name: name("f"), next: shared)), at: 0)
    }
    // One more declaration, which may be shown together with the others.
    if random.chance(12) {
      nodes.append(.ladder([(test(in: place), [field(named: shared, in: &place)])]))
    }
    return nodes.count == 1 ? nodes[0] : .ladder([(.always, nodes)])
  }

  private mutating func rows(in outside: Place) -> SpecNode {
    repeatCount += 1
    let minimum = random.pick([0, 0, 1, 1, 2, 3])
    let list = RandomForm.Group(
      name: name("r"), minimum: minimum, maximum: random.maybe(50, [max(1, minimum), 3]),
      grow: random.chance(50), skip: random.chance(12))
    let limits = limits(in: outside, percent: 10)
    var place = outside
    (place.isInRow, place.depth) = (true, 1)
    var body = [variable(in: &place, mayBeInput: true)]
    body += items(count: random.below(2), in: &place)
    body.append(.ladder([(test(in: place), [field(in: &place)])]))
    return .rows(list, limits, body)
  }

  private mutating func use(in place: inout Place) -> SpecNode {
    let (name, group) = (name("u"), random.pick(groups))
    let inputs = Dictionary(uniqueKeysWithValues: group.inputs.map { ($0, test(in: place)) })
    let limits = limits(in: place, percent: 12)
    for node in group.body {
      if case .field(let field) = node { place.fields.append("\(name).\(field.name)") }
      guard case .variable(_, let own, let values) = node else { continue }
      place.readable.append(("\(name).\(own)", values.filter { $0 != "false" }))
    }
    if random.chance(30), !place.isInRow, !place.isInGroup {
      let leading = SpecNode.field(SpecNode.Field(name: self.name("f"), next: name))
      return .ladder([(.always, [leading, .use(name, group, inputs: inputs, limits)])])
    }
    return .use(name, group, inputs: inputs, limits)
  }

  // MARK: What it means

  private mutating func collect(_ nodes: [SpecNode], shown: Test, list: Int?) {
    func plain(_ test: Test) -> RandomForm.Test {
      RandomForm.Test(text: test.text, holds: test.holds)
    }
    for node in nodes {
      switch node {
      case .field(let field):
        var fact = RandomForm.Field(
          name: field.name, focus: field.name, shown: shown.holds, group: list)
        fact.ordinal = facts.fields.count { $0.name == field.name }
        (fact.enabled, fact.readOnly) = (
          field.limits.enabled.map(plain), field.limits.readOnly.map(plain)
        )
        (fact.autofocus, fact.skip) = (
          field.autofocus.map(plain), list.map { facts.groups[$0].skip } ?? field.skip
        )
        (fact.next, fact.matches, fact.submit, fact.returnKey) = (
          field.next, field.matches, field.submit, field.returnKey
        )
        facts.fields.append(fact)
        let entry = list.map { facts.groups[$0].name } ?? fact.key
        if !fact.skip, facts.order.last != entry { facts.order.append(entry) }
      case .variable(let keyword, let name, let values):
        if let list {
          facts.groups[list].variables.append((name, values))
        } else {
          facts.variables.append((name, values))
        }
        if keyword != "input" {
          facts.hideables.append(
            RandomForm.Hideable(name: name, defaultValue: values[0], shown: plain(shown)))
        }
      case .ladder(let branches):
        var rest = shown
        for (test, body) in branches {
          collect(body, shown: .and(rest, test ?? .always), list: list)
          rest = .and(rest, .not(test ?? .always))
        }
      case .section(_, let body): collect(body, shown: shown, list: list)
      case .rows(let rows, _, let body):
        facts.groups.append(rows)
        facts.variables.append((rows.name, (rows.minimum...(rows.maximum ?? 3)).map(String.init)))
        collect(body, shown: shown, list: facts.groups.count - 1)
      case .slot, .use: continue
      }
    }
  }

  /// A name stands once, for all of its declarations.
  private mutating func shuffleOrder() -> String {
    func name(_ key: String) -> String { String(key.prefix { $0 != "#" }) }
    var names = facts.order.filter { $0 == name($0) }
    names.swapAt(random.below(names.count), random.below(names.count))
    facts.order = names.flatMap { each in facts.order.filter { name($0) == each } }
    return "order: [\(names.joined(separator: ", "))]"
  }

  private mutating func finishWrittenOut(lines: [String]) {
    var lines = lines
    let fieldLines = lines.indices.filter { lines[$0].hasPrefix("field ") }
    facts.lines = lines
    for (index, line) in fieldLines.enumerated() {
      facts.lines[line] = String(index)
      guard let use = facts.fields[index].next, use.hasPrefix("u"), !use.contains(".") else {
        continue
      }
      let first = facts.order.first { $0.hasPrefix(use + ".") } ?? ""
      facts.fields[index].nextKey = first
      lines[line] = String(lines[line].dropLast(use.count + 2)) + first + " }"
      namesAnAlternativeByUse =
        namesAnAlternativeByUse || facts.fields.count { $0.name == first } > 1
    }
    // The dots of a range stay.
    writtenOut = lines.map {
      $0.hasPrefix("repeat ") ? $0 : String($0.map { $0 == "." ? "_" : $0 })
    }
    .joined(separator: "\n")
  }

  /// True where the written-out form differs: `next: home` goes to a place, never to an alternative.
  package private(set) var namesAnAlternativeByUse = false
}
