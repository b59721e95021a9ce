/// A text with its path, which gives spans their lines and columns. Making one reads the whole text.
package struct SourceFile: Sendable {
  /// The path of a text that is read from standard input.
  package static let standardInput: String = "<stdin>"

  package let path: String
  package let source: SourceText
  private let lines: LineIndex

  package init(_ source: SourceText, path: String) {
    self.source = source
    self.path = path
    lines = LineIndex(source)
  }

  package func locate(_ span: Span) -> SourceLocation {
    SourceLocation(
      file: path, source: source, start: lines.position(of: span.start),
      end: lines.position(of: span.end))
  }
}

/// A stretch of a file. Lines and columns count from 1, and columns count Unicode scalars.
package struct SourceLocation: Sendable {
  package let file: String
  package let source: SourceText
  package let start: Position
  package let end: Position

  package var span: Span { Span(start.offset, end.offset) }
  package var line: Int { start.line + 1 }
  package var column: Int { start.column + 1 }
  package var endLine: Int { end.line + 1 }
  /// The column after the last character.
  package var endColumn: Int { end.column + 1 }
}
