extension [UInt8] {
  /// This JSON with `\uFFFD` for each escape of half a surrogate pair, such as `\uD83D` alone.
  /// Editors send those, and Foundation's decoder would refuse the whole change to the document.
  var replacingLoneSurrogates: [UInt8] {
    let escapeLength: Int = 6
    var bytes: [UInt8] = self
    var start: Int = 0
    while start < count, let index = self[start...].firstIndex(of: UInt8(ascii: "\\")) {
      start = index + 2
      guard let unit = escapedUnit(at: index), UTF16.isSurrogate(unit) else { continue }
      if UTF16.isLeadSurrogate(unit),
        escapedUnit(at: index + escapeLength).map(UTF16.isTrailSurrogate) == true
      {
        start = index + 2 * escapeLength
      } else {
        bytes.replaceSubrange(start..<index + escapeLength, with: "FFFD".utf8)
      }
    }
    return bytes
  }

  private func escapedUnit(at index: Int) -> UInt16? {
    guard index + 6 <= count, self[index...].starts(with: #"\u"#.utf8) else { return nil }
    return UInt16(String(decoding: self[index + 2..<index + 6], as: UTF8.self), radix: 16)
  }
}
