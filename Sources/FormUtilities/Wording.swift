extension String {
  /// A user's text as a message shows it: in quotes, and cut short if it is very long.
  package var quoted: String {
    // Longer than any name that a person types, and short enough to leave the message readable.
    let limit: Int = 60
    guard utf8.count > limit, unicodeScalars.dropFirst(limit).first != nil else {
      return "'\(self)'"
    }
    return "'\(String(unicodeScalars.prefix(limit)))…'"
  }
}

extension [String] {
  /// "a, b and c". A long list ends in a count instead.
  package func listed(with conjunction: String, atMost limit: Int = 16) -> String {
    var shown: [String] = count > limit ? prefix(limit) + ["\(count - limit) more"] : self
    guard let last = shown.popLast(), !shown.isEmpty else { return joined() }
    return "\(shown.joined(separator: ", ")) \(conjunction) \(last)"
  }
}
