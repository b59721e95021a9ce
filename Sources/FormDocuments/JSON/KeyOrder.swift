import FormUtilities

/// The order that the keys of the first release have, so that a checked-in model stays the same. Keys
/// that came later follow them, and need no entry here.
struct KeyOrder {
  static let form = KeyOrder(
    """
    name title documentation order arguments autofocus end submit wrap toolbar showsBar keepKeyboard \
    avoidance scrollDismiss fields controls repeats sections conditionParts
    """)
  static let field = KeyOrder(
    """
    name label focus content keyboard capitalization autocorrect secure multiline submit return next \
    skip lines prompt documentation repeat shown enabled autofocus value required length range format \
    matches message html
    """)
  /// Lists later keys too, since each kind of control has other ones as its attributes.
  static let control = KeyOrder(
    "kind name label options default required parts shown enabled readOnly requiredWhen repeat was range"
  )
  static let `repeat` = KeyOrder("name label id rows initialRows grow skip shown fields")
  static let section = KeyOrder("title footer shown items")
  static let use = KeyOrder("name group repeat shown")

  private let ranks: [String: Int]

  private init(_ keys: String) {
    ranks = Dictionary(zip(keys.split(separator: " ").map(String.init), 0...)) { first, _ in first }
  }

  func sorted(_ members: [(key: String, value: JSON)]) -> [(key: String, value: JSON)] {
    members.enumerated().map { (rank: ranks[$1.key] ?? ranks.count + $0, member: $1) }
      .sorted { $0.rank < $1.rank }.map(\.member)
  }
}
