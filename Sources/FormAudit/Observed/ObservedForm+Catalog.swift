extension ObservedForm {
  /// With the text of each key that is in the app's catalog. A key is a literal, the string in a call
  /// such as `t("key")`, or the symbol that Xcode makes of it.
  package func translated(by catalog: AppCatalog) -> ObservedForm {
    var form: ObservedForm = self
    for index in items.indices {
      var item: ObservedItem = items[index]
      item.label = catalog.translating(item.label)
      item.prompt = catalog.translating(item.prompt)
      item.caption = catalog.translating(item.caption)
      item.heading = catalog.translating(item.heading)
      item.options = item.options.map { ($0.name, $0.label.map { catalog[$0] ?? $0 }) }
      if let title = item.section?.title.flatMap({ catalog[$0] })
        ?? item.section?.computedTitle.flatMap(catalog.text(forSwift:))
      {
        item.section?.title = title
        item.section?.computedTitle = nil
      }
      form.items[index] = item
    }
    return form
  }
}

/// The texts of an app's String Catalogs in their source language, by key.
package struct AppCatalog {
  private let texts: [String: String]
  /// By the words of the key, which is all that its symbol keeps.
  private let textsByWords: [[String]: String]

  package init(_ texts: [String: String] = [:]) {
    // A text with a placeholder needs its arguments.
    self.texts = texts.filter { !$0.value.contains("%") }
    textsByWords = Dictionary(
      self.texts.sorted { $0.key < $1.key }.map { ($0.key.words, $0.value) }
    ) { first, _ in first }
  }

  fileprivate subscript(key: String) -> String? { texts[key] }

  fileprivate func text(forSwift swift: String) -> String? {
    let pieces: [Substring] = swift.split(separator: "\"", omittingEmptySubsequences: false)
    if pieces.count == 3 { return texts[String(pieces[1])] }
    guard swift.hasPrefix(".") || swift.isCapitalized, !swift.contains(" "),
      !swift.contains(where: \.isNumber)
    else { return nil }
    return textsByWords[String(swift.drop { $0 != "." }).words].flatMap {
      swift.contains(".") ? $0 : nil
    }
  }

  fileprivate func translating(_ title: Observed<String>) -> Observed<String> {
    switch title {
    case .unset: title
    case .known(let key, let place): .known(texts[key] ?? key, at: place)
    case .unknown(let swift, let place):
      text(forSwift: swift).map { .known($0, at: place) } ?? title
    }
  }
}
