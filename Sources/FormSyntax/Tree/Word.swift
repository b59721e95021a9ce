import FormDiagnostics
import Foundation

/// A name, or the text of a string, and where it stands.
package struct Word: Sendable {
  package let text: String
  package let span: Span

  package init(text: String, span: Span) {
    self.text = text
    self.span = span
  }
}

extension SourceText {
  /// Each name of a path such as `home.street`.
  package func names(inPath span: Span) -> [Word] {
    bytes[span.start..<span.end].split(separator: UInt8(ascii: ".")).map {
      name(at: Span($0.startIndex, $0.endIndex))
    }
  }

  /// A name in Normalization Form C, since swiftc tells the spellings of an accent apart.
  package func name(at span: Span) -> Word {
    // Unlike a search, an "or" takes many bytes in a step.
    let isASCII: Bool = bytes[span.start..<span.end].reduce(0, |) < 0x80
    let text: String = isASCII ? self[span] : self[span].precomposedStringWithCanonicalMapping
    return Word(text: text, span: span)
  }
}
