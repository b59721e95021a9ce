import FormModel
import FormUtilities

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

  /// The name as a parameter declares it, and as an expression reads that parameter.
  var variable: String {
    Self.prefixKeywords.contains(self) ? "`\(self)`" : declared
  }

  /// The name as the label of a call, where needless backticks are a warning.
  var argumentLabel: String {
    self == "inout" ? "`inout`" : self
  }

  /// A string literal that holds exactly this text.
  var literal: String {
    let body: String = replacingScalars { scalar in
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case "\n": "\\n"
      case "\t": "\\t"
      default: scalar.isUnsafeToShow ? "\\u{\(scalar.hex)}" : nil
      }
    }
    return "\"\(body)\""
  }
}

extension Form {
  var fieldType: String { name.uppercasingFirst + "Field" }
  var navigationType: String { name.uppercasingFirst + "Navigation" }

  /// The index of each focus case's first field, in source order.
  var focusCases: [Int] {
    guard fields.indices.contains(where: { fields[$0].focus != fields[$0].name }) else {
      return Array(fields.indices)
    }
    var seen: Set<String> = []
    return fields.indices.filter { seen.insert(fields[$0].focus).inserted }
  }

  /// A name for a local variable that hides nothing the spec declares.
  func localName(_ wanted: String) -> String {
    var name: String = wanted
    while controls.contains(where: { $0.name == name })
      || repeats.contains(where: { $0.name == name })
    {
      name += "_"
    }
    return name
  }
}

extension Control {
  var optionType: String { name.uppercasingFirst + "Option" }
}
