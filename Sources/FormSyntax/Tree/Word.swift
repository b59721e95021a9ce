import FormDiagnostics

/// A name, or the text of a string, and where it stands.
package struct Word: Sendable {
  package let text: String
  package let span: Span
}

extension SourceText {
  /// A name in its one canonical spelling.
  package func name(at span: Span) -> Word {
    let isASCII: Bool = (span.start..<span.end).allSatisfy { bytes[$0] < 0x80 }
    return Word(text: isASCII ? self[span] : self[span].composed, span: span)
  }
}
