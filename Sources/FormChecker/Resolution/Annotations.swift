import FormDiagnostics
import FormModel
import FormSyntax

/// What each word of a file turned out to mean. Only the formatter and the editor ask for this.
package final class Annotations {
  package enum Meaning: Sendable {
    case key(AttributeTable.Entry)
    /// One of the language's own values, in its clean spelling.
    case builtIn(String, of: AttributeTable.Entry?)
    /// A declaration's name or a use of it, identified by where it is declared.
    case declared(Keyword, at: Span)
    case typeName
  }

  package private(set) var meanings: [(span: Span, meaning: Meaning)] = []
  /// The clean spelling of each key and built-in value, by its start offset.
  package private(set) var spellings: [Int: String] = [:]

  /// Each form and group as far as it resolved, also where the spec has errors.
  package internal(set) var forms: [ResolvedForm] = []

  package init() {}

  func record(_ span: Span, as meaning: Meaning) {
    meanings.append((span, meaning))
    switch meaning {
    case .key(let entry): spellings[span.start] = entry.key
    case .builtIn(let clean, _): spellings[span.start] = clean
    case .declared, .typeName: break
    }
  }
}
