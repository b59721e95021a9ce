import FormUtilities

/// The candidates that a misspelt word most likely stands for: `field` for `feild`.
package struct Suggestions: Sendable {
  /// Comparing two words costs the product of their lengths, and nobody types a longer one.
  private static let longestWord: Int = 128

  /// Equally close candidates. Only a single one makes a fix.
  package private(set) var closest: [String] = []
  /// False for a loose match, such as the start of a longer word, which is only a hint.
  package private(set) var isTypo: Bool = false

  package init(for word: String, among candidates: some Sequence<String>) {
    guard word.utf8.count <= Self.longestWord else { return }
    let typed: [Unicode.Scalar] = Array(word.lowercased().unicodeScalars)
    // The distance to beat: one edit for each three letters, and at most three.
    var best: Int = typed.count < 3 ? 1 : min(3, typed.count / 3)
    var completions: [String] = []
    for candidate in candidates where candidate != word && candidate.utf8.count <= Self.longestWord
    {
      let other: [Unicode.Scalar] = Array(candidate.lowercased().unicodeScalars)
      if typed.count >= 3, other.starts(with: typed) { completions.append(candidate) }
      guard let distance = Self.distance(typed, other, atMost: best),
        distance < max(typed.count, other.count)
      else { continue }
      if distance < best { closest = [] }
      best = distance
      if closest.count < 3, !closest.contains(candidate) { closest.append(candidate) }
    }
    // Two slips may make another word: `isUnpaid` is no way to type `isPaid`, nor `surname` `username`.
    let isAlike: Bool = closest.allSatisfy {
      $0.first == word.first && abs($0.count - word.count) < 2
    }
    isTypo = best <= 1 || (best == 2 && isAlike)
    if closest.isEmpty {
      closest = Array(completions.prefix(3))
      isTypo = false
    }
  }

  package var question: String? {
    closest.isEmpty ? nil : "did you mean \(closest.map(\.quoted).listed(with: "or"))?"
  }

  /// Edit distance in which swapping two neighbours counts as one edit.
  private static func distance(_ a: [Unicode.Scalar], _ b: [Unicode.Scalar], atMost limit: Int)
    -> Int?
  {
    guard abs(a.count - b.count) <= limit else { return nil }
    var older: [Int] = Array(0...b.count)
    var previous: [Int] = older
    var current: [Int] = older
    for i in a.indices {
      current[0] = i + 1
      for j in b.indices {
        var cost: Int = min(previous[j + 1], current[j]) + 1
        cost = min(cost, previous[j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, older[j - 1] + 1) }
        current[j + 1] = cost
      }
      if current.allSatisfy({ $0 > limit }) { return nil }
      swap(&older, &previous)
      swap(&previous, &current)
    }
    return previous[b.count] <= limit ? previous[b.count] : nil
  }
}
