import FormChecker
import FormDiagnostics
import FormGenerators
import FormSyntax
import FormUtilities

extension Document {
  func definition(at offset: Int) -> JSON {
    declaration(at: offset).map(location) ?? .null
  }

  func references(at offset: Int, includesDeclaration: Bool) -> JSON {
    guard let declared = declaration(at: offset) else { return .null }
    return .array(uses(of: declared).filter { includesDeclaration || $0 != declared }.map(location))
  }

  private func declaration(at offset: Int) -> Span? {
    if case .declared(_, let span) = meaning(at: offset)?.meaning { span } else { nil }
  }

  func uses(of declared: Span) -> [Span] {
    outline.annotations.meanings
      .compactMap { if case .declared(_, declared) = $0.meaning { $0.span } else { nil } }
      .sorted { $0.start < $1.start }
  }
}
