import FormModel
import SwiftReader

// Turning values into pieces, and passing those out of the views around them.
extension Evaluator {
  /// What a value draws. A view's `body` and a closure are run now.
  func pieces(of value: Value) -> [Piece] {
    switch value {
    case .view(let pieces):
      return pieces.first.map { spend(pieces.count, at: $0.item.place) } == true ? pieces : []
    case .closure(let closure): return pieces(ofResultAt: closure.place) { run(closure, with: []) }
    case .instance(let instance) where instance.type?.isView == true: return draw(instance)
    case .choice(let choices):
      return choices.flatMap { show(pieces(of: $0.value), when: $0.condition) }
    default: return []
    }
  }

  func pieces(of expression: Expression?, in scope: Scope) -> [Piece] {
    expression.map { pieces(of: evaluate($0, in: scope)) } ?? []
  }

  /// Puts pieces under an `if`.
  func show(_ pieces: [Piece], when condition: ViewCondition) -> [Piece] {
    if condition.isAlways || condition.isNever { return condition.isAlways ? pieces : [] }
    return pieces.changing(
      where: { $0.screen == nil },
      by: {
        $0.item.conditions.insert(condition, at: 0)
      })
  }

  /// The arms of an `if` in a row. Arms that differ only in their looks, as after `.if(isWide) { … }`,
  /// count once, or each such modifier would double the form.
  func joining(_ arms: [(condition: ViewCondition, pieces: [Piece])]) -> [Piece] {
    var distinct: [(condition: ViewCondition, pieces: [Piece])] = []
    for arm in arms {
      if let last = distinct.last, last.pieces.elementsEqual(arm.pieces, by: { $0.isAlike($1) }) {
        distinct[distinct.count - 1].condition = last.condition || arm.condition
      } else {
        distinct.append(arm)
      }
    }
    return distinct.flatMap { show($0.pieces, when: $0.condition) }
  }

  /// Makes one screen of the pieces that have none yet.
  func leavingScreen(_ pieces: [Piece], where belongs: (Piece) -> Bool = { _ in true }) -> [Piece] {
    let screen: Int = finder.makeID()
    return pieces.changing(where: { $0.screen == nil && belongs($0) }, by: { $0.screen = screen })
  }

  /// Moves a field to the call of its wrapper: code that shows one field, whose text and label come
  /// from outside.
  func placing(_ pieces: [Piece], at use: WrapperUse, in caller: Instance) -> [Piece] {
    let fields: [Piece] = pieces.filter(\.isField)
    let isWrapped: Bool = fields.allSatisfy { field in
      field.screen == nil && field.item.rows.isEmpty && field.item.value == fields[0].item.value
        && use.encloses(field.item.place) && !field.item.isExplained(by: use)
    }
    guard isWrapped else { return labelling(pieces, by: use) }
    return pieces.changing(where: \.isField) { field in
      (field.item.place, field.item.use, field.owner) = (use.place, use, caller)
      field.item.calls.append(use.place)
      field.item.wrappers += use.extents
      field.item.containers = []
    }
  }

  /// A view that is no plain wrapper may still be told by its caller what a field is for.
  private func labelling(_ pieces: [Piece], by use: WrapperUse) -> [Piece] {
    var own: WrapperUse = use
    own.showsOneField = pieces.editedTextCount == 1
    return pieces.changing(where: \.isField) { field in
      if use.encloses(field.item.site), field.item.isLabelled(within: use.place) {
        field.item.use = own
      }
      field.item.calls.append(use.place)
    }
  }

  private func draw(_ view: Instance) -> [Piece] {
    // A view may pass `self` on, and a handler makes no views for this screen.
    guard let type = view.type, !view.isBeingDrawn, recording == nil else { return [] }
    view.isBeingDrawn = true
    defer { view.isBeingDrawn = false }
    let scope: Scope = makeScope(in: type.file, receiver: .instance(view), caller: view)
    var all: [Piece] = pieces(ofResultAt: type.place) {
      declaredMember("body", of: .instance(view), at: type.place, in: scope) ?? .nothing
    }
    all = all.changing(where: \.isField) {
      $0.hasWayOffKeyboard = $0.hasWayOffKeyboard || view.hasWayOffKeyboard || view.usesBar
      $0.item.unreadMember = $0.item.unreadMember ?? view.unreadMember
      $0.views.append(type)
      if $0.owner === view, view.hasWayOffKeyboard { $0.arrowHandlers += view.nextActions }
    }
    if finder.readsValues {
      all = all.changing(
        where: { _ in true }, by: { $0.conditionCounts[view.id] = $0.item.conditions.count })
    }
    if all.contains(where: { $0.isField && $0.fillsScreen && $0.owner.isWithin(view) }) {
      all = leavingScreen(all) { $0.owner.isWithin(view) }
    }
    if cut == nil, !view.hasWayOffKeyboard,
      all.allSatisfy({
        $0.screen != nil || $0.item.kind == .button || $0.item.kind == .otherControl
      })
    {
      finder.noteIdleDrawing(of: type)
    }
    if view.hasWayOffKeyboard, !all.contains(where: \.isField) { view.parent?.usesBar = true }
    guard let place = view.place, let caller = view.parent else { return all }
    if finder.readsValues, all.allSatisfy({ $0.item.kind == .button }), !type.takesContent,
      !type.name.hasWord(among: ["clear"]), place.handsOutValue || type.name.namesControl
    {
      return [Piece(.otherControl, at: place, in: caller)]
    }
    let use = WrapperUse(of: .view(type), with: view.arguments, at: place)
    // A text that the view keeps itself makes it a form of its own, however small.
    let keepsText: Bool = all.contains { $0.isField && $0.item.value?.owner == view.id }
    return keepsText ? labelling(all, by: use) : placing(all, at: use, in: caller)
  }

  private func pieces(ofResultAt place: Place, _ work: () -> Value) -> [Piece] {
    guard case .view(let pieces) = descending(at: place, { .view(pieces(of: work())) }) else {
      return []
    }
    return pieces
  }
}

extension ObservedItem {
  /// Whether the code of a view says what it is for, as with `"Email"`, `L10n.email` or `$model.email`.
  fileprivate func isExplained(by use: WrapperUse) -> Bool {
    let name: String = valueName ?? ""
    return label.isSpelled(in: place)
      || (label.isUnset && caption.value != nil && use.extents.contains(where: caption.isSpelled))
      || (Phrase(name: name).purpose != nil && place.includes("." + name)
        && !use.place.includes(name))
  }

  /// Whether its label or caption is spelled out in a call, and not by the code that the call runs.
  fileprivate func isLabelled(within call: Place) -> Bool {
    [label, caption].contains { $0.isSpelled(in: call) && !$0.isSpelled(in: site) }
  }
}

extension Observed<String> {
  fileprivate func isSpelled(in code: Place) -> Bool {
    guard hasWords else { return false }
    if case .known(_, let origin) = self { return code.contains(origin) }
    // A text that is looked up goes by a key, and any other unknown one by a variable.
    let isKey: Bool = wording.isCapitalized || wording.first == "." || wording.includes("(\"")
    return isKey && Set(code.text.words).isSuperset(of: wording.words)
  }
}

extension [Piece] {
  /// The two halves of a reveal pair edit one text.
  var editedTextCount: Int { Set(filter(\.isField).map(\.item.value)).count }

  consuming func changing(where applies: (Piece) -> Bool, by change: (inout Piece) -> Void)
    -> [Piece]
  {
    var all: [Piece] = self
    for index in all.indices where applies(all[index]) { change(&all[index]) }
    return all
  }
}
