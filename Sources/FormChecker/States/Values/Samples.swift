import FormModel

/// Values at and beside the literals of some tests. Between two neighbouring literals every value has
/// the same answers, so these few stand for all.
struct Samples {
  typealias Size = (characters: Int, bytes: Int)

  /// A text is never made longer than this.
  private static let longestText: Int = 100_000

  /// How many values to take on each side of a literal: one, or one for each item that may have to
  /// stand in a row there. Less than ten.
  private let spread: Int
  private let now: Moment
  private var numbers: [Number] = []
  private var texts: [String] = []
  private var days: [Moment] = []
  private var countsBytes: Bool = false

  init(near questions: [ValueTest.Question], spread: Int = 1, now: Moment = .example) {
    (self.spread, self.now) = (spread, now)
    for operand in questions.flatMap(\.operands) {
      switch operand {
      case .number(let number): numbers.append(number)
      case .text(let text): texts.append(text)
      case .day(let day): days.append(Moment(day, now: now))
      case .bytes: countsBytes = true
      case .value, .characters, .rows, .now: continue
      }
    }
    numbers.append(Number(0))
  }

  /// What to type into an item, the plainest first. For a text that is only the literals: see ``sizes``.
  func typed(for sort: ValueSort) -> [String] {
    switch sort {
    case .text: [""] + texts
    case .choice: [""] + (0...spread).map { "id\($0 + 1)" }
    case .integer, .rows: [""] + wholeNumbers.map(String.init) + ["x"]
    case .decimal: [""] + wholeNumbers.map(String.init) + fractions.map(\.description) + ["x"]
    case .day: [""] + moments(by: Moment.minutesPerDay, around: days + [now.day]).map(\.description)
    case .minute, .timeOfDay:
      [""]
        + (moments(by: 1, around: [now])
        + moments(by: Moment.minutesPerDay, around: days + [now.day])).map(\.description)
    }
  }

  /// The lengths of the texts that are neither empty nor a literal. A character can have any number of bytes.
  var sizes: some Sequence<Size> {
    let lengths: [Int] = Set(wholeNumbers + texts.map(\.count)).filter { $0 > 0 }.sorted()
    // Lazily, since these are all pairs of lengths.
    return lengths.indices.lazy.flatMap { [countsBytes] first in
      lengths[first..<(countsBytes ? lengths.endIndex : first + 1)].map { (lengths[first], $0) }
    }
  }

  /// A text that equals no literal, and only claims its size.
  func unlistedText(of size: Size) -> HeldValue {
    .text(
      (texts.max { $0.utf8.count < $1.utf8.count } ?? "") + "x", characters: size.characters,
      bytes: size.bytes)
  }

  /// Real texts of some sizes, filled up around the examples of some patterns.
  static func texts(of sizes: [Size], holding examples: [String]) -> [String] {
    let cores: [String] =
      examples.count > 1 ? [examples.joined(), examples.reversed().joined()] : [examples.joined()]
    let filled: [String] = sizes.filter { $0.bytes <= Self.longestText }.flatMap { size in
      cores.flatMap { texts(of: size, around: $0) }
    }
    return cores + filled + cores.flatMap { [$0 + "x", "x" + $0, $0 + "é"] }
  }

  private static func texts(of size: Size, around core: String) -> [String] {
    let fillings: [String] = ["x", "y", "0", "Z", "-"].compactMap {
      filling($0, characters: size.characters - core.count, bytes: size.bytes - core.utf8.count)
    }
    guard !core.isEmpty else { return fillings }
    return fillings.flatMap { [core + $0, $0 + core, "\(core)\($0.dropFirst(core.count))\(core)"] }
  }

  private var offsets: [Int] { [0] + (1...spread).flatMap { [$0, -$0] } }

  private var wholeNumbers: [Int] {
    offsets.flatMap { offset in
      numbers.compactMap { Number($0.roundedDown).adding(offset, atPlace: 0)?.roundedDown }
    }
  }

  private var fractions: [Number] {
    let place: Int = (numbers.map(\.decimalPlaces).max() ?? 0) + 1
    return numbers
      + offsets.dropFirst().flatMap { offset in
        numbers.compactMap { $0.adding(offset, atPlace: place) }
      }
  }

  private func moments(by step: Int, around anchors: [Moment]) -> [Moment] {
    offsets.flatMap { offset in anchors.map { $0.adding(minutes: offset * step) } }
  }

  /// Accents on the last character make up the bytes.
  private static func filling(_ letter: String, characters: Int, bytes: Int) -> String? {
    guard characters > 0, bytes >= characters else { return nil }
    let extra: Int = bytes - characters
    return String(repeating: letter, count: characters - 1)
      + (extra.isMultiple(of: 2) ? letter : "é")
      + String(repeating: "\u{301}", count: extra / 2)
  }
}
