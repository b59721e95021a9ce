import FormDiagnostics
import FormModel
import FormSyntax

/// A name in a form's one namespace.
struct Symbol {
  let name: Word
  let keyword: Keyword
  let item: Model.Item
  var options: [String: Span] = [:]
  /// False if the name stands twice or its declaration is damaged. Uses then resolve to nothing.
  var isValid: Bool = true

  /// What a condition can read.
  static let readable: [Keyword] = [.input, .toggle, .picker]
  var isReadable: Bool { Self.readable.contains(keyword) }
}
