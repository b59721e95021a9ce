import FormModel
import SwiftReader

// What bears on a form's values besides its items. A draft must have all of it, or say that it has not.
extension Evaluator {
  /// SwiftUI's, and those of the Composable Architecture, that show their content as it is.
  private static let plainContainers: Set<String> = [
    "VStack", "LazyVStack", "Group", "GroupBox", "Grid", "GeometryReader", "ScrollViewReader",
    "AnyView",
    "DisclosureGroup", "ControlGroup", "Menu", "NavigationSplitView", "TabView",
    "GlassEffectContainer",
    "WithViewStore", "WithPerceptionTracking",
  ]

  /// What an initializer sets is a starting value, and what a model sets in itself a form takes as it comes.
  func noteEdit(of target: Term, to value: Value?, at place: Place, in scope: Scope) {
    if case .unknown = scope.receiver { return }
    guard finder.readsValues, !looksIntoModels, !scope.instance.isInitializing else { return }
    finder.editsByView[finder.owners[target.owner], default: []].append(
      ValueEdit(target: target, value: value?.term, truth: value?.truth, place: place))
  }

  /// A piece for a view that is not read, if that may edit a value.
  func otherControl(_ call: Call) -> [Piece] {
    guard finder.readsValues, recording == nil else { return [] }
    // The closures of a view have been run, where those of another screen wait for their turn.
    let handed: [Argument] = call.arguments.filter { argument in
      guard case .closure = argument.value.kind else {
        return !["isPresented", "isActive", "item"].contains(argument.label)
      }
      return !call.name.isCapitalized || call.name == "NavigationLink"
    }
    let mayEdit: Bool =
      call.name.namesControl
      || (!call.name.hasWord(among: ["clear"])
        && handed.contains { call.scope.place($0.value.span).handsOutValue })
      || (call.name == "NavigationLink" && call.handsOutOwnObject)
    return mayEdit ? [Piece(.otherControl, for: call)] : []
  }

  /// A piece for a view that is not read, if it is told when to be disabled.
  func otherButton(_ call: Call) -> [Piece] {
    guard finder.readsValues, recording == nil, let disabled = disabling(by: call) else {
      return []
    }
    var button = Piece(.button, for: call)
    button.item.disabled = disabled
    return [button]
  }

  /// A container that is not read may hide or disable what it is given.
  func enclosed(_ pieces: [Piece], inUnread call: Call) -> [Piece] {
    guard finder.readsValues, !Self.plainContainers.contains(call.name),
      let first = pieces.firstIndex(where: { $0.isField && $0.screen == nil })
    else { return pieces }
    var all: [Piece] = pieces
    all[first].item.otherGaps.append(
      Gap(subject: "what '\(call.name)' does with its content", place: call.place))
    return all + otherButton(call)
  }

  /// As `start ... end`, where an open end has no text.
  func range(_ expression: Expression, in scope: Scope) -> Term {
    let open = Term("", owner: 0)
    if case .prefix(let sign, let end) = expression.kind {
      return Term(open, sign, read(end, in: scope).term)
    }
    // The reader passes over an operator after an expression.
    let isOpen: Bool = scope.file.source.bytes[expression.span.end...].starts(with: "...".utf8)
    let term: Term = read(expression, in: scope).term
    return isOpen ? Term(term, "...", open) : term
  }
}

extension String {
  /// Whether a view of this name most likely edits a value, even through a callback.
  var namesControl: Bool {
    isCapitalized
      && words.last.map(["picker", "selector", "toggle", "stepper", "slider", "checkbox"].contains)
        == true
  }
}

extension Call {
  /// Whether it passes on an object of its view, other than the view's model, for another screen to change.
  fileprivate var handsOutOwnObject: Bool {
    scope.type?.definitions.lazy.map(\.member).contains { object in
      object.attributes.contains { $0 == "StateObject" || $0 == "ObservedObject" }
        && !object.name.hasWord(among: ["model", "vm", "store"])
        && [")", ","].contains { place.includes(": " + object.name + $0) }
    } == true
  }
}

extension Place {
  /// Whether its code has a `$name` that is not about the screen, or makes a binding by hand.
  var handsOutValue: Bool {
    let paths: [Substring] = text.split(separator: "$", omittingEmptySubsequences: false)
      .dropFirst()
      .map { $0.prefix { $0.isLetter || $0.isNumber || $0 == "." || $0 == "_" } }
    return paths.contains { $0.first?.isLetter == true && !String($0).isAboutScreen }
      || includes("Binding")
  }
}
