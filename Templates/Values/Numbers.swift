nonisolated extension Formc {
  /// A number as a locale writes it, respelled as `-1234.5`. Nil unless all of the text is one.
  /// Foundation's parsers stop at the first stray letter, or read "1,5" as 15.
  static func plainNumber(_ text: String, locale: Foundation.Locale) -> String? {
    var rest: Swift.Substring = trimmed(withoutDirectionMarks(text))[...]
    let isNegative: Bool = rest.first == "-" || rest.first == "−"
    if isNegative || rest.first == "+" { rest.removeFirst() }

    let grouping: Swift.Character = locale.groupingSeparator?.first ?? ","
    let point: Swift.Character = locale.decimalSeparator?.first ?? "."
    func isGrouping(_ mark: Swift.Character) -> Bool {
      mark == grouping || mark == "٬" || (mark.isWhitespace && grouping.isWhitespace)
        || (mark == "'" && grouping == "’")
    }
    let halves: [Swift.Substring] = rest.split(omittingEmptySubsequences: false) { mark in
      mark == point || mark == "٫" || (mark == "." && grouping != ".")
    }
    let groups: [Swift.Substring] = halves[0].split(
      omittingEmptySubsequences: false, whereSeparator: isGrouping)
    guard halves.count <= 2, areWellGrouped(groups), let whole = digits(groups.joined()),
      var fraction = digits(halves.dropFirst().joined()), !(whole + fraction).isEmpty
    else { return nil }

    while fraction.last == "0" { fraction.removeLast() }
    let significant: Swift.Substring = whole.drop { $0 == "0" }
    // A Decimal holds 38 digits, and would round more away without a word.
    guard significant.count + fraction.count <= 38 else { return nil }
    let sign: String = isNegative && !(significant + fraction).isEmpty ? "-" : ""
    return sign + (significant.isEmpty ? "0" : significant)
      + (fraction.isEmpty ? "" : "." + fraction)
  }

  /// Thousands, or India's lakhs. Anything else is a mistyped decimal point.
  private static func areWellGrouped(_ groups: [Swift.Substring]) -> Bool {
    groups.count == 1
      || ((1...3).contains(groups[0].count) && groups[0].first.flatMap(digit) != 0
        && groups.last?.count == 3
        && groups.dropFirst().allSatisfy { $0.count == 2 || $0.count == 3 })
  }

  private static func digits(_ text: some Swift.Collection<Swift.Character>) -> String? {
    let values: [Int] = text.compactMap(digit)
    return values.count == text.count ? values.map(String.init).joined() : nil
  }

  /// The value of a decimal digit of any script.
  static func digit(_ mark: Swift.Character) -> Int? {
    mark.unicodeScalars.first?.properties.numericType == .decimal ? mark.wholeNumberValue : nil
  }

  /// Right-to-left keyboards and Contacts put invisible marks around numbers.
  static func withoutDirectionMarks(_ text: String) -> String {
    String(String.UnicodeScalarView(text.unicodeScalars.filter { !$0.properties.isBidiControl }))
  }
}
