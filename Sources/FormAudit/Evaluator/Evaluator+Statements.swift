import FormModel
import SwiftReader

extension Evaluator {
  /// One way through an `if` or a `switch`.
  private typealias Way = (condition: ViewCondition, body: [Statement], scope: Scope)

  /// Runs the body of a function or closure, and gives what it returns.
  func run(body: [Statement], in scope: Scope) -> Value {
    let outer: Frame = frame
    frame = Frame(entry: recording == nil ? .always : outer.entry && outer.reach)
    defer { frame = outer }
    let last: Value = run(body, in: scope)
    return frame.returned.isEmpty ? last : choose(among: frame.returned)
  }

  func run(_ branches: [Branch], in scope: Scope) -> Value {
    var ways: [Way] = []
    var rest: ViewCondition = .always
    for branch in branches where !rest.isNever {
      let inner: Scope = makeScope(within: scope)
      let test: ViewCondition = test(branch.clauses, binding: inner)
      ways.append((rest && test, branch.body, inner))
      rest = rest && test.negated
    }
    return run(ways + [(rest, [], scope)])
  }

  func run(switch subject: Expression, _ cases: [SwitchCase], in scope: Scope) -> Value {
    let state: Value = evaluate(subject, in: scope)
    noteOrigins(cases.lazy.flatMap(\.patterns), of: state, in: scope)
    let value: Value = current(state)
    var ways: [Way] = []
    var rest: ViewCondition = .always
    // While each case only names options, they exclude each other without saying so.
    var options: [String]? = if case .unknown = value { [] } else { nil }
    for arm in cases where !rest.isNever {
      let patterns: [Value] = arm.patterns.map { evaluate($0, in: scope) }
      let names: [String] = patterns.compactMap(\.constant?.name)
      let isPlain: Bool = !names.isEmpty && names.count == patterns.count && arm.filter == nil
      options = isPlain ? options.map { $0 + names } : nil
      let matches: ViewCondition = patterns.reduce(ViewCondition(patterns.isEmpty)) {
        $0 || value.equals($1)
      }
      let test: ViewCondition = matches && (arm.filter.map { read($0, in: scope).truth } ?? .always)
      ways.append((options == nil ? rest && test : test, arm.body, makeScope(within: scope)))
      rest = rest && test.negated
    }
    if let options { switchedCases[value.term] = options }
    return run(ways)
  }

  /// Gives the views of all statements in a row, or else the value of the last.
  private func run(_ statements: [Statement], in scope: Scope) -> Value {
    var drawn: [Piece] = []
    var last: Value = .nothing
    var conditionals: [Value] = []
    for statement in statements where !frame.reach.isNever && stepsLeft >= 0 {
      let value: Value = run(statement, in: scope)
      guard statements.count > 1 else { return value }
      var added: [Piece] = value.isDrawn ? pieces(of: value) : []
      if !added.isEmpty { added[0].takeCaption(last, isShared: added.editedTextCount > 1) }
      drawn += added
      if case .choice = value { conditionals.append(value) }
      if !last.staysCaption(after: value) { last = value }
    }
    // A lone toggle without a title may have it on its other side.
    if drawn.count == 1, drawn[0].isBareToggle { drawn[0].takeCaption(last, isShared: false) }
    drawn = drawn.changing(where: \.isField) { $0.takeHint(among: conditionals) }
    return drawn.isEmpty ? last : .view(drawn)
  }

  private func run(_ statement: Statement, in scope: Scope) -> Value {
    switch statement {
    case .expression(let expression):
      return evaluate(expression, in: scope)
    case .declaration(let member):
      scope.variables[member.name] = value(ofLocal: member, in: scope)
    case .guard(let clauses, let body):
      let test: ViewCondition = test(clauses, binding: scope)
      _ = run([(test.negated, body, makeScope(within: scope)), (test, [], scope)])
    case .exit(let result):
      let value: Value = result.map { evaluate($0, in: scope) } ?? .nothing
      frame.returned.append((frame.reach, value))
      frame.reach = .never
    case .block(let body):
      return run([(.always, body, makeScope(within: scope))])
    case .uncertainBlock(let body):
      let runs: ViewCondition = .isOn(Term("…", owner: finder.makeID()))
      _ = run([(runs, body, makeScope(within: scope)), (runs.negated, [], scope)])
    }
    return .nothing
  }

  private func run(_ ways: [Way]) -> Value {
    let before: ViewCondition = frame.reach
    var results: [(condition: ViewCondition, value: Value)] = []
    var after: ViewCondition = .never
    var someWayExits: Bool = false
    for way in ways where !(before && way.condition).isNever {
      let entry: ViewCondition = before && way.condition
      frame.reach = entry
      let place: Place = way.scope.instance.place ?? Place(file: way.scope.file, span: .init(at: 0))
      results.append((way.condition, descending(at: place) { run(way.body, in: way.scope) }))
      someWayExits = someWayExits || frame.reach != entry
      after = after || frame.reach
    }
    frame.reach = someWayExits ? after : before
    return choose(among: results)
  }

  private func value(ofLocal member: Member, in scope: Scope) -> Value {
    guard let text = member.body else {
      return member.initialValue.map { evaluate($0, in: scope) } ?? .choice([])
    }
    // It is parsed each time, at about a step for each word.
    guard spend((text.span.end - text.span.start) / 8, at: scope.place(member.nameSpan)) else {
      return .nothing
    }
    let body: [Statement] = text.statements(in: scope.file.source)
    guard member.isFunction else { return run(body: body, in: makeScope(within: scope)) }
    return .closure(
      Closure(
        parameters: member.parameters.map(\.name), body: body, scope: scope,
        place: scope.place(member.nameSpan)))
  }

  /// When all clauses hold. The names that they unwrap go into the scope.
  private func test(_ clauses: [Clause], binding scope: Scope) -> ViewCondition {
    var all: ViewCondition = .always
    for clause in clauses where !all.isNever {
      switch clause {
      case .test(let expression):
        all = all && read(expression, in: scope).truth
      case .match(let pattern, let subject):
        all = all && read(subject, in: scope).equals(evaluate(pattern, in: scope))
      case .unwrap(let name, let expression):
        let value: Value = read(expression, in: scope)
        all = all && value.equals(.null).negated
        scope.variables[name] =
          value.choices.count > 1
          ? .choice(value.choices.filter { $0.value.constant?.isNil != true }) : value
      }
    }
    return all
  }
}
