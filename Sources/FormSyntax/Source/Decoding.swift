import FormDiagnostics

extension SourceText {
  /// Reads a file's bytes. After a failure, the text serves only to show where it lies.
  package static func decode(_ stored: [UInt8]) -> (source: SourceText, failure: Finding?) {
    guard stored.count <= Limits.fileBytes else {
      let message: String = "the file is larger than \(Limits.fileBytes >> 20) MiB"
      let help: String = "split it into several files"
      return (SourceText(""), Finding(.limit, message, at: Span(at: 0), help: help))
    }
    if let format = foreignFormat(of: stored) {
      return (SourceText(""), encodingFinding("the file is \(format)", at: Span(at: 0)))
    }
    let encoding: SourceEncoding =
      SourceEncoding.allCases.first { stored.starts(with: $0.byteOrderMark) } ?? .utf8
    switch encoding {
    case .utf8: return decodeUTF8(stored, encoding)
    case .utf8WithMark: return decodeUTF8(Array(stored.dropFirst(3)), encoding)
    case .utf16LittleEndian, .utf16BigEndian: return decodeUTF16(stored, encoding)
    }
  }

  private static func foreignFormat(of stored: [UInt8]) -> String? {
    if stored.starts(with: [0xFF, 0xFE, 0, 0]) || stored.starts(with: [0, 0, 0xFE, 0xFF]) {
      return "UTF-32"
    }
    if stored.starts(with: "{\\rtf".utf8) { return "rich text (RTF)" }
    if stored.starts(with: "PK\u{3}\u{4}".utf8) { return "a ZIP archive or an office document" }
    let zeros: [Bool] = stored.prefix(4).map { $0 == 0 }
    if zeros == [false, true, false, true] || zeros == [true, false, true, false] {
      return "UTF-16 without a byte order mark"
    }
    if zeros == [false, true, true, true] || zeros == [true, true, true, false] {
      return "UTF-32"
    }
    return nil
  }

  private static func decodeUTF8(
    _ bytes: [UInt8], _ encoding: SourceEncoding
  ) -> (SourceText, Finding?) {
    // Subtracting 1 turns a zero byte into 0xFF, so one maximum tells ASCII, binary and other text
    // apart. The loop has no early exit, so that the optimiser can use vector instructions.
    var highest: UInt8 = 0
    for byte in bytes { highest = max(highest, byte &- 1) }
    if highest < 0x7F { return (SourceText(validBytes: bytes, encoding: encoding), nil) }
    if highest == 0xFF {
      return (SourceText(""), encodingFinding("the file is binary, not text", at: Span(at: 0)))
    }
    let repaired: [UInt8] = Array(String(decoding: bytes, as: UTF8.self).utf8)
    let source = SourceText(validBytes: repaired, encoding: encoding)
    if repaired == bytes { return (source, nil) }
    var offset: Int = zip(bytes, repaired).prefix { $0 == $1 }.count
    while source.byte(at: offset).isContinuation { offset -= 1 }
    let message: String = "the file is not UTF-8; it looks like Windows-1252, Latin-1 or Mac Roman"
    return (source, encodingFinding(message, at: Span(at: offset)))
  }

  private static func decodeUTF16(
    _ stored: [UInt8], _ encoding: SourceEncoding
  ) -> (SourceText, Finding?) {
    let high: Int = encoding == .utf16BigEndian ? 0 : 1
    let units: [UInt16] = stride(from: 2, to: stored.count - 1, by: 2).map {
      UInt16(stored[$0 + high]) << 8 | UInt16(stored[$0 + 1 - high])
    }
    let text = String(decoding: units, as: UTF16.self)
    guard stored.count.isMultiple(of: 2), text.utf16.elementsEqual(units) else {
      return (SourceText(""), encodingFinding("the file is damaged UTF-16", at: Span(at: 0)))
    }
    return decodeUTF8(Array(text.utf8), encoding)
  }

  private static func encodingFinding(_ message: String, at span: Span) -> Finding {
    Finding(.encoding, message, at: span, help: "save the spec as plain text in UTF-8")
  }
}
