import FormModel

extension [ObservedItem] {
  /// Adds an item, or joins it with the last if the two are the secure and plain views of one text.
  mutating func appendMergingRevealPair(_ item: ObservedItem, finder: FormFinder) {
    guard let last, let pair = ObservedItem(pairing: last, item, finder: finder) else {
      return append(item)
    }
    self[count - 1] = pair
  }
}

extension ObservedItem {
  fileprivate init?(pairing first: ObservedItem, _ second: ObservedItem, finder: FormFinder) {
    let (secure, plain): (ObservedItem, ObservedItem)
    switch (first.kind, second.kind) {
    case (.secureField, .plainField), (.secureField, .multilineField), (.revealPair, .plainField):
      (secure, plain) = (first, second)
    case (.plainField, .secureField), (.multilineField, .secureField), (.plainField, .revealPair):
      (secure, plain) = (second, first)
    default:
      return nil
    }
    let shared: Int = zip(first.conditions, second.conditions).prefix { $0 == $1 }.count
    let own: [ViewCondition] = [first, second].map {
      $0.conditions.dropFirst(shared).reduce(.always, &&)
    }
    // The halves may edit different expressions, as `$key` and `.constant(key)`.
    let areAlternatives: Bool = own[0] == own[1].negated && first.sharesName(with: second)
    let areStacked: Bool =
      first.isSideBySide && second.isSideBySide && secure.kind == .secureField
      && (first.valueName == second.valueName || first.value == nil || second.value == nil)
    guard (first.value == second.value && first.value != nil) || areAlternatives || areStacked
    else { return nil }
    // Nobody can reveal a text whose masking is an argument of the view.
    let switches: [Term] = own.flatMap(\.terms)
    if finder.readsValues, !switches.isEmpty,
      switches.allSatisfy({ finder.property(for: $0)?.isArgument == true })
    {
      return nil
    }
    self = secure
    kind = .revealPair
    place = first.place
    plainHalf = PlainHalf(
      place: plain.place, origin: plain.origin, use: plain.use, traits: plain.traits,
      sitesOfPair: (secure.plainHalf?.sitesOfPair ?? [secure.site]) + [plain.site],
      switches: switches)
    calls += plain.calls
    conditions = first.conditions.prefix(shared) + [own[0] || own[1]].filter { !$0.isAlways }
    ownConditionCount = conditions.count - (secure.conditions.count - secure.ownConditionCount)
    label.fill(with: plain.label)
    if caption.isUnset {
      (caption, isCaptionBeside, isCaptionShared) = (
        plain.caption, plain.isCaptionBeside, plain.isCaptionShared
      )
    }
    traits.fill(with: plain.traits)
    focus += plain.focus.filter { other in !secure.focus.contains { $0.value == other.value } }
    if steps.isEmpty { (steps, onSubmit) = (plain.steps, plain.onSubmit) }
  }

  /// Whether the words of one's text are all among those of the other's, or one has a constant.
  func sharesName(with other: ObservedItem) -> Bool {
    func words(of text: Term?) -> Set<String> {
      let swift: String = text?.text ?? ""
      return Set(swift.words + swift.split { !$0.isNumber }.map(String.init))
    }
    let (own, others): (Set<String>, Set<String>) = (words(of: value), words(of: other.value))
    return own.isSubset(of: others) || others.isSubset(of: own)
  }
}
