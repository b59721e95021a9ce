import FormModel
import SwiftReader

// Making the app's own views and modifiers from their arguments.
extension Evaluator {
  /// Deeper views are read by themselves.
  private static let deepestInstance: Int = 64
  /// A view inside this many with fields of their own is read by itself too, which ends a circle.
  private static let deepestForm: Int = 8

  func construct(_ type: AppType, _ call: Call) -> Value {
    guard finder.isWorthMaking(type, for: call) else {
      return systemView(call) ?? foreignView(call, of: type)
    }
    let lineage: [Instance] = Array(call.scope.instance.lineage)
    let formDepth: Int = lineage.count {
      $0.isBeingDrawn && $0.type.map(finder.relevance.mentionsInput) == true
    }
    guard lineage.count < Self.deepestInstance, formDepth < Self.deepestForm,
      lineage.count(where: { $0.type === type }) < 2
    else {
      call.scope.instance.possibleFields.append(
        Gap(subject: "a view that is nested too deeply", place: call.place))
      for argument in call.arguments { escape(evaluate(argument.value, in: call.scope)) }
      return .nothing
    }
    let instance: Instance = makeInstance(of: type, parent: call.scope.instance, at: call.place)
    instance.arguments = call.arguments
    initialize(instance, call)
    if instance.areArgumentsKnown { return .instance(instance) }
    return systemView(call) ?? foreignView(call, of: type)
  }

  /// Like `evaluate`, but it knows what an `.init(…)` makes.
  func evaluate(_ argument: Expression, as expected: TypeName?, in scope: Scope) -> Value {
    guard case .chain(let base, let links) = argument.kind,
      case .implicitMember("init") = base.kind,
      links.count == 1, let name = expected?.name
    else { return evaluate(argument, in: scope) }
    let call = Call(
      name: name, arguments: links[0].arguments, scope: scope, place: scope.place(argument.span))
    guard let type = index.type(named: name, in: scope.file, within: scope.type) else {
      return name == "Binding" ? perform(call) : evaluate(argument, in: scope)
    }
    return descending(at: call.place) { construct(type, call) }
  }

  func initialize(_ instance: Instance, _ call: Call) {
    guard let type = instance.type else { return }
    let wasInitializing: Bool = instance.isInitializing
    (instance.isInitializing, instance.areArgumentsKnown) = (true, true)
    defer { instance.isInitializing = wasInitializing }
    if run(type["init"].filter(call.fits), on: .instance(instance), call) != nil { return }

    let properties: [Member] = type.memberwiseProperties
    guard let arguments = call.arguments.matching(properties.map(Slot.init)) else {
      instance.areArgumentsKnown = false
      return
    }
    for (property, argument) in zip(properties, arguments) {
      guard
        let value = argument.map({ evaluate($0, as: property.type, in: call.scope) })
          ?? property.macroDefault.map({
            evaluate($0, in: makeScope(in: type.file, receiver: .type(type), caller: instance))
          })
      else { continue }
      let reach: ViewCondition = frame.reach
      frame.reach = .always
      _ = store(value, as: property.name, of: instance)
      frame.reach = reach
    }
  }
}
