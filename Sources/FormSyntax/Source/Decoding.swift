import FormDiagnostics

extension SourceText {
  /// Reads a file's bytes. After a failure, the text is empty.
  package static func decode(_ stored: [UInt8]) -> (source: SourceText, failure: Finding?) {
    guard stored.count <= Limits.fileBytes else {
      let message: String = "the file is larger than \(Limits.fileBytes >> 20) MiB"
      let help: String = "split it into several files"
      return (SourceText(""), Finding(.limit, message, at: Span(at: 0), help: help))
    }
    guard let source = SourceText(stored: stored), source.isPlain else {
      let message: String = "the file is not plain text in UTF-8"
      let help: String = "save it as plain text, with the encoding UTF-8"
      return (SourceText(""), Finding(.encoding, message, at: Span(at: 0), help: help))
    }
    return (source, nil)
  }

  /// Zero bytes and the rich text that TextEdit saves are valid UTF-8 too. Unlike a search, a minimum
  /// takes many bytes in a step.
  private var isPlain: Bool { bytes.reduce(1, min) != 0 && !bytes.starts(with: #"{\rtf"#.utf8) }
}
