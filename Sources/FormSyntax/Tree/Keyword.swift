import FormDiagnostics

/// A word that starts a declaration. None is reserved: each is also a fine name.
package enum Keyword: String, CaseIterable, Sendable {
  case field, toggle, date, picker, option, section, input, defaults, form, `repeat`, `if`, `else`

  /// What may be declared directly inside this declaration's braces.
  package var members: [Keyword] {
    switch self {
    case .form: [.field, .toggle, .date, .picker, .section, .if, .repeat, .input, .defaults]
    case .if, .else: [.field, .toggle, .date, .picker, .section, .if, .repeat]
    case .section: [.field, .toggle, .date, .picker, .if, .repeat]
    case .repeat: [.field]
    case .picker: [.option]
    case .field, .toggle, .date, .option, .input, .defaults: []
    }
  }

  var takesBlock: Bool { self != .input && self != .option }

  private static let indices = WordTable(allCases.enumerated().map { ($1.rawValue, $0) })

  /// Reads a keyword in any letter case.
  package init?(at span: Span, in source: SourceText) {
    guard let index = Self.indices[span, in: source] else { return nil }
    self = Self.allCases[index]
  }
}
