import FormDiagnostics
import FormModel
import Foundation

// Where the app's source ends, names are all there is to go by.
extension String {
  /// `serverURL2`, `server_url` and `Server URL:` all give `server` and `url`.
  package var words: [String] {
    let signs: [Unicode.Scalar] = Array(unicodeScalars)
    var words: [String] = []
    for (index, sign) in signs.enumerated() where sign.isWordLetter {
      let startsWord: Bool =
        index == 0 || !signs[index - 1].isWordLetter
        || (sign.isCapital
          && (!signs[index - 1].isCapital || signs.dropFirst(index + 1).first?.isSmall == true))
      if startsWord { words.append("") }
      words[words.count - 1].unicodeScalars.append(sign)
    }
    return words.map { $0.lowercased() }
  }

  /// `a`, `isNew` and `b2` for `a.isNew && _b2`.
  var identifiers: Set<String> {
    Set(utf8.split { !$0.isInName }.map { String(Substring($0.drop { $0 == UInt8(ascii: "_") })) })
  }

  /// Whether it could be the name of a variable.
  var isName: Bool { !isEmpty && utf8.allSatisfy(\.isInName) }

  /// Whether another text stands in it, byte for byte.
  package func includes(_ part: String) -> Bool {
    Array(utf8)[...].offset(of: part) != nil
  }

  /// The number that follows each occurrence of a text within a few signs, as in `.iOS(.v15)`.
  func numbers(after key: String) -> [Int] {
    var numbers: [Int] = []
    var rest: ArraySlice<UInt8> = Array(utf8)[...]
    while let start = rest.offset(of: key) {
      rest = rest[(start + key.utf8.count)...]
      let digits: ArraySlice<UInt8> = rest.prefix(5).drop { !$0.isDigit }.prefix(while: \.isDigit)
      if let number = Int(String(decoding: digits, as: UTF8.self)) { numbers.append(number) }
    }
    return numbers
  }

  package func hasWord(among wanted: Set<String>) -> Bool {
    words.contains(where: wanted.contains)
  }

  /// The first string of this Swift, without its quotes. Nil if it is empty.
  package var firstLiteral: String? {
    let text: Substring = drop { $0 != "\"" }.dropFirst().prefix { $0 != "\"" }
    return text.isEmpty ? nil : String(text)
  }

  /// A quicker `hasSuffix`, for names.
  func ends(with suffix: String) -> Bool {
    utf8.reversed().starts(with: suffix.utf8.reversed())
  }

  /// Whether this Swift mentions a line end, and not only as one of the spaces that it trims.
  var seeksLineEnd: Bool {
    zip(utf8, utf8.dropFirst()).contains { $0 == UInt8(ascii: "\\") && $1 == UInt8(ascii: "n") }
      || identifiers.subtracting(["whitespacesAndNewlines"]).contains {
        $0.hasWord(among: ["newline", "newlines"])
      }
  }

  /// Whether a call of this name puts the keyboard away.
  var dismissesKeyboard: Bool {
    self == "sendAction" || self == "endEditing" || self == "resignFirstResponder"
      || (ends(with: "Keyboard") && hasWord(among: ["hide", "dismiss", "close", "resign"]))
  }
}

extension ArraySlice<UInt8> {
  /// Where a text first stands in it. The audit searches much of an app, and `memchr` takes many bytes
  /// in a step.
  func offset(of text: String) -> Int? {
    guard let first = text.utf8.first else { return nil }
    return withUnsafeBytes { all in
      guard let base = all.baseAddress else { return nil }
      var start: Int = 0
      while let found = memchr(base + start, Int32(first), all.count - start) {
        start = base.distance(to: found)
        if all[start...].starts(with: text.utf8) { return startIndex + start }
        start += 1
      }
      return nil
    }
  }
}

extension UInt8 {
  fileprivate var isInName: Bool { isLetter || isDigit || self >= 0x80 }
}

extension Unicode.Scalar {
  fileprivate var isWordLetter: Bool { isASCII ? isCapital || isSmall : properties.isAlphabetic }
}

extension String {
  /// Whether a literal is most likely the key of a catalog: `sign_in`, `login.title` or `signIn`.
  package var looksLikeKey: Bool {
    utf8.allSatisfy { $0.isInName || $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: "-") }
      && first?.isLetter == true
      && (contains("_") || split(separator: ".").count > 1
        || (first?.isLowercase == true && contains(where: \.isUppercase)))
  }
}

extension String {
  private static let screenWords: Set<String> = [
    "error", "alert", "show", "showing", "shown", "sheet", "presented", "presenting", "focus",
    "focused", "status",
    "task", "toast", "route", "destination", "expanded", "loading", "detent", "dismiss",
  ]

  /// Whether state of this name is about the screen, and so no value of a form.
  package var isAboutScreen: Bool { lastStep.hasWord(among: Self.screenWords) }
}
