nonisolated extension Formc {
  /// These catch slips of the finger. Only sending to an address can prove it real.
  nonisolated enum Format {
    case email, url, phone

    func problem(with text: String) -> ValidationError.Kind? {
      switch self {
      case .email: Self.isEmail(text) ? nil : .invalidEmail
      case .url: Self.isURL(text) ? nil : .invalidURL
      case .phone: Self.isPhone(text) ? nil : .invalidPhone
      }
    }

    private static func isEmail(_ text: String) -> Bool {
      let parts: [Swift.Substring] = text.split(separator: "@", omittingEmptySubsequences: false)
      return parts.count == 2 && !parts[0].isEmpty && !text.contains(where: \.isWhitespace)
        && labels(ofHost: parts[1]) > 1
    }

    /// Without a scheme the host needs a dot, or any word would pass.
    private static func isURL(_ text: String) -> Bool {
      let scheme: Swift.Substring = text.prefix {
        $0.isASCII && ($0.isLetter || $0.isNumber || "+-.".contains($0))
      }
      let hasScheme: Bool = !scheme.isEmpty && text.dropFirst(scheme.count).hasPrefix("://")
      let authority: Swift.Substring = text.dropFirst(hasScheme ? scheme.count + 3 : 0).prefix {
        !"/?#".contains($0)
      }
      let host: Swift.Substring = authority.prefix { $0 != ":" }
      return !text.contains(where: \.isWhitespace) && labels(ofHost: host) > (hasScheme ? 0 : 1)
        && authority.dropFirst(host.count + 1).allSatisfy { Formc.digit($0) != nil }
    }

    private static func isPhone(_ text: String) -> Bool {
      let number: String = Formc.withoutDirectionMarks(text)
      let rest: Swift.Substring = number.dropFirst(number.hasPrefix("+") ? 1 : 0)
      return (3...17).contains(rest.filter { Formc.digit($0) != nil }.count)
        && rest.allSatisfy { Formc.digit($0) != nil || $0.isWhitespace || "-‑–()./".contains($0) }
    }

    /// Zero for something that is no host name.
    private static func labels(ofHost host: Swift.Substring) -> Int {
      let labels: [Swift.Substring] = host.split(separator: ".", omittingEmptySubsequences: false)
      let areValid: Bool = labels.allSatisfy { label in
        !label.isEmpty && label.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
      }
      return areValid ? labels.count : 0
    }
  }
}
