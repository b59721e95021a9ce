import FormModel
import SwiftReader

// What code does when it runs: assignments and calls, which are recorded as steps.
extension Evaluator {
  /// Runs handlers, and returns what they do. `focus` is that of the field in which Return is pressed.
  func steps(
    of handlers: [Value], on trigger: FocusWrite.Trigger, focus: [FocusValue]? = nil,
    at place: Place, in instance: Instance
  ) -> [Step] {
    let outer: (recording: Recording?, frame: Frame) = (recording, frame)
    (recording, frame) = (Recording(trigger: trigger, focus: focus), Frame())
    defer { (recording, frame) = outer }
    let scope: Scope = makeScope(in: place.file, receiver: .nothing, caller: instance)
    for handler in handlers {
      _ = perform(
        Call(name: handler.term.text, arguments: [], scope: scope, place: place), of: handler)
    }
    return recording?.steps ?? []
  }

  @discardableResult
  func record(
    _ action: Step.Action, at place: Place, when condition: ViewCondition = .always
  ) -> Step {
    let step: Step = step(action, at: place, when: condition)
    recording?.steps.append(step)
    return step
  }

  /// Notes what the last step hands over.
  func record(values: [Value]) {
    guard finder.readsValues, let last = recording?.steps.indices.last else { return }
    recording?.steps[last].values = values.map(\.term)
  }

  func record(_ call: Call, as callee: Term, tests: MethodTests?, isFollowed: Bool = false) {
    var step: Step = step(.call(callee, tests: tests), at: call.place)
    (step.isFollowed, step.literals) = (isFollowed, call.literals)
    recording?.steps.append(step)
  }

  private func step(_ action: Step.Action, at place: Place, when condition: ViewCondition = .always)
    -> Step
  {
    Step(action: action, condition: frame.entry && frame.reach && condition, place: place)
  }

  /// A focus state's value is known while Return is handled. Any other value is given back.
  func current(_ value: Value) -> Value {
    guard let variable = focusVariable(behind: value) else { return value }
    guard let focus = recording?.focus else { return .unknown(variable.term) }
    let own: FocusValue? = focus.first { $0.variable == variable }
    if variable.declaration.isBool { return .truth(ViewCondition(own != nil)) }
    guard let own else { return .null }
    return own.name.map { .constant(Constant(name: $0, isExact: own.isExact)) }
      ?? .unknown(variable.term)
  }

  func focusValue(_ value: Value, of variable: FocusVariable) -> FocusValue {
    if variable.declaration.isBool {
      return FocusValue(variable: variable, name: "true", isExact: true)
    }
    if case .string = value {
      return FocusValue(variable: variable, name: value.term.text, isExact: true)
    }
    let name: Constant? = value.enumCase
    return FocusValue(variable: variable, name: name?.name, isExact: name?.isExact == true)
  }

  /// Notes the values of its focus state for which a handler of Return has a case.
  func noteOrigins(_ patterns: some Sequence<Expression>, of state: Value, in scope: Scope) {
    guard let variable = focusVariable(behind: state), recording?.trigger == .returnKey else {
      return
    }
    for pattern in patterns {
      guard let constant = evaluate(pattern, in: scope).constant, !constant.isNil else { continue }
      variable.declaration.origins[scope.place(pattern.span)] = constant.name
    }
  }

  /// `value` is nil for `+=` and its like.
  func assign(_ value: Value?, to target: Expression, at place: Place, in scope: Scope) -> Value {
    let assigned: Value = value ?? .unknown(Term(place.text, owner: scope.instance.id))
    if case .name("_") = target.kind { return .nothing }
    if case .name(let name) = target.kind, let home = scope.declaring(name) {
      home.variables[name] = replacing(home.variables[name], by: assigned)
      return .nothing
    }
    if let (instance, name) = property(target, in: scope), store(assigned, as: name, of: instance) {
      return .nothing
    }
    let changed: Value = evaluate(target, in: scope)
    if let variable = focusVariable(behind: changed) {
      moveFocus(of: variable, to: assigned, at: place)
    } else {
      escape(assigned)
      // A callback that is kept for later may set a value.
      if finder.readsValues, recording?.trigger == .other, case .closure = assigned {
        _ = steps(of: [assigned], on: .other, at: place, in: scope.instance)
      }
      noteEdit(of: changed.term, to: assigned, at: place, in: scope)
      record(.assign(changed.term), at: place)
      record(values: [assigned])
    }
    return .nothing
  }

  func moveFocus(of variable: FocusVariable, to value: Value, at place: Place) {
    let ways: [(condition: ViewCondition, value: Value)] =
      variable.declaration.isBool
      ? [(value.truth, value), (value.truth.negated, .null)] : value.choices
    for (condition, value) in ways where !condition.isNever {
      let action: Step.Action =
        value.constant?.isNil == true ? .dismiss : .focus(focusValue(value, of: variable))
      variable.declaration.writes.append(
        FocusWrite(
          variable: variable, trigger: recording?.trigger ?? .other,
          step: record(action, at: place, when: condition)))
    }
  }

  /// Keeps an argument, or what an initializer assigns. False for state that may change.
  func store(_ value: Value, as name: String, of instance: Instance) -> Bool {
    guard let type = instance.type, let member = type[name].first(where: \.member.isStored)?.member,
      member.attributes.isEmpty || instance.isInitializing,
      !member.isState || (value.isLiteral && !type.mayChange(name))
    else { return false }
    var stored: Value = replacing(instance.properties[name], by: value)
    if case .focusBinding(let variable) = stored, !member.attributes.isEmpty {
      stored = .focusState(variable)
    }
    instance.properties[name] = stored.typed(as: member.typeName)
    return true
  }

  /// Notes that a value goes to code that is not read.
  func escape(_ value: Value) {
    for choice in value.choices {
      if case .focusBinding(let variable) = choice.value { variable.declaration.escapes = true }
      if case .navigation(let binding) = choice.value { binding.escapes = true }
    }
  }

  /// The struct and the name that `name`, `_name`, `self.name` or `copy.name` assigns to.
  private func property(_ target: Expression, in scope: Scope) -> (Instance, String)? {
    var (owner, name): (Value, String) = (scope.receiver, "")
    if case .name(let written) = target.kind {
      name = written
    } else if case .chain(let base, let links) = target.kind, links.count == 1,
      case .member(let written) = links[0].kind
    {
      (owner, name) = (evaluate(base, in: scope), written)
    }
    guard case .instance(let instance) = owner else { return nil }
    return (instance, name.withoutProjection ?? name)
  }

  /// The old value stays in the states that do not reach the assignment.
  private func replacing(_ old: Value?, by new: Value) -> Value {
    guard let old, !frame.reach.isAlways else { return new }
    return choose(among: [(frame.reach, new), (frame.reach.negated, old)])
  }
}
