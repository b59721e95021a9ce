/// The built-in words for one purpose. Each is also read in any letter case, and by its aliases.
package struct Spellings: Sendable {
  package let clean: [String]
  /// Grouped by length, since comparing a few short words is quicker than hashing one.
  private let known: [[(word: String, index: Int)]]

  /// `aliases` maps other spellings to clean ones.
  init(_ clean: [String], aliases: [String: String] = [:]) {
    self.clean = clean
    var indices: [String: Int] = [:]
    for (index, word) in clean.enumerated() {
      (indices[word], indices[word.lowercased()]) = (index, index)
    }
    for (alias, word) in aliases { indices[alias.lowercased()] = indices[word] }
    let longest: Int = indices.keys.map(\.utf8.count).max() ?? 0
    known = indices.reduce(into: Array(repeating: [], count: longest + 1)) {
      $0[$1.key.utf8.count].append(($1.key, $1.value))
    }
  }

  /// Its place in ``clean``.
  func index(of word: String) -> Int? {
    index(ofExactly: word) ?? index(ofExactly: word.lowercased())
  }

  private func index(ofExactly word: String) -> Int? {
    let length: Int = word.utf8.count
    return length < known.count ? known[length].first { $0.word == word }?.index : nil
  }
}

extension Spellings {
  static let noWords = Spellings([])
  /// `true` comes first.
  static let bools = Spellings(["true", "false"])
  static let idTypes = Spellings(["UUID", "Int", "String"])
  /// The plurals come first, in the order of `DayRange.Unit`.
  static let dayUnits = Spellings(["days", "months", "years", "day", "month", "year"])
  static let warnings = Spellings(
    RuleCatalogue.all.map { $0.name }.filter(\.isWarning).map(\.rawValue))
}
