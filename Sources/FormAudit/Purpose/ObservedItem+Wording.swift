import FormModel

extension ObservedItem {
  /// What its label, prompt, caption and name say, in that order. Nil if they say nothing, or disagree.
  var purposeByWording: Purpose? {
    let name = Phrase(name: valueName ?? "")
    let titles: [Phrase] = titles
    if (titles + [name]).contains(where: \.isSearch) { return Purpose(.search) }
    let example: Purpose? = [label, prompt].compactMap(\.value).lazy
      .compactMap(Vocabulary.purpose(ofExample:)).first
    guard let title = titles.first(where: { $0.purpose != nil }), let said = title.purpose
    else {
      // A `PriceField` that is labelled "Shop" has been borrowed for its looks.
      let isLabelled: Bool = titles.contains { !$0.isKey && $0.text.contains(where: \.isLetter) }
      return Self.reconcile(name.purpose ?? (isLabelled ? nil : purposeOfWrapper), with: example)
    }
    // People read a label. A key or a caption may be about something else, so the name must not object.
    let isRead: Bool = !title.isKey && title.text != caption.wording
    if !isRead, name.purpose?.kind.isWords == true { return name.purpose }
    // Below "Server", or under the key `server`, a variable `name` holds what people call it.
    let holdsName: Bool =
      title.isKey ? name.text == "name" : !isRead && name.text.words.last == "name"
    let takesIdentifier: Bool = said.kind == .username || (said.kind == .host && !title.isKey)
    if holdsName, !takesIdentifier { return Purpose(.prose) }
    // "Name (SSID)" says in its aside what the variable says.
    let isGlossed: Bool =
      name.purpose != nil && title.text.drop { $0 != "(" }.lowercased().words == name.text.words
    if isGlossed { return name.purpose }
    return said.kind.isWords ? said : Self.reconcile(said, with: example ?? name.purpose)
  }

  /// What the code of its wrapper says: by the name of its text, as `$pin` does, or by its own name.
  var purposeOfWrapper: Purpose? {
    guard let use, use.showsOneField, place != origin else { return nil }
    return [textArgument?.text.lastStep, use.name].compactMap { $0 }.lazy.compactMap {
      Phrase(name: $0).purpose
    }
    .first { !$0.kind.isWords }
  }

  /// Whether its wording names a unit that has no fractions.
  var countsWholeUnits: Bool {
    (titles.map(\.text) + [value?.text ?? ""]).contains { $0.hasWord(among: Vocabulary.wholeUnits) }
  }

  /// Whether it is for a code such as "ABC123", which a pad cannot type.
  var namesCodeWithLetters: Bool {
    !words.isDisjoint(with: ["invite", "invitation", "recovery", "backup", "referral", "promo"])
      || [label, prompt].compactMap(\.value).contains {
        $0.contains(where: \.isLetter) && $0.contains(where: \.isNumber) && $0 == $0.uppercased()
          && !$0.contains(" ")
      }
  }

  var titles: [Phrase] {
    let all: [Phrase] =
      ([label, prompt] + (caption.isShort ? [caption] : []) + otherTitles).map(Phrase.init)
    return all.filter { !$0.isKey } + all.filter(\.isKey) + [Phrase(heading)]
  }

  /// The texts that a wrapper is given and shows in ways that are not read.
  package var otherTitles: [Observed<String>] {
    (use?.arguments ?? []).filter {
      $0.label?.hasWord(among: ["title", "label", "header", "placeholder", "holder"]) ?? true
    }
    .compactMap { argument in
      switch argument.value.kind {
      case .string(let text): .known(text, at: site)
      case .chain: .unknown(site.file.source[argument.value.span], at: site)
      default: nil
      }
    }
  }

  /// A second clue may say the same more exactly, as "123456" does of a code.
  private static func reconcile(_ first: Purpose?, with second: Purpose?) -> Purpose? {
    guard let first, let second else { return first ?? second }
    switch (first.kind, second.kind) {
    case (.code, .wholeNumber): return Purpose(.code, keyboard: .numberPad)
    case (.code, .code) where second.keyboard.isPad: return second
    case (.host, .url), (.username, .email): return second
    case (.wholeNumber, .decimal):
      return second.keyboard.isPad && first.keyboard.isPad ? first : second
    default: return first
    }
  }
}
