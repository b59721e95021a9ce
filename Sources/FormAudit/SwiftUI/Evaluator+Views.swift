import FormModel
import SwiftReader

// SwiftUI's own views, and those from elsewhere.
extension Evaluator {
  /// Nil if the name means nothing here.
  func systemView(_ call: Call) -> Value? {
    switch call.name {
    case "TextField":
      let isVertical: Bool = argument(call["axis"], of: call)?.constant?.name == "vertical"
      return field(isVertical ? .multilineField : .plainField, call)
    case "SecureField": return field(.secureField, call)
    case "TextEditor": return field(.multilineField, call)
    case "RevealableField": return field(.revealPair, call)
    case "Toggle": return .view([control(.toggle, call, editing: call["isOn"])])
    case "DatePicker":
      var piece: Piece = control(.date(dateParts(call)), call, editing: call["selection"])
      piece.item.range = call["in"].map { range($0, in: call.scope) }
      return .view([piece])
    case "Picker": return picker(call)
    case "Button": return button(call, action: call["action"] ?? call.trailing)
    case "Label" where call.subject == nil:
      let all: [Piece] = content(of: call)
      return all.isEmpty ? .text(wording(call.arguments.first?.value, in: call.scope)) : .view(all)
    case "Text", "Label":
      let text: Value = .text(wording(call.arguments.first?.value, in: call.scope))
      texts.append(text)
      return text
    case "LocalizedStringKey", "LocalizedStringResource", "NSLocalizedString", "#localized":
      return argument(call.arguments.first?.value, of: call)
    case "String": return argument(call["localized"], of: call)
    case "Binding": return binding(call)
    case "#available", "#unavailable": return .truth(ViewCondition(call.name == "#available"))
    case "Section": return section(call)
    case "ForEach": return rows(call)
    case "List" where call.subject != nil: return .view(enclosing(pieces(of: rows(call)), in: call))
    case "Form", "List", "ScrollView", "NavigationStack", "NavigationView":
      return screen(call)
    case "HStack", "LazyHStack", "GridRow", "LazyVGrid", "ZStack": return stack(call)
    case "VStack": return column(call)
    case "DisclosureGroup" where call["isExpanded"] != nil:
      let isOpen: ViewCondition = argument(call["isExpanded"], of: call)?.truth ?? .always
      return .view(show(content(of: call), when: isOpen))
    case "LabeledContent":
      let caption: Observed<String> = wording(call.subject ?? call["label"], in: call.scope)
      return .view(
        content(of: call).changing(where: { $0.item.kind != .button && $0.item.caption.isUnset }) {
          piece in
          (piece.item.caption, piece.item.isCaptionBeside) = (caption, !caption.isUnset)
        })
    case "Tab": return .view(leavingScreen(content(of: call)))
    case "NavigationLink":
      present(call)
      // The link to a wizard's next page may be disabled through its label.
      let label: [Piece] = finder.readsValues ? pieces(of: call["label"], in: call.scope) : []
      return .view(otherControl(call) + label.filter { $0.item.kind == .button })
    case "ToolbarItem", "ToolbarItemGroup":
      let placement: String = argument(call["placement"], of: call)?.constant?.name ?? ""
      if placement == "keyboard" { call.scope.instance.hasWayOffKeyboard = true }
      return .view(
        content(of: call).changing(
          where: { _ in placement == "confirmationAction" }, by: { $0.item.isConfirming = true }))
    default:
      return specView(call)
    }
  }

  /// A view that is not read. It may be a field or a button, or show the views that it is given.
  func foreignView(_ call: Call, of type: AppType? = nil) -> Value {
    if isForeignField(call, of: type) { return opaqueField(call) }
    if type == nil, call.name.hasWord(among: ["field", "input", "editor"]),
      call.arguments.contains(where: { call.scope.place($0.value.span).text.hasPrefix("$") })
    {
      call.scope.instance.possibleFields.append(
        Gap(subject: "what may be a field", place: call.place))
    }
    if call.name.hasSuffix("Button") || call.name.hasSuffix("ButtonView") {
      let action: Expression? = call["action", "onTap"] ?? call.trailing
      if action != nil { return button(call, action: action) }
    }
    let values: [Value] = call.arguments.map { evaluate($0.value, in: call.scope) }
    let drawn: [Piece] = content(values, of: call)
    // An app's own `SettingsForm` most likely has SwiftUI's inside.
    let isList: Bool =
      !drawn.isEmpty && call.name.hasWord(among: ["form", "list"])
      && type?.definitions.contains {
        $0.member.mentions.contains("Form") || $0.member.mentions.contains("List")
      } != false
    if !drawn.isEmpty {
      return .view(
        enclosed(
          drawn.changing(where: { _ in isList }, by: { $0.item.isInList = true }), inUnread: call))
    }
    let unread: [Piece] = otherControl(call) + otherButton(call)
    if !unread.isEmpty { return .view(unread) }
    // An app's own `FormLabel("Email")` or `CaptionText("Email")`.
    if let title = call.subject ?? call["title"],
      ["Label", "Text", "Header"].contains(where: call.name.ends),
      type?.isView != false
    {
      return .text(
        wording(title, in: call.scope),
        isHeading: call.name.hasWord(among: ["title", "headline", "display"]))
    }
    return .unknown(Term(call.name, owner: 0).called(with: values.map(\.term)), type: call.name)
  }

  func argument(_ expression: Expression?, of call: Call) -> Value? {
    expression.map { read($0, in: call.scope) }
  }

  /// Reads the arguments of a call later, as a screen of their own.
  func present(_ call: Call, isAlert: Bool = false) {
    let view: Instance = call.scope.instance
    let use: Place? = view.type?.takesContent == true ? view.place : nil
    guard finder.presentations.insert([call.place, use]).inserted else { return }
    presented += call.arguments.map { ($0.value, call.scope, isAlert) }
  }

  /// What the arguments of a container draw.
  func content(of call: Call) -> [Piece] {
    content(call.arguments.map { evaluate($0.value, in: call.scope) }, of: call)
  }

  func content(_ arguments: [Value], of call: Call) -> [Piece] {
    arguments.flatMap { value in
      if case .closure = value { return pieces(of: value) }
      release([value], in: call)
      return pieces(of: value)
    }
  }

  // MARK: Fields and controls

  private func field(_ kind: ObservedItem.Kind, _ call: Call) -> Value {
    var piece: Piece = control(kind, call, editing: call["text", "value"])
    piece.item.format = call["value"].map { _ in
      call["format", "formatter"].map { call.scope.place($0.span).text } ?? ""
    }
    if let axis = argument(call["axis"], of: call), axis.constant == nil {
      piece.item.otherGaps = [Gap(subject: "whether it has several lines", place: call.place)]
    }
    piece.item.prompt = wording(call["prompt"], in: call.scope)
    if piece.item.label.wording.isEmpty {
      (piece.item.label, piece.item.prompt) = (piece.item.prompt, .unset)
    }
    piece.setter = piece.item.value.flatMap { setters[$0] }
    if let setter = piece.setter, setter.place.text.seeksLineEnd {
      piece.lineEndHandlers = [.closure(setter)]
    }
    // After a title, a closure is the `onCommit` of the first SwiftUI, unless it takes a Bool.
    var commit: Expression? = call["onCommit"]
    if call.subject != nil, case .closure([], _) = call.trailing?.kind { commit = call.trailing }
    if let handler = argument(commit, of: call) { piece.add(handler, at: call.place) }
    // Return ends the editing.
    if finder.readsValues, let handler = argument(call["onEditingChanged"], of: call),
      steps(of: [handler], on: .change, at: call.place, in: call.scope.instance).contains(
        where: \.isCall)
    {
      piece.item.otherGaps.append(Gap(subject: "what it does when editing ends", place: call.place))
    }
    madeFields.append(piece)
    return .view([piece])
  }

  func control(_ kind: ObservedItem.Kind, _ call: Call, editing binding: Expression?)
    -> Piece
  {
    var piece = Piece(kind, for: call)
    let title: Expression? = call.subject ?? call["label", "placeholder", "title"] ?? call.trailing
    piece.item.label = wording(title, in: call.scope)
    piece.item.textArgument = call["text"].map { call.scope.place($0.span) }
    if let value = argument(binding, of: call), value.constant == nil {
      piece.item.value = value.term
    }
    return piece
  }

  private func picker(_ call: Call) -> Value {
    var piece = Piece(.picker, for: call)
    piece.item.label = wording(call.subject ?? call["label"], in: call.scope)
    piece.item.value = argument(call["selection"], of: call).flatMap {
      $0.constant == nil ? $0.term : nil
    }
    piece.item.options = options(in: call["content"] ?? call.trailing, scope: call.scope)
    return .view([piece])
  }

  private func dateParts(_ call: Call) -> DateParts {
    let words: [String] =
      call["displayedComponents"].map { call.scope.place($0.span).text.words } ?? []
    return words.contains("date") == words.contains("hour")
      ? .both : words.contains("date") ? .date : .time
  }

  /// What a title says, whether it is a string, a `Text`, or a closure that makes one.
  func wording(_ expression: Expression?, in scope: Scope) -> Observed<String> {
    guard let expression else { return .unset }
    let place: Place = scope.place(expression.span)
    var value: Value = read(expression, in: scope)
    if case .closure(let closure) = value { value = title(in: closure) }
    switch value {
    case .text(let wording, _): return wording
    case .string(let text, _) where text.isEmpty: return .unset
    case .string(let text, let origin):
      return text.unescaped.map { .known($0, at: origin) } ?? .unknown(value.term.text, at: place)
    case .constant(let constant) where constant.isNil: return .unset
    case .view: return .unset
    default: return .unknown(value.term.text, at: place)
    }
  }

  /// Of several texts, the first is the title and the others explain it.
  private func title(in closure: Closure) -> Value {
    let earlier: Int = texts.count
    let whole: Value = run(closure, with: [])
    // Which arm of an `if` shows, only a run would tell.
    if case .choice = whole { return whole }
    return worded(textsFrom: earlier).first ?? whole
  }

  /// The texts that have been made since some time, without those that are only signs.
  func worded(textsFrom index: Int) -> [Value] {
    texts[index...].filter {
      if case .text(let wording, _) = $0 { wording.hasWords } else { false }
    }
  }
}
