import FormUtilities

/// What an app's code does with the text of one field.
struct TextUses {
  /// A call that makes a value of the text.
  struct Parse {
    enum Result {
      case wholeNumber, decimal, url, other
    }

    let result: Result
    /// The type or method, as a message names it.
    let name: String
    let place: Place
    /// Whether it takes only a full stop for the decimal separator.
    var ignoresLocale: Bool = false
    /// Whether a `!` follows it.
    var isForced: Bool = false
    /// Whether the text is only a part of what it gets, as in `"https://\(host)"`.
    var isPartial: Bool = false
  }

  /// Code that may refuse the text: a `guard`, an `if` that leaves or complains, or a Bool's getter.
  struct Check {
    let place: Place
    /// Whether it asks more than whether the text is empty.
    let looksInside: Bool
  }

  var parses: [Parse] = []
  /// The filters that keep only digits and a full stop.
  var fullStopFilters: [Place] = []
  /// Whether a filter keeps nothing but its digits.
  var keepsOnlyDigits: Bool = false
  /// Whether any code that sees the text deals with a decimal comma.
  var mindsComma: Bool = false
  /// Where the text is passed to a call, or assigned.
  var handovers: [Place] = []
  var checks: [Check] = []

  /// Where "1,5" fails, each once.
  var localeFaults: [Place] {
    let all: [Place] =
      fullStopFilters + parses.filter { $0.ignoresLocale && !$0.isPartial }.map(\.place)
    let isTriedByLocale: Bool = parses.contains { $0.result == .decimal && !$0.ignoresLocale }
    return mindsComma || isTriedByLocale ? [] : all.uniqued()
  }
}
