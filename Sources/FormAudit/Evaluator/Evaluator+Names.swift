import FormModel
import SwiftReader

extension Evaluator {
  /// System types whose members are taken for enum cases.
  private static let traitTypes: Set<String> = [
    "UIKeyboardType", "UITextContentType", "SubmitLabel", "TextInputAutocapitalization",
    "UITextAutocapitalizationType", "Axis", "Optional",
  ]

  func value(named name: String, at place: Place, in scope: Scope) -> Value {
    switch name {
    case "true", "false": return .truth(ViewCondition(name == "true"))
    case "nil": return .null
    case "self": return scope.receiver
    case "Self": return scope.type.map { .type($0) } ?? .nothing
    default:
      return projecting(name, at: place, in: scope) { name in
        lookUp(name, at: place, in: scope)
          ?? implicitReceiver(in: scope).flatMap {
            name.isCapitalized ? nil : .unknown($0.term.member(name))
          }
          ?? .unknown(Term(name, owner: name.isCapitalized ? 0 : scope.instance.id))
      }
    }
  }

  /// Nil for a name that the app does not declare.
  func lookUp(_ name: String, at place: Place, in scope: Scope) -> Value? {
    if let local = scope.declaring(name)?.variables[name] { return local }
    if let member = declaredMember(name, of: scope.receiver, at: place, in: scope) { return member }
    if let value = computed(name, of: scope.receiver, in: scope) { return value }
    if let property = property(name, ofModel: scope.receiver, in: scope) { return property }
    if let type = index.type(named: name, in: scope.file, within: scope.type) { return .type(type) }
    let globals: [Definition] = index.globals[name, default: []].filter {
      $0.member.isFunction && (finder.relevance.matters($0.member) || $0.presents)
    }
    return globals.isEmpty ? nil : .method(globals, receiver: .instance(scope.instance))
  }

  func member(_ name: String, of owner: Value, at place: Place, in scope: Scope) -> Value {
    switch (name, owner) {
    case ("wrappedValue", .focusBinding(let variable)): return .focusState(variable)
    case ("wrappedValue", _), ("projectedValue", _), ("self", _): return owner
    case ("isEmpty", .string(let text, _)): return .truth(ViewCondition(text.isEmpty))
    // `"email".localized` still says what the field is for.
    case (_, .string) where name.hasPrefix("localized"): return owner
    case (_, .constant(let constant)) where constant.name == "nil": return owner
    case (_, .unknown(let term, _)) where Self.traitTypes.contains(term.text):
      return .constant(Constant(name: name, place: place))
    case (_, .choice(let choices)):
      return choose(
        among: choices.map { ($0.condition, member(name, of: $0.value, at: place, in: scope)) })
    default:
      return projecting(name, at: place, in: scope) { name in
        declaredMember(name, of: current(owner), at: place, in: scope)
          ?? computed(name, of: owner, in: scope) ?? property(name, ofModel: owner, in: scope)
          // A view passes through a namespace of modifiers, as in `field.backport.badge(1)`.
          ?? (owner.isDrawn ? owner : .unknown(term(for: name, of: owner)))
      }
    }
  }

  func declaredMember(_ name: String, of owner: Value, at place: Place, in scope: Scope) -> Value? {
    switch owner {
    case .instance(let instance):
      if let stored = instance.properties[name] { return stored }
      if recording == nil, let known = instance.plainValues[name] { return known }
      let definitions: [Definition] =
        instance.type.map { index.definitions(of: name, in: $0) } ?? []
      let value: Value? = value(of: definitions, receiver: owner, in: scope)
      if recording == nil, !instance.isInitializing, value?.isPlain == true {
        instance.plainValues[name] = value
      }
      return value
    case .type(let type):
      if type.cases.contains(name) {
        return .constant(Constant(name: name, place: place, type: type))
      }
      if let nested = index.type(named: "\(type.path).\(name)", in: type.file, within: nil) {
        return .type(nested)
      }
      guard let first = type[name].first else { return nil }
      // `L10n.email` says more than the call that looks the text up.
      let named: Value = .unknown(term(for: name, of: owner))
      guard finder.unknownStatics.insert(ObjectIdentifier(first)).inserted else { return named }
      let value: Value? = value(of: type[name], receiver: owner, in: scope)
      switch value {
      case .unknown, .instance, .choice: return named
      default:
        finder.unknownStatics.remove(ObjectIdentifier(first))
        return value?.named(at: place)
      }
    case .constant(var constant):
      constant.type =
        constant.type
        ?? index.enum(withCase: constant.name.firstStep, near: scope.file) {
          !$0[name].isEmpty
        }
      return value(of: constant.type?[name] ?? [], receiver: .constant(constant), in: scope)?.named(
        at: constant.place)
    default:
      // Of several bodies, only a run would tell which one a call gets. An empty one is a hook.
      guard let model = model(of: owner, in: scope) else { return nil }
      let methods: [[Definition]] = finder.family(of: model).map { type in
        type[name].filter { $0.member.isFunction && !$0.statements.isEmpty }
      }.filter { !$0.isEmpty }
      return methods.count == 1 ? .method(methods[0], receiver: owner) : nil
    }
  }

  /// Its value is unknown, since it may change at any time, but its type may lead on.
  private func property(_ name: String, ofModel owner: Value, in scope: Scope) -> Value? {
    guard let model = model(of: owner, in: scope),
      let property = finder.family(of: model).lazy.compactMap({ $0.property(name) }).first
    else { return nil }
    let term: Term = term(for: name, of: owner)
    finder.homes[term] = TextTracer.Holder(type: model, path: [name])
    return .unknown(term, type: property.member.typeName)
  }

  /// The type of an unknown value, if that is written and is one of the app's.
  func model(of value: Value, in scope: Scope) -> AppType? {
    guard case .unknown(_, let name?) = value else { return nil }
    return index.type(named: name, in: scope.file, within: scope.type)
  }

  /// Gives `$name` and `_name` their meaning. Only for focus does a binding differ from its value.
  private func projecting(
    _ name: String, at place: Place, in scope: Scope, _ find: (String) -> Value
  )
    -> Value
  {
    guard let plain = name.withoutProjection else { return find(name) }
    let value: Value = find(plain)
    guard case .focusState(let variable) = value else { return value }
    if variable.owner == scope.instance.id { variable.declaration.readProjections.insert(place) }
    return .focusBinding(variable)
  }

  /// A view's own members go by their bare names.
  func term(for name: String, of owner: Value) -> Term {
    guard case .instance(let instance) = owner else { return owner.term.member(name) }
    return Term(name, owner: instance.id)
  }

  private func value(of definitions: [Definition], receiver: Value, in scope: Scope) -> Value? {
    guard let variable = definitions.first(where: { !$0.member.isFunction }) else {
      return definitions.isEmpty ? nil : .method(definitions, receiver: receiver)
    }
    let member: Member = variable.member
    let inner: Scope = makeScope(in: variable.file, receiver: receiver, caller: scope.instance)
    // No list's elements are ever known, so sorting and filtering one need not be followed.
    let isList: Bool = member.type.map { $0.name.isEmpty && !$0.isFunction } == true
    if member.body != nil, !isList || finder.relevance.matters(member) {
      return run(variable, in: inner)
    }
    if member.attributes.contains("FocusState"), let type = inner.instance.type {
      let declaration: FocusDeclaration = finder.focusDeclaration(variable, of: type)
      return .focusState(FocusVariable(declaration: declaration, owner: inner.instance.id))
    }
    let keepsDefault: Bool =
      member.isStored && member.attributes.isEmpty
      && (member.keyword == .let || (!member.isStatic && inner.instance.areArgumentsKnown))
    if keepsDefault, let initial = member.initialValue {
      let value: Value = entering(variable) { evaluate(initial, in: inner) }
      guard case .unknown = value else { return value }
    } else if keepsDefault, member.keyword == .var, member.type?.isOptional == true {
      return .null
    }
    // Every view that asks the environment gets the same object.
    let isShared: Bool = member.attributes.contains {
      $0 == "Environment" || $0 == "EnvironmentObject"
    }
    return .unknown(
      isShared ? Term(member.name, owner: 0) : term(for: member.name, of: receiver),
      type: member.typeName)
  }
}

extension Member {
  /// Whether its view keeps it from one drawing to the next.
  var isState: Bool { attributes.contains { $0 == "State" || $0 == "StateObject" } }

  /// The type that is written, or that `= Model()` or `@Environment(Model.self)` shows.
  var typeName: String? {
    type?.name ?? mentions.first { $0.isCapitalized && !attributes.contains($0) }
  }
}
