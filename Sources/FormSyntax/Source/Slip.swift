import FormDiagnostics
import FormUtilities

/// How a typed word differs from a known one, where that is a slip of the fingers.
///
/// A changed or an added letter is none, since it so often makes another word: `done` is no way to
/// type `none`, nor `iraq` `iran`.
package enum Slip: Sendable {
  case letterCase
  /// `feild` for `field`.
  case swappedLetters
  /// `emailAdress` for `emailAddress`, or `requirred` for `required`.
  case doubledLetter
  /// `keybord` for `keyboard`. Not in a short word: `ever` is no way to type `never`.
  case droppedLetter

  /// These have a meaning of their own, though each is one dropped letter from a content type.
  private static let otherWords: Set<String> = ["countyname", "cellularid"]
  private static let shortestWithDroppedLetter: Int = 6

  init?(typing word: String, for known: String) {
    let typed: [Character] = Array(word.lowercased())
    let meant: [Character] = Array(known.lowercased())
    let same: Int = zip(typed, meant).prefix { $0 == $1 }.count
    let (typedRest, meantRest): ([Character], [Character]) =
      (Array(typed[same...]), Array(meant[same...]))
    let isDropped: Bool = typedRest == Array(meantRest.dropFirst())
    let isAdded: Bool = meantRest == Array(typedRest.dropFirst())

    if typed == meant {
      self = .letterCase
    } else if typedRest.prefix(2).reversed() + typedRest.dropFirst(2) == meantRest {
      self = .swappedLetters
    } else if isDropped || isAdded, same > 0,
      (isDropped ? meantRest : typedRest).first == typed[same - 1]
    {
      self = .doubledLetter
    } else if isDropped, meant.count >= Self.shortestWithDroppedLetter,
      !Self.otherWords.contains(String(typed))
    {
      self = .droppedLetter
    } else {
      return nil
    }
  }
}

extension Suggestions {
  /// Replaces a word of a spec with its one close candidate, such as `feild` with `field`.
  ///
  /// `isCertain` gets the slip and the candidate, and says whether `check --fix` may apply it. By
  /// default it always may, which suits the language's own words: they are few and far apart.
  package func fix(
    replacing word: String, at span: Span, isCertain: (Slip, String) -> Bool = { _, _ in true }
  ) -> Fix? {
    guard isTypo, closest.count == 1 else { return nil }
    // `line3` is no slip for `line2`, nor `ab` for `ac`: those are other names.
    let isOnlyCase: Bool = word.lowercased() == closest[0].lowercased()
    guard isOnlyCase || (word.count > 2 && word.filter(\.isNumber) == closest[0].filter(\.isNumber))
    else { return nil }
    return Fix(
      "replace \(word.quoted) with \(closest[0].quoted)", Edit(span, closest[0]),
      isCertain: Slip(typing: word, for: closest[0]).map { isCertain($0, closest[0]) } ?? false)
  }
}
