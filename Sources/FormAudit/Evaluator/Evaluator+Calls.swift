import FormModel
import SwiftReader

extension Evaluator {
  /// A function may be in its own arguments, as in `row { row { … } }`. More often is recursion.
  private static let mostReentries: Int = 3
  /// A static function of more bytes does more than pick a value.
  private static let longestHelper: Int = 400

  /// `name(…)`.
  func perform(_ call: Call) -> Value {
    if let callee = methods(for: call, of: call.scope.receiver)
      ?? lookUp(call.name, at: call.place, in: call.scope)
    {
      // The app's own `func SecureField(_:text:style:)` leaves SwiftUI's to the calls that it does not fit.
      if case .method(let overloads, let receiver) = callee, call.name.isCapitalized {
        return run(overloads, on: receiver, call) ?? systemView(call) ?? foreignView(call)
      }
      guard case .type(let type) = callee else { return perform(call, of: callee) }
      return construct(type, call)
    }
    // In an extension of `View`, `padding()` is `self.padding()`.
    if case .view(let pieces) = call.scope.receiver, !pieces.isEmpty, !call.name.isCapitalized {
      return perform(call, on: call.scope.receiver)
    }
    return systemView(call)
      ?? (call.name.isCapitalized
        ? foreignView(call) : foreignCall(call, on: implicitReceiver(in: call.scope)))
  }

  /// `receiver.name(…)`.
  func perform(_ call: Call, on receiver: Value) -> Value {
    switch receiver {
    case .focusState(let variable) where call.name == "toggle":
      // In a button, it is a way to put the keyboard away.
      let isTap: Bool = recording?.trigger == .other
      moveFocus(of: variable, to: isTap ? .null : .unknown(variable.term), at: call.place)
      return .nothing
    case .navigation(let binding):
      return perform(call, onSpec: binding)
    case .unknown(let term, _) where term.text == "SwiftUI" || term.text == "Formc":
      return systemView(call) ?? foreignView(call)
    case .unknown(let term, let type?) where call.name == "navigation" && type.hasSuffix("Values"):
      return navigation(call, suffix: "Values", of: type, values: term)
    case .unknown(let term, let type) where call.name == "bind":
      guard let name = type ?? finder.property(for: term)?.typeName, name.hasSuffix("Navigation")
      else { break }
      // A stored navigation: its arguments are elsewhere, but its type tells its fields.
      let made = Call(name: name, arguments: [], scope: call.scope, place: call.place)
      return perform(call, on: navigation(made, suffix: "Navigation", of: name, values: nil))
    case .unknown where call.name == "animation" && recording == nil && call.trailing == nil:
      // A binding that animates edits the same value, and a view stays the view that it was.
      return receiver
    case .type(let type) where call.name == "init":
      return construct(type, call)
    case .instance(let instance) where call.name == "init":
      initialize(instance, call)
      return .nothing
    default: break
    }
    switch methods(for: call, of: receiver)
      ?? declaredMember(call.name, of: current(receiver), at: call.place, in: call.scope)
    {
    case let property? where receiver.isDrawn && !property.isFunction && call.name.seemsOnEveryView:
      // A view with a property `padding` still takes SwiftUI's modifier of that name.
      break
    case .constant(let constant) where !constant.isNil: return enumCase(call, of: constant.type)
    case .type(let type): return construct(type, call)
    case .method(let overloads, let owner):
      guard let result = run(overloads, on: owner, call) else { break }
      // A method that returns a changed copy may do so in ways that are not followed.
      guard case .unknown = result, receiver.isDrawn, case .instance(let view) = receiver,
        overloads.contains(where: { ["Self", view.type?.name].contains($0.member.type?.name) })
      else { return result }
      view.unreadMember = call.place
      return receiver
    case let callee?: return perform(call, of: callee)
    case nil: break
    }
    return modify(receiver, call) ?? foreignCall(call, on: receiver)
  }

  /// `callee(…)`, where the callee is a value.
  func perform(_ call: Call, of callee: Value) -> Value {
    switch callee {
    case .closure(let closure):
      return run(closure, with: call.arguments.map { evaluate($0.value, in: call.scope) })
    case .method(let overloads, let receiver):
      return run(overloads, on: receiver, call)
        ?? foreignCall(call.renamed(overloads[0].member.name), on: receiver)
    case .choice(let choices):
      let reach: ViewCondition = frame.reach
      defer { frame.reach = reach }
      return choose(
        among: choices.map { condition, callee in
          frame.reach = reach && condition
          return (condition, perform(call, of: callee))
        })
    case .constant(let constant) where constant.isNil: return .nothing
    case .view, .instance: return callee
    default:
      return foreignCall(call.renamed(callee.term.text), on: nil)
    }
  }

  /// Parameters without an argument are unknown. They belong to `owner`, or else to the closure's view.
  func run(_ closure: Closure, with arguments: [Value], owner: Int? = nil) -> Value {
    let scope: Scope = makeScope(within: closure.scope)
    let names: [String] = closure.parameters.isEmpty ? ["$0", "$1"] : closure.parameters
    for (position, written) in names.enumerated() {
      let name: String = written.withoutProjection ?? written
      guard position < arguments.count || owner != nil || !closure.parameters.isEmpty else { break }
      scope.variables[name] =
        position < arguments.count
        ? arguments[position] : .unknown(Term(name, owner: owner ?? closure.scope.instance.id))
    }
    return descending(at: closure.place) { run(body: closure.body, in: scope) }
  }

  /// Runs a function or a getter whose parameters are in the scope.
  func run(_ definition: Definition, in scope: Scope) -> Value {
    entering(definition) { run(body: definition.statements, in: scope) }
  }

  /// Gives an unknown where a member would call itself without end.
  func entering(_ definition: Definition, _ work: () -> Value) -> Value {
    guard activeFunctions.count(where: { $0 === definition }) <= Self.mostReentries else {
      return .unknown(Term(definition.member.name, owner: .max))
    }
    if finder.readsValues { readCode.insert(definition.extent) }
    activeFunctions.append(definition)
    defer { activeFunctions.removeLast() }
    return descending(at: definition.place, work)
  }

  /// Runs the first overload that fits. Nil if none does.
  func run(_ overloads: [Definition], on receiver: Value, _ call: Call) -> Value? {
    let fitting: [(Definition, [Expression?])] = overloads.compactMap { overload in
      call.arguments.matching(overload.member.parameters.map(Slot.init)).map { (overload, $0) }
    }
    // Without types, an overload that calls its namesake would be taken for recursion.
    let fresh: (Definition, [Expression?])? = fitting.first { $0.0 !== activeFunctions.last }
    // A function that is passed by name gets arguments that are not seen.
    let referenced: (Definition, [Expression?])? =
      call.arguments.isEmpty ? overloads.first.map { ($0, []) } : nil
    guard let (definition, arguments) = fresh ?? fitting.first ?? referenced,
      definition.member.body != nil, isWorthRunning(definition, on: receiver, from: call.scope)
    else { return nil }

    let scope: Scope = makeScope(
      in: definition.file, receiver: receiver, caller: call.scope.instance)
    for (parameter, argument) in zip(definition.member.parameters, arguments) {
      scope.variables[parameter.name] =
        argument.map {
          evaluate($0, as: parameter.type, in: call.scope).typed(as: parameter.type?.name)
        }
        ?? parameter.defaultValue.map { evaluate($0, in: scope) }
    }
    let earlierSteps: Int = recording?.steps.count ?? 0
    let result: Value = run(definition, in: scope)
    if let own = recording?.steps[earlierSteps...], own.contains(where: \.isWork) {
      var tests: MethodTests? = scope.type.flatMap {
        finder.tests(of: definition.member.name, in: $0)
      }
      for case .call(_, let inner?) in own.map(\.action) { tests?.formUnion(inner) }
      record(
        call, as: term(for: definition.member.name, of: receiver), tests: tests, isFollowed: true)
    }
    guard result.isDrawn, !receiver.isView, !call.arguments.isEmpty else { return result }
    let use = WrapperUse(of: .function(definition), with: call.arguments, at: call.place)
    return .view(placing(pieces(of: result), at: use, in: call.scope.instance))
  }

  /// The methods that a call means, where a property has their name too. Nil for any other call.
  private func methods(for call: Call, of receiver: Value) -> Value? {
    guard case .instance(let instance) = receiver, let type = instance.type,
      type[call.name].count > 1, type.property(call.name) != nil
    else { return nil }
    let fitting: [Definition] = type[call.name].filter { $0.member.isFunction && call.fits($0) }
    return fitting.isEmpty ? nil : .method(fitting, receiver: receiver)
  }

  /// Most of an app's code has nothing to do with its forms, and is taken as an unknown call.
  private func isWorthRunning(_ function: Definition, on receiver: Value, from caller: Scope)
    -> Bool
  {
    let member: Member = function.member
    switch receiver {
    case .instance(let view):
      return recording == nil || recording?.trigger == .returnKey || view.isInitializing
        || finder.readsValues
        || view.type?.handlesFocus == true || finder.relevance.matters(member)
    case .type:
      return member.span.end - member.span.start <= Self.longestHelper
        || finder.relevance.matters(member)
    case .unknown(let model, _):
      // A button's model may check the values. What that model calls on others is too far away.
      let isNear: Bool =
        if case .unknown(let own, _) = caller.receiver { own == model } else { true }
      return looksIntoModels || (finder.readsValues && recording?.trigger == .other && isNear)
        || (recording?.trigger == .returnKey && holdsFocus(model))
    default:
      return true
    }
  }
}

extension Value {
  fileprivate var isView: Bool {
    if case .view(let pieces) = self { !pieces.isEmpty } else { false }
  }
}
