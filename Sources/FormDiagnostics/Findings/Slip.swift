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
