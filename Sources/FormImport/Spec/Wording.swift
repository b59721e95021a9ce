import FormAudit

/// An item's label and prompt, from its title, its prompt and the `Text` before it.
struct Wording {
  let label: String?
  let prompt: String?
  /// The remarks on a label or a prompt that the view computes.
  let remarks: [Remark]

  /// A title with such a word tells how to fill the field in, and not what it is.
  private static let promptWords: Set<String> = [
    "enter", "type", "required", "optional", "example", "your", "here",
  ]

  init(of item: ScreenItem, named name: String) {
    let titles: (label: Observed<String>, prompt: Observed<String>) = Self.titles(
      of: item, named: name)
    // A key that is in no catalog is not what people read.
    var chosen: [Observed<String>] = [titles.label, titles.prompt].map { title in
      if case .known(let key, let place) = title, key.looksLikeKey,
        title == titles.label || !key.contains(".")
      {
        .unknown(key.asSpecString, at: place)
      } else {
        title
      }
    }
    (label, prompt) = (chosen[0].value, chosen[1].value)
    if chosen[0].isUnset, let text = Self.possibleLabel(of: item, besides: prompt) {
      chosen[0] = .unknown("perhaps \(text)", at: item.place)
    }
    remarks = zip([Remark.Kind.label, .prompt], chosen).compactMap { kind, text in
      if case .unknown(let swift, _) = text { Remark(kind, swift, at: item.place) } else { nil }
    }
  }

  /// As Swift. A wrapper may show its title in a way that is not read, and a heading may be the only label.
  private static func possibleLabel(of item: ScreenItem, besides prompt: String?) -> String? {
    let passed: [String] = item.otherTitles.map { $0.value?.asSpecString ?? $0.wording }
    let near: [String] = [item.place.text.firstLiteral, item.caption.value].compactMap {
      $0?.asSpecString
    }
    return (passed + near).first { $0 != prompt?.asSpecString && $0.contains(where: \.isLetter) }
  }

  /// A `Text` above a field with a title may be a heading. So it is the label only if it fits the name
  /// better, or if the title is a prompt, as "you@example.com" is. One beside the field always is.
  static func titles(of item: ScreenItem, named name: String) -> (
    label: Observed<String>, prompt: Observed<String>
  ) {
    let words: Set<String> = Set(name.words)
    let (title, caption): (String, String) = (item.label.wording, item.caption.wording)
    let isExample: Bool =
      item.label.value != nil
      && (title.contains("@") || title.hasPrefix("www.")
        || (title.contains(":") && title.contains("/"))
        || !item.label.hasWords
        || title.hasPrefix("e.g"))
    let isPrompt: Bool =
      isExample || title.hasWord(among: promptWords.union(["placeholder", "prompt"]))
    let mayBeHeading: Bool = item.isCaptionShared && !item.caption.says(onlyWordsOf: name)
    // A computed text before a field with a title of its own may well show some other value.
    let mayBeValue: Bool = item.caption.value == nil && item.label.value != nil && !isPrompt
    let isCaptionBetter: Bool =
      item.caption.hasWords && item.caption.isShort && !mayBeHeading && !mayBeValue
      && (item.label.isUnset
        || (item.isField
          && (item.isCaptionBeside || isPrompt || title.hasPrefix(caption)
            || (caption.hasWord(among: words) && !title.hasWord(among: words)))))
    let prompt: Observed<String> =
      item.prompt.isUnset && title != caption ? item.label : item.prompt
    if isCaptionBetter { return (item.caption, prompt) }
    // The header of a section with one field is its label, if it says what the name says.
    if item.isField, item.heading.says(onlyWordsOf: name),
      isPrompt || !title.hasWord(among: words)
    {
      return (item.heading, prompt)
    }
    return item.isField && isExample ? (.unset, prompt) : (item.label, item.prompt)
  }
}

extension Observed<String> {
  /// "Email" says only words of `workEmail`, and "Email settings" says more.
  fileprivate func says(onlyWordsOf name: String) -> Bool {
    let text: String = value ?? wording.firstLiteral ?? wording
    return hasWords && Set(text.words).isSubset(of: name.words)
  }
}
