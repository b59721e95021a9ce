extension Unicode.Scalar {
  /// Whether it can end a line, steer a terminal or reorder the text around it.
  package var isUnsafeToShow: Bool {
    switch value {
    case ..<0x20, 0x7F...0x9F, 0x061C, 0x200E, 0x200F, 0x2028...0x202E, 0x2066...0x2069: true
    default: false
    }
  }

  /// `1B` for the escape character.
  package var hex: String {
    String(value, radix: 16, uppercase: true)
  }
}

extension StringProtocol {
  /// The text on one line, with each unsafe character spelled out as `\u{…}`.
  package var visible: String {
    let text = String(self)
    if text.utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) { return text }
    return replacingScalars { $0.isUnsafeToShow ? "\\u{\($0.hex)}" : nil }
  }

  /// Replaces each scalar for which `replacement` has an answer.
  package func replacingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
    var result: String = ""
    for scalar in unicodeScalars {
      if let text = replacement(scalar) {
        result += text
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

extension String {
  /// Split at each line feed, so never empty.
  package var lines: [Substring] {
    utf8.split(separator: 0x0A, omittingEmptySubsequences: false).map(Substring.init)
  }
}
