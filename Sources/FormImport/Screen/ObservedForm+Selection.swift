import FormAudit
import FormModel

extension ObservedForm {
  var deservesDraft: Bool {
    !hasSpec && fields.filter { !ScreenItem($0).isPlaceholder(in: self) }.textCount >= 2
  }

  /// Its view, and which of that view's screens it is.
  var origin: String {
    guard let field = fields.first(where: \.isPresented) else { return name }
    return "\(field.isInAlert ? "an alert" : "a sheet or page") of \(name)"
  }

  /// The ids of the views in it that hold several fields.
  var largerParts: [Int] {
    Set(fields.flatMap(\.parts)).sorted().filter { part in
      fields.filter { $0.parts.contains(part) }.textCount >= 2
    }
  }

  /// Whether it only picks one of several screens, each of which is a view of its own.
  var onlyRoutes: Bool {
    let byPart: [Int?: [ObservedItem]] = Dictionary(grouping: fields, by: \.parts.first)
    guard byPart[nil, default: []].textCount < 2, byPart.count > 1 else { return false }
    let shown: [ViewCondition] = byPart.values.map { .any($0.map(\.shown)) }
    let states = ViewStates(of: shown, enums: options)
    return !shown.indices.contains { states.canHold(shown[$0], .any(Array(shown[..<$0]))) }
      && !states.isExhausted
  }

  /// Of the screens of one view, the largest comes first and gets its name.
  var position: (String, Int, Int) { (place.file.path, place.span.start, -items.count) }

  /// How much is known of what a host can add.
  var wiring: Int {
    fields.reduce(initialFocus.count + (hasWayOffKeyboard ? 1 : 0)) { sum, field in
      let traits: Traits = field.traits
      let isKnown: [Bool] = [
        field.onSubmit != nil, !field.focus.isEmpty, traits.keyboard.value != nil,
        traits.content.value != nil, traits.capitalization.value != nil,
        traits.autocorrects.value != nil, !traits.submitLabels.isEmpty,
      ]
      return sum + isKnown.count { $0 } + field.steps.count { $0.target != nil }
    }
  }
}

extension [ObservedItem] {
  /// Two branches that edit one text are one field.
  fileprivate var textCount: Int { Set(compactMap(\.value)).count + count { $0.value == nil } }
}
