import FormModel
import SwiftReader

// Calls of code that is not read.
extension Evaluator {
  /// Calls that a person would not notice, apart from what their closures do.
  private static let idleCalls: Set<String> = [
    "print", "debugPrint", "os_log", "log", "debug", "info", "withAnimation", "async", "asyncAfter",
    "sleep", "run", "contains", "hasPrefix", "hasSuffix", "trimmingCharacters", "lowercased",
    "uppercased", "replacingOccurrences", "filter", "map", "firstIndex", "scrollTo", "range",
    "split", "components", "allSatisfy", "matches", "wholeMatch", "firstMatch", "evaluate",
    "prefix", "trim", "trimmed", "impactOccurred",
  ]

  private static let mutations: Set<String> = [
    "append", "insert", "remove", "removeLast", "removeFirst", "removeAll", "replace", "toggle",
  ]

  func foreignCall(_ call: Call, on receiver: Value?) -> Value {
    let arguments: [Value] = call.arguments.map { evaluate($0.value, in: call.scope) }
    let callee: Term = term(for: call.name, of: receiver ?? .instance(call.scope.instance))
    if finder.readsValues, let model = receiver.flatMap({ model(of: $0, in: call.scope) }) {
      finder.homes[callee] = TextTracer.Holder(type: model, path: [call.name])
    }
    if let receiver, Self.mutations.contains(call.name) {
      noteEdit(of: receiver.term, to: nil, at: call.place, in: call.scope)
    }
    if call.name.dismissesKeyboard {
      call.scope.instance.hasWayOffKeyboard = true
      record(.dismiss, at: call.place)
    } else if recording != nil, !Self.idleCalls.contains(call.name) {
      let model: AppType? = receiver.flatMap { self.model(of: $0, in: call.scope) }
      record(call, as: callee, tests: model.flatMap { finder.tests(of: call.name, in: $0) })
      record(values: arguments)
    }
    if recording == nil, receiver == nil || call.name == "map" {
      // `layout { … }` and `item.map { … }` show their views in place.
      let drawn: [Piece] = content(arguments, of: call)
      if !drawn.isEmpty { return .view(receiver == nil ? drawn : enclosed(drawn, inUnread: call)) }
    } else {
      // `Sheet.make(body: fields)` shows them in some way that is not read.
      for case .view(let given) in arguments { loose += leavingScreen(given) }
      release(arguments, in: call)
    }
    return .unknown(callee.called(with: arguments.map(\.term)))
  }

  /// Hands arguments to code that is not read, which may run each closure, or show it as a screen.
  func release(_ arguments: [Value], in call: Call) {
    for argument in arguments {
      escape(argument)
      if recording == nil, case .method = argument {
        _ = steps(of: [argument], on: .other, at: call.place, in: call.scope.instance)
      } else if case .closure(let closure) = argument {
        loose += leavingScreen(pieces(of: run(closure, with: [])))
      }
    }
  }
}
