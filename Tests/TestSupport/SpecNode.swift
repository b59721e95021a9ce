/// A piece of a ``StructuredForm``, as it is written.
indirect enum SpecNode {
  /// A condition that can be printed, decided, and moved from a group to where that is used.
  indirect enum Test {
    case always
    case has(String, String)
    case not(Test)
    case and(Test, Test)
    case or(Test, Test)

    var text: String {
      switch self {
      case .always: "true"
      case .has(let name, let value): value == "true" ? name : "(\(name) == \(value))"
      case .not(let operand): "!\(operand.text)"
      case .and(let left, let right): "(\(left.text) && \(right.text))"
      case .or(let left, let right): "(\(left.text) || \(right.text))"
      }
    }

    func holds(_ state: RandomForm.State) -> Bool {
      switch self {
      case .always: true
      case .has(let name, let value): state[name] == value
      case .not(let operand): !operand.holds(state)
      case .and(let left, let right): left.holds(state) && right.holds(state)
      case .or(let left, let right): left.holds(state) || right.holds(state)
      }
    }

    func moved(to prefix: String, inputs: [String: Test]) -> Test {
      func move(_ test: Test) -> Test { test.moved(to: prefix, inputs: inputs) }
      return switch self {
      case .always: .always
      case .has(let name, let value): inputs[name] ?? .has(prefix + name, value)
      case .not(let operand): .not(move(operand))
      case .and(let left, let right): .and(move(left), move(right))
      case .or(let left, let right): .or(move(left), move(right))
      }
    }
  }

  /// What a block or a field says of all that is inside it.
  struct Limits {
    var enabled, readOnly: Test?

    var attributes: [String] {
      [enabled.map { "enabled: \($0.text)" }, readOnly.map { "readOnly: \($0.text)" }].compactMap {
        $0
      }
    }

    func adding(_ inner: Limits) -> Limits {
      Limits(
        enabled: enabled.map { outer in inner.enabled.map { .and(outer, $0) } ?? outer }
          ?? inner.enabled,
        readOnly: readOnly.map { outer in inner.readOnly.map { .or(outer, $0) } ?? outer }
          ?? inner.readOnly)
    }

    func map(_ move: (Test) -> Test) -> Limits {
      Limits(enabled: enabled.map(move), readOnly: readOnly.map(move))
    }
  }

  struct Field {
    let name: String
    var limits = Limits()
    var autofocus, required: Test?
    var skip = false
    var next, matches, submit, returnKey: String?
  }

  struct Group {
    let name: String
    let inputs: [String]
    let limits: Limits
    let body: [SpecNode]
  }

  case field(Field)
  /// An input, a toggle or a picker. The first value is its default.
  case variable(keyword: String, name: String, values: [String])
  case slot(String)
  case ladder([(test: Test?, body: [SpecNode])])
  case section(Limits, [SpecNode])
  case rows(RandomForm.Group, Limits, [SpecNode])
  case use(String, Group, inputs: [String: Test], Limits)

  /// One line for each declaration.
  var lines: [String] {
    func block(_ header: String, _ attributes: [String], _ body: [SpecNode]) -> [String] {
      ["\(header) { \(attributes.joined(separator: ", "))"] + body.flatMap(\.lines) + ["}"]
    }
    switch self {
    case .field(let field):
      let written: [(String, String?)] = [
        ("autofocus", field.autofocus?.text), ("required", field.required?.text),
        ("skip", field.skip ? "true" : nil), ("next", field.next), ("matches", field.matches),
        ("submit", field.submit), ("return", field.returnKey),
      ]
      let attributes =
        field.limits.attributes + written.compactMap { key, value in value.map { "\(key): \($0)" } }
      return ["field \(field.name) { \(attributes.joined(separator: ", ")) }"]
    case .variable(let keyword, let name, let values):
      guard values[0] != "false" else { return ["\(keyword) \(name)"] }
      let options = values.map { keyword == "input" ? $0 : "option \($0)" }.joined(separator: ", ")
      return [keyword == "input" ? "input \(name): [\(options)]" : "picker \(name) { \(options) }"]
    case .slot(let name): return ["slot \(name)"]
    case .ladder(let branches):
      return branches.enumerated().flatMap { index, branch in
        block(
          (index > 0 ? "else " : "") + (branch.test.map { "if \($0.text)" } ?? ""), [], branch.body)
      }
    case .section(let limits, let body): return block("section", limits.attributes, body)
    case .rows(let list, let limits, let body):
      let rows = "\(list.minimum)...\(list.maximum.map(String.init) ?? "")"
      let attributes = ["id: Int, rows: \(rows), grow: \(list.grow), skip: \(list.skip)"]
      return block("repeat \(list.name)", attributes + limits.attributes, body)
    case .use(let name, let group, let inputs, let limits):
      let given = group.inputs.map { "\($0): \(inputs[$0]?.text ?? "")" }
      return [
        "use \(name): \(group.name) { \((given + limits.attributes).joined(separator: ", ")) }"
      ]
    }
  }

  /// The same with each group's items in place of its use, and every limit on the fields themselves.
  func writtenOut(prefix: String = "", inputs: [String: Test] = [:], limits: Limits) -> [SpecNode] {
    func move(_ test: Test) -> Test { test.moved(to: prefix, inputs: inputs) }
    func inside(_ body: [SpecNode], _ more: Limits = Limits()) -> [SpecNode] {
      body.flatMap {
        $0.writtenOut(prefix: prefix, inputs: inputs, limits: limits.adding(more.map(move)))
      }
    }
    switch self {
    case .field(let field):
      let moved = Field(
        name: prefix + field.name, limits: limits.adding(field.limits.map(move)),
        autofocus: field.autofocus.map(move), required: field.required.map(move), skip: field.skip,
        next: field.next.map { $0 == "none" ? $0 : prefix + $0 },
        matches: field.matches.map { prefix + $0 }, submit: field.submit, returnKey: field.returnKey
      )
      return [.field(moved)]
    case .variable(let keyword, let name, let values):
      return [.variable(keyword: keyword, name: prefix + name, values: values)]
    case .slot(let name): return [.slot(prefix + name)]
    case .ladder(let branches): return [.ladder(branches.map { ($0.map(move), inside($1)) })]
    case .section(let own, let body): return [.section(Limits(), inside(body, own))]
    case .rows(let list, let own, let body): return [.rows(list, Limits(), inside(body, own))]
    case .use(let name, let group, let given, let own):
      let (path, given) = ("\(prefix)\(name).", given.mapValues(move))
      let all = limits.adding(own.map(move)).adding(
        group.limits.map { $0.moved(to: path, inputs: given) })
      return group.body.flatMap { $0.writtenOut(prefix: path, inputs: given, limits: all) }
    }
  }
}
