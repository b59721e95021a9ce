import FormModel

/// Puts a name in backticks where Swift would read it as a keyword.
extension String {
  private static let keywords: Set<String> = [
    "Any", "as", "associatedtype", "break", "case", "catch", "class", "continue", "default",
    "defer", "deinit", "do", "else", "enum", "extension", "fallthrough", "fileprivate", "for",
    "func", "guard", "if", "import", "in", "inout", "internal", "is", "nil", "operator",
    "precedencegroup", "private", "protocol", "public", "repeat", "rethrows", "return", "static",
    "struct", "subscript", "super", "switch", "throw", "throws", "try", "typealias", "where",
    "while",
  ]
  /// These are keywords only before an expression or a parameter.
  private static let prefixKeywords: Set<String> = [
    "any", "async", "await", "borrowing", "consume", "consuming", "copy", "discard", "each",
    "isolated", "sending", "some", "unsafe", "yield",
  ]

  /// The name as a case or a property declares it.
  var declared: String {
    Self.keywords.contains(self) || utf8.first == UInt8(ascii: "_") ? "`\(self)`" : self
  }

  /// A path as an expression reads it from the values.
  var properties: String { steps.map(\.declared).joined(separator: ".") }

  /// The name as a parameter declares it, and as an expression reads that parameter.
  var variable: String {
    Self.prefixKeywords.contains(self) ? "`\(self)`" : declared
  }

  /// The name as the label of a call, where needless backticks are a warning.
  var argumentLabel: String {
    self == "inout" ? "`inout`" : self
  }
}
