import FormModel
import SwiftReader

// Code that runs at other times than on Return: in buttons, bindings, `onAppear` and `onChange`.
extension Evaluator {
  func button(_ call: Call, action written: Expression?) -> Value {
    guard let action = argument(written, of: call) else { return .nothing }
    var piece = Piece(.button, for: call)
    piece.item.disabled = disabling(by: call) ?? .never
    piece.item.steps = steps(of: [action], on: .other, at: call.place, in: call.scope.instance)
    if finder.readsValues {
      piece.item.label = wording(
        call.subject ?? call["title", "label"]
          ?? call.arguments.last { $0.value.span != written?.span }?.value, in: call.scope)
    }
    // A row that is one big button may hold a field.
    let labels: [Argument] = call.arguments.dropFirst().filter {
      ($0.isTrailing || $0.label == "label") && $0.value.span != written?.span
        && (call.mayHoldBinding($0) || call.scope.type?.takesContent == true)
    }
    if finder.readsValues {
      let label: Argument? = call.arguments.dropFirst().last { $0.value.span != written?.span }
      let disabled: [Piece] =
        label.map { call.scope.place($0.value.span) }?.includes(".disabled(") == true
        ? pieces(of: label?.value, in: call.scope) : []
      piece.item.disabled = disabled.reduce(piece.item.disabled) { $0 || $1.item.disabled }
    }
    // Its action may hand a binding to another screen.
    let edits: Bool =
      finder.readsValues && written.map { call.scope.place($0.span).handsOutValue } == true
    return .view(
      [piece].filter { $0.item.steps.contains(where: \.isWork) }
        + (edits ? [Piece(.otherControl, for: call)] : [])
        + labels.flatMap { pieces(of: $0.value, in: call.scope) })
  }

  /// When the arguments of a button that is not read disable it.
  func disabling(by call: Call) -> ViewCondition? {
    argument(call["isDisabled", "disabled"], of: call)?.truth
      ?? argument(call["isEnabled", "enabled", "isValid", "canSave", "canSubmit"], of: call)?.truth
      .negated
  }

  /// A binding that is made by hand stands for what it gets.
  func binding(_ call: Call) -> Value? {
    guard let source = argument(call["get"] ?? call.arguments.first?.value, of: call) else {
      return nil
    }
    guard case .closure(let getter) = source else { return source }
    let value: Value = run(getter, with: [])
    if case .closure(let setter) = argument(call["set"], of: call) {
      setters[value.term] = setter
      _ = steps(of: [.closure(setter)], on: .change, at: call.place, in: call.scope.instance)
    }
    if case .truth = value { return value }
    return .unknown(value.term)
  }

  func setDefaultFocus(_ call: Call) {
    guard call.arguments.count > 1,
      case .focusBinding(let variable) = argument(call.subject, of: call)
    else { return }
    let outer: Recording? = recording
    recording = Recording(trigger: .appearing)
    defer { recording = outer }
    moveFocus(of: variable, to: read(call.arguments[1].value, in: call.scope), at: call.place)
  }

  func runActions(of call: Call, on trigger: FocusWrite.Trigger) {
    let actions: [Value] = call.arguments.map { evaluate($0.value, in: call.scope) }.filter(
      \.isFunction)
    _ = steps(of: actions, on: trigger, at: call.place, in: call.scope.instance)
  }

  /// An `onChange` of a field's text that looks for a line end is its handler of Return.
  func watch(_ call: Call, in all: [Piece]) -> [Piece] {
    let watched: Value? = (call["of"] ?? call.subject?.firstArgument(of: "Just")).map {
      evaluate($0, in: call.scope)
    }
    if noteMirror(of: watched, copiedBy: call) { return all }
    let hasText: (Piece) -> Bool = { $0.isField && $0.item.value == watched?.term }
    guard all.contains(where: hasText), seeksLineEnd(call),
      let handler = argument(call.arguments.last?.value, of: call)
    else {
      runActions(of: call, on: .change)
      return markWatched(watched, in: all)
    }
    return all.changing(where: hasText) { $0.lineEndHandlers.append(handler) }
  }

  /// Whether a call mentions a line end, or names a method of its view that does.
  private func seeksLineEnd(_ call: Call) -> Bool {
    let text: String = call.place.text
    return text.seeksLineEnd
      || text.identifiers.contains { name in
        call.scope.type?[name].contains {
          $0.member.isFunction && $0.extent.text.seeksLineEnd
        } == true
      }
  }

  func markWatched(_ watched: Value?, in all: [Piece]) -> [Piece] {
    guard let text = watched?.term else { return all }
    return all.changing(where: { $0.item.value == text }, by: { $0.item.isWatched = true })
  }
}
