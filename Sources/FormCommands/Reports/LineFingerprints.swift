/// The hashes by which GitHub follows an alert when its line moves.
///
/// They equal those that GitHub's upload action works out for a report without any, since it warns
/// of others: a polynomial over the 100 UTF-16 units from the start of a line, without blanks,
/// then the count of lines so far with that hash.
struct LineFingerprints {
  private static let window: Int = 100
  private static let base: UInt64 = 37
  private static let lineFeed: UInt16 = 0x0A
  private static let endOfFile: UInt16 = 0xFFFF

  /// By line, counted from 1.
  private(set) var values: [Int: String] = [:]

  init(of lines: Set<Int>, in text: String) {
    let units: [UInt16] = Self.significantUnits(of: text)
    let firstWeight: UInt64 = (1..<Self.window).reduce(1) { weight, _ in weight &* Self.base }
    func unit(_ index: Int) -> UInt64 { index < units.count ? UInt64(units[index]) : 0 }

    var hash: UInt64 = (0..<Self.window).reduce(0) { $0 &* Self.base &+ unit($1) }
    var counts: [UInt64: Int] = [:]
    var line: Int = 0
    for index in units.indices {
      guard values.count < lines.count else { break }
      if index == 0 || units[index - 1] == Self.lineFeed {
        line += 1
        let count: Int = (counts[hash] ?? 0) + 1
        counts[hash] = count
        if lines.contains(line) { values[line] = "\(String(hash, radix: 16)):\(count)" }
      }
      hash = (hash &- unit(index) &* firstWeight) &* Self.base &+ unit(index + Self.window)
    }
  }

  /// Without spaces and tabs, and with one line feed for any line end.
  private static func significantUnits(of text: String) -> [UInt16] {
    var units: [UInt16] = []
    var followsReturn: Bool = false
    for unit in text.utf16 {
      let isSkipped: Bool = unit == 0x20 || unit == 0x09 || (unit == lineFeed && followsReturn)
      followsReturn = unit == 0x0D
      if !isSkipped { units.append(followsReturn ? lineFeed : unit) }
    }
    return units + [endOfFile]
  }
}
