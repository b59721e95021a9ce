import FormModel
import SwiftReader

extension Evaluator {
  /// These take a closure, and are no modifiers.
  private static let collectionMethods: Set<String> = [
    "map", "compactMap", "flatMap", "filter", "allSatisfy", "contains", "count", "first",
    "firstIndex", "reduce", "sorted",
  ]

  /// Applies a modifier. Nil if the receiver may as well be no view, and the call no modifier.
  func modify(_ receiver: Value, _ call: Call) -> Value? {
    if case .text(let label, _) = receiver, call.name == "tag" { return option(label, call) }
    if case .text(let label, _) = receiver, call.name == "font",
      call.setsHeadingFont
    {
      return .text(label, isHeading: true)
    }
    // A handler makes no views, so there `model.disabled()` is a call like any other.
    guard recording == nil else { return nil }
    let all: [Piece] = pieces(of: receiver)
    let known: [Piece]? =
      applySystemModifier(call, to: all, receiver: receiver) ?? applyAppMethod(call, to: all)
    let takesViews: Bool = call.trailing != nil && !Self.collectionMethods.contains(call.name)
    guard known != nil || takesViews || !all.isEmpty || receiver.isLikelyView else { return nil }
    let changed: [Piece] = known ?? applyForeignModifier(call, to: all)
    guard changed.isEmpty else { return .view(changed) }
    return all.isEmpty && !receiver.isDrawn ? receiver : .nothing
  }

  private func applySystemModifier(_ call: Call, to all: [Piece], receiver: Value) -> [Piece]? {
    if let traits = traits(setBy: call) {
      if let place = traits.nilCapitalization, !all.contains(where: \.isField),
        activeFunctions.last?.member.mentions.contains("searchable") == true
      {
        finder.nilCapitalizationsOfSearches.insert(place)
      }
      return all.changing(
        where: { $0.isField && $0.item.mark == nil },
        by: {
          $0.item.traits.fill(with: traits)
        })
    }
    switch call.name {
    case "focused": return bindFocus(call, to: all, receiver: receiver)
    case "onSubmit":
      let isForSearch: Bool = argument(call["of"], of: call)?.constant?.name == "search"
      guard !isForSearch,
        let handler = argument(call.trailing ?? call.arguments.last?.value, of: call)
      else { return all }
      return all.changing(
        where: { $0.isField && $0.takesHandlers },
        by: {
          $0.add(handler, at: call.place)
        })
    case "submitScope":
      let isScope: Bool = argument(call.subject, of: call)?.truth.isAlways ?? true
      return all.changing(where: { _ in isScope }, by: { $0.takesHandlers = false })
    case "disabled":
      let disabled: ViewCondition = argument(call.subject, of: call)?.truth ?? .never
      // What is not read and can be disabled is most likely a button.
      let targets: [Piece] =
        all.isEmpty && finder.readsValues && receiver.isLikelyView
        ? [Piece(.button, for: call)] : all
      return targets.changing(
        where: { $0.screen == nil },
        by: {
          $0.item.disabled = $0.item.disabled || disabled
        })
    case "opacity":
      guard !all.isEmpty, let opacity = argument(call.subject, of: call) else { return all }
      let hidden: ViewCondition = opacity.choices.reduce(.never) {
        $0 || ($1.condition && ViewCondition($1.value.constant.flatMap { Double($0.name) } == 0))
      }
      // Behind a floating label, a field shows once it has text or focus.
      let floats: Bool = hidden.reads(anyOf: all.filter(\.isField).compactMap(\.item.value))
      if floats || hidden.swiftText.namesFade { return all }
      // A field that never shows and takes focus types for others, such as the boxes of a code.
      return hidden.isAlways
        ? all.filter { !$0.item.focus.isEmpty } : show(all, when: hidden.negated)
    case "lineLimit" where all.contains(where: \.item.isMultiline):
      let limit: Term? = call.subject.map { range($0, in: call.scope) }
      let isFixed: Bool = argument(call["reservesSpace"], of: call)?.truth.isAlways == true
      let lines: String? = limit.map { isFixed ? Term($0, "...", $0) : $0 }?.text
      return all.changing(where: \.item.isMultiline) { $0.item.lines = $0.item.lines ?? lines }
    case "hidden" where call.arguments.isEmpty: return []
    case "onChange", "onReceive": return watch(call, in: all)
    case "onTapGesture" where finder.readsValues:
      return all + pieces(of: button(call, action: call.arguments.last?.value))
    case "gesture", "simultaneousGesture", "highPriorityGesture":
      guard finder.readsValues, case .chain(_, let links) = call.subject?.kind,
        call.place.includes("TapGesture")
      else { return nil }
      return all + pieces(of: button(call, action: links.last?.arguments.last?.value))
    case "keyboardShortcut" where finder.readsValues && call.literals == ["defaultAction"]:
      let gap = Gap(subject: "that Return taps a button on a hardware keyboard", place: call.place)
      return all.changing(where: { $0.item.kind == .button }, by: { $0.item.otherGaps.append(gap) })
    case "searchable" where finder.readsValues: return all + otherControl(call)
    case "onAppear", "task":
      runActions(of: call, on: .appearing)
      return markWatched(argument(call["id"], of: call), in: all)
    case "defaultFocus":
      setDefaultFocus(call)
      return all
    case "scrollDismissesKeyboard":
      let dismisses: Bool = argument(call.subject, of: call)?.constant?.name != "never"
      if dismisses { call.scope.instance.hasWayOffKeyboard = true }
      return all
    case "overlay", "background", "safeAreaInset", "safeAreaBar", "toolbar", "navigationBarItems":
      let isAbove: Bool = argument(call["edge"], of: call)?.constant?.name == "top"
      return isAbove ? content(of: call) + all : all + content(of: call)
    case "sheet", "fullScreenCover", "popover", "navigationDestination", "alert", "inspector",
      "confirmationDialog", "contextMenu":
      present(call, isAlert: call.name == "alert")
      return call.name == "alert" ? all : all + otherControl(call)
    case "tabItem", "tag": return leavingScreen(all)
    case "modifier", "textFieldStyle": return applyAppModifier(call, to: all)
    case "formField": return markField(call, in: all)
    case "formKeyboard":
      if case .navigation(let binding) = argument(call.subject, of: call) {
        binding.hasKeyboard = true
      }
      call.scope.instance.hasWayOffKeyboard = true
      return all
    default: return noteMirror(boundBy: call) ? all : nil
    }
  }

  private func option(_ label: Observed<String>, _ call: Call) -> Value {
    guard let tag = argument(call.subject, of: call) else { return .nothing }
    if case .unknown = tag, tag.enumCase == nil { return .nothing }
    var piece = Piece(.option, for: call)
    piece.item.options = [(tag.enumCase?.name ?? tag.term.text, label.value)]
    return .view([piece])
  }

  private func bindFocus(_ call: Call, to all: [Piece], receiver: Value) -> [Piece] {
    guard let state = call.subject.map({ evaluate($0, in: call.scope) }),
      case .focusBinding(let variable) = state
    else {
      escape(argument(call.subject, of: call) ?? .nothing)
      let gap = Gap(subject: "its focus state", place: call.place)
      return all.changing(where: \.isField) { $0.item.otherGaps.append(gap) }
    }
    let value: FocusValue = focusValue(argument(call["equals"], of: call) ?? .nothing, of: variable)
    let binding = FocusBinding(value: value, place: call.place, id: finder.makeID())
    variable.declaration.add(binding)
    var focused: [Piece] = all
    if all.isEmpty, case .unknown(_, let type?) = receiver,
      type.hasWord(among: ["field", "editor", "input"])
    {
      focused = [Piece(.opaqueField, for: call)]
    }
    return focused.changing(where: \.isField) { $0.item.focus.append(binding) }
  }
}

extension Call {
  /// For `.font(.title)`, and for a size at least that of `.title2`.
  fileprivate var setsHeadingFont: Bool {
    literals.contains(where: ["largeTitle", "title", "title2"].contains)
      || place.text.numbers(after: "size:").contains { $0 >= 22 }
  }
}

extension String {
  private static let fadeWords: Set<String> = [
    "appear", "appeared", "appearing", "animate", "animated", "animating", "animation",
  ]

  /// Whether state of this name only fades a view in.
  fileprivate var namesFade: Bool { hasWord(among: Self.fadeWords) || ends(with: "showContent") }
}
