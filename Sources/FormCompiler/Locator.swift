import FormDiagnostics
import FormSyntax

/// Gives spans their file, lines and columns.
struct Locator {
  private let source: SourceText
  private let path: String
  private let lines: LineIndex

  init(_ source: SourceText, path: String) {
    self.source = source
    self.path = path
    lines = LineIndex(source)
  }

  func locate(_ span: Span) -> Diagnostic.Location {
    Diagnostic.Location(
      file: path, source: source, start: lines.position(of: span.start),
      end: lines.position(of: span.end))
  }
}
