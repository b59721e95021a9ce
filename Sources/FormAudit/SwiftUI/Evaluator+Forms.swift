import FormModel
import SwiftReader

// From a view to its forms.
extension Evaluator {
  /// More items on one screen are left out, as some rules compare each with each.
  private static let mostItems: Int = 300

  /// The forms that a view shows, and then those that it presents.
  func forms(of view: AppType, isHostKnown: Bool) -> [ObservedForm] {
    let root: Instance = makeInstance(of: view, parent: nil, at: nil)
    var all: [ObservedForm] = forms(in: root, isHostKnown: isHostKnown) {
      pieces(of: .instance(root))
    }
    while let (content, scope, isAlert) = presented.popLast() {
      all += forms(in: scope.instance, isHostKnown: isHostKnown) {
        pages(of: content, in: scope).changing(where: \.isField) {
          ($0.item.isInAlert, $0.item.isPresented) = (isAlert, $0.owner === scope.instance)
          $0.hasWayOffKeyboard = $0.hasWayOffKeyboard || $0.owner.hasWayOffKeyboard
        }
      }
    }
    return all
  }

  /// A destination that switches on its route shows a screen of its own for each.
  private func pages(of content: Expression, in scope: Scope) -> [Piece] {
    var all: [Piece] = pieces(of: content, in: scope)
    guard case .closure(let parameters, _) = content.kind else { return all }
    let route = Term(parameters.first ?? "$0", owner: scope.instance.id)
    for case let test? in all.map(\.item.conditions.first) where test.terms == [route] {
      let page: Int = finder.makeID()
      let isOnPage: (Piece) -> Bool = { $0.screen == nil && $0.item.conditions.first == test }
      all = all.changing(where: isOnPage) {
        $0.screen = page
        $0.item.conditions.removeFirst()
      }
    }
    return all
  }

  /// Draws with new steps. If they run out, only the view's own forms are kept: the views in it are
  /// then not covered, and so are read by themselves.
  private func forms(in view: Instance, isHostKnown: Bool, draw: () -> [Piece]) -> [ObservedForm] {
    (stepsLeft, cut, loose, bindings) = (finder.lendSteps(), nil, [], [])
    defer { finder.takeBack(steps: stepsLeft) }
    let earlier: Int = instances.count
    let all: [Piece] = leavingScreen(draw()) + loose
    noteFields(missingFrom: all)
    let drawn: [Piece] = all.filter { !$0.item.shown.isNever }
    let byScreen: [Int: [Piece]] = Dictionary(grouping: drawn) { $0.screen ?? 0 }
    let screens: [[Piece]] = byScreen.sorted { $0.key < $1.key }.map(\.value)
      .filter { screen in screen.contains { $0.isField && (cut == nil || $0.owner === view) } }
    let forms: [ObservedForm] = screens.map {
      form(of: $0 + buttons(waitingFor: $0, among: drawn), isHostKnown: isHostKnown)
    }
    if cut == nil {
      finder.noteCovered(drawn.flatMap(\.views), bindings: bindings)
    } else {
      finder.noteUnfinished(([view] + instances[earlier...]).compactMap(\.type))
    }
    return forms
  }

  /// A wizard's Next stands outside the page whose values it waits for.
  private func buttons(waitingFor screen: [Piece], among all: [Piece]) -> [Piece] {
    guard finder.readsValues else { return [] }
    let values: [Term] = screen.compactMap(\.item.value)
    return all.filter { piece in
      piece.item.kind == .button && piece.screen != screen[0].screen && !piece.item.disabled.isNever
        && explained(piece.item).blocked.reads(anyOf: values)
    }
  }

  /// A field that was made and reached no screen went through code that was not understood.
  private func noteFields(missingFrom pieces: [Piece]) {
    defer { madeFields = [] }
    var seen: Set<Place> = Set(pieces.map(\.item.origin))
    let holders: Set<Int> = Set(pieces.filter(\.isField).map(\.owner.id))
    for field in madeFields where seen.insert(field.item.origin).inserted {
      field.owner.lineage.first { holders.contains($0.id) }?.possibleFields
        .append(Gap(subject: "where this field shows", place: field.item.origin))
    }
  }

  private func form(of screen: [Piece], isHostKnown: Bool) -> ObservedForm {
    let fields: [Piece] = screen.filter(\.isField)
    let root: Instance? = fields[0].owner.lineage.first { view in
      view.type?.isView == true && fields.allSatisfy { $0.owner.isWithin(view) }
    }
    var items: [ObservedItem] = []
    var buttons: [ObservedItem] = []
    var otherControls: [Place] = []
    for piece in screen.prefix(Self.mostItems) {
      switch piece.item.kind {
      case .button:
        buttons.append(finder.readsValues ? explained(piece.item) : piece.item)
        buttons[buttons.count - 1].index = items.count
      case .otherControl: otherControls.append(piece.item.place)
      case .option: break
      default: items.appendMergingRevealPair(finished(piece, in: root), finder: finder)
      }
    }
    for index in items.indices {
      items[index].index = index
      if items[index].kind.isField {
        items[index].clues = Clues(about: items[index], finder: finder)
      }
    }
    let view: AppType? = root?.type
    var gaps: [Gap] = []
    for file in Set(fields.map(\.item.place.file)).sorted(by: { $0.path < $1.path }) {
      guard let damage = file.syntax.damage else { continue }
      gaps.append(Gap(subject: "the code from here on", place: Place(file: file, span: damage)))
    }
    if let end = cut ?? screen.dropFirst(Self.mostItems).first?.item.place {
      gaps.append(Gap(subject: "the rest of a view that is too large", place: end))
    }
    return ObservedForm(
      name: view?.name ?? "",
      place: view?.place
        ?? fields[0].item.place,
      items: items, initialFocus: initialFocus(among: items), options: options(in: items),
      ownGaps: gaps + possibleFields(beside: fields, in: root), buttons: buttons,
      otherControls: otherControls, readCode: readCode,
      hasWayOffKeyboard: finder.hasGlobalWayOff || fields.contains(where: \.hasWayOffKeyboard),
      isHostKnown: isHostKnown && gaps.isEmpty)
  }

  private func possibleFields(beside fields: [Piece], in root: Instance?) -> [Gap] {
    var seen: Set<Int> = []
    return fields.flatMap { $0.owner.lineage.prefix { $0 !== root?.parent } }
      .filter { seen.insert($0.id).inserted }.flatMap(\.possibleFields)
  }

  private func finished(_ piece: Piece, in root: Instance?) -> ObservedItem {
    var item: ObservedItem = piece.item
    item.parts = piece.owner.lineage.prefix { $0 !== root }.map(\.id).reversed()
    if item.value?.owner == item.parts.last { item.keeper = piece.owner.place }
    item.view = piece.owner.type
    item.ownConditionCount = root.flatMap { piece.conditionCounts[$0.id] } ?? item.conditions.count
    if piece.isField, !item.isFormatted, let text = item.value,
      let holder = finder.owners[text.owner] ?? item.view
    {
      item.textUses = finder.tracer.uses(
        of: text, in: holder, home: finder.homes[text], setter: piece.setter)
    }
    func steps(of handlers: [Value]) -> [Step] {
      self.steps(
        of: handlers, on: .returnKey, focus: item.focus.map(\.value),
        at: item.onSubmit ?? item.place,
        in: piece.owner)
    }
    // Such a handler takes the line end out of the text again, which is no work of its own.
    let onLineEnd: [Step] = steps(of: piece.lineEndHandlers).filter { step in
      switch step.action {
      case .assign(let term): term != item.value
      case .call(let callee, _): callee.text.withoutLastStep != item.value?.text
      case .focus, .dismiss: true
      }
    }
    item.steps = onLineEnd.map(\.givenLineEnd) + steps(of: piece.handlers)
    item.readsLineEnds = !piece.lineEndHandlers.isEmpty
    item.arrowSteps = steps(of: piece.arrowHandlers)
    return item
  }

  private func initialFocus(among items: [ObservedItem]) -> [Step] {
    var variables: [FocusVariable] = []
    for binding in items.flatMap(\.focus) where !variables.contains(binding.value.variable) {
      variables.append(binding.value.variable)
    }
    return variables.flatMap { variable in
      variable.declaration.writes.filter {
        $0.variable == variable && $0.trigger == .appearing && $0.step.target != nil
      }.map(\.step)
    }
  }

  /// A term is taken for an enum if a `switch` lists its cases, a picker its options, or one of the
  /// app's enums has just the cases that it is compared with.
  private func options(in items: [ObservedItem]) -> [Term: [String]] {
    var compared: [Term: Set<String>] = [:]
    for item in items {
      for case .equals(let term, let option) in (item.conditions + item.steps.map(\.condition))
        .flatMap(\.leaves)
      {
        compared[term, default: []].insert(option)
      }
    }
    var all: [Term: [String]] = [:]
    for (term, names) in compared {
      let picked: [String]? = items.first { $0.value == term && !$0.options.isEmpty }?.options
        .map(\.name)
      let declared: [String]? = names.min().flatMap { name in
        index.enum(withCase: name, near: items[0].place.file) { Set($0.cases) == names }?.cases
      }
      all[term] = [switchedCases[term], picked, declared].compactMap { $0 }.first {
        names.isSubset(of: $0)
      }
    }
    return all
  }
}

extension Step {
  /// The step as it is once the text has a line end, which decides each test that looks for one.
  fileprivate var givenLineEnd: Step {
    let tests: [ViewCondition] = if case .all(let tests) = condition { tests } else { [condition] }
    let others: [ViewCondition] = tests.filter { !$0.swiftText.seeksLineEnd }
    return Step(
      action: action, condition: .conjunction(others), place: place, isFollowed: isFollowed)
  }
}
