import FormChecker
import FormDiagnostics
import FormGenerators
import FormSyntax
import FormUtilities

extension Document {
  func definition(at offset: Int) -> JSON {
    guard let declared = declaration(at: offset) else { return .null }
    let all: [Span] = alternatives(of: declared)
    return all.count == 1 ? location(declared) : .array(all.map(location))
  }

  func references(at offset: Int, includesDeclaration: Bool) -> JSON {
    guard let declared = declaration(at: offset) else { return .null }
    let omitted: Set<Span> = includesDeclaration ? [] : Set(alternatives(of: declared))
    return .array(uses(of: declared).filter { !omitted.contains($0) }.map(location))
  }

  /// Each place at which a name is declared, given the first. Only a field can have several.
  private func alternatives(of declared: Span) -> [Span] {
    let names: Set<Span> = Set(declarations.compactMap(\.name?.span))
    return uses(of: declared).filter { $0 == declared || names.contains($0) }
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
