import FormUtilities

/// Collects lines of Swift at a current indentation, and breaks those that are too long.
struct CodeWriter {
  /// Only a name or a text from the spec makes a line longer than this.
  static let width: Int = 120

  /// UTF-8, since an array grows by a few bytes faster than a string does.
  private var bytes: [UInt8] = []
  private var indentation: Int

  var text: String { String(decoding: bytes, as: UTF8.self) }

  init(indentation: Int = 0) {
    self.indentation = indentation
  }

  /// Writes the pieces as one line.
  mutating func line(_ pieces: String...) {
    guard !fits(pieces), let long = LongLine(pieces.joined()) else { return append(pieces) }
    switch long {
    case .list(let opening, let elements, let closing): brokenList(opening, elements, closing)
    case .operands(let operands):
      line(operands[0])
      indented { writer in
        for operand in operands.dropFirst() { writer.line(operand) }
      }
    }
  }

  /// Writes several lines, each at the current indentation.
  mutating func lines(_ lines: String) {
    for line in lines.lines { self.line(String(line)) }
  }

  /// Writes a `///` comment of the spec's.
  mutating func documentation(_ lines: [String]) {
    for text in lines {
      let untabbed: String = text.replacingScalars { $0 == "\t" ? "  " : nil }
      line(text.isEmpty ? "///" : "/// " + untabbed.visible)
    }
  }

  mutating func indented(_ body: (inout CodeWriter) -> Void) {
    indentation += 2
    body(&self)
    indentation -= 2
  }

  mutating func block(_ opening: String, _ body: (inout CodeWriter) -> Void) {
    line(opening, " {")
    indented(body)
    line("}")
  }

  /// Writes a block, on one line if its body is one statement that fits there.
  mutating func shortBlock(_ opening: String, _ body: (inout CodeWriter) -> Void) {
    var inner = CodeWriter(indentation: indentation + 2)
    body(&inner)
    if !inner.bytes.dropLast().contains(UInt8(ascii: "\n")) {
      let statement = String(
        decoding: inner.bytes.dropFirst(inner.indentation).dropLast(), as: UTF8.self)
      let whole: [String] = [opening, " { ", statement, " }"]
      if fits(whole), !statement.hasPrefix("//") { return append(whole) }
    }
    line(opening, " {")
    bytes += inner.bytes
    line("}")
  }

  /// Writes `opening`, the elements and `closing`, on one line if they fit.
  mutating func list(_ opening: String, _ elements: [String], _ closing: String) {
    let whole: String = opening + elements.joined(separator: ", ") + closing
    if fits([whole]) || elements.isEmpty {
      line(whole)
    } else {
      brokenList(opening, elements, closing)
    }
  }

  /// Writes a `switch` that gives each pattern its answer. Neighbours with one answer share a
  /// `case`, and if all have the same one, only that is written.
  mutating func switchOver<Answer: Equatable>(
    _ subject: String, patterns: [String], answers: [Answer], spelling: (Answer) -> String
  ) {
    guard let first = answers.first else { return }
    guard answers.contains(where: { $0 != first }) else { return line(spelling(first)) }
    var cases: [(label: String, answer: Answer)] = []
    for (pattern, answer) in zip(patterns, answers) {
      if let last = cases.last, last.answer == answer, fits([last.label, ", ", pattern, ":"]) {
        cases[cases.count - 1].label += ", " + pattern
      } else {
        cases.append(("case " + pattern, answer))
      }
    }
    line("switch ", subject, " {")
    for (label, answer) in cases {
      let whole: [String] = [label, ": ", spelling(answer)]
      append(fits(whole) ? whole : [label, ":"])
      if !fits(whole) { indented { $0.line(spelling(answer)) } }
    }
    line("}")
  }

  private func fits(_ pieces: [String]) -> Bool {
    pieces.reduce(indentation) { $0 + $1.utf8.count } <= Self.width
  }

  /// Fills each line with as many elements as fit.
  private mutating func brokenList(_ opening: String, _ elements: [String], _ closing: String) {
    // A call ends on its last line. What opens a block or goes on stands by itself.
    let endsCall: Bool = closing == ")"
    line(opening)
    indented { writer in
      var pending: String = ""
      for (index, element) in elements.enumerated() {
        let piece: String =
          index < elements.count - 1 ? element + "," : element + (endsCall ? closing : "")
        if !pending.isEmpty, !writer.fits([pending, " ", piece]) {
          writer.line(pending)
          pending = ""
        }
        pending += pending.isEmpty ? piece : " " + piece
      }
      writer.line(pending)
    }
    if !endsCall { line(closing) }
  }

  private mutating func append(_ pieces: [String]) {
    if !pieces.allSatisfy(\.isEmpty) {
      bytes += repeatElement(UInt8(ascii: " "), count: indentation)
    }
    for piece in pieces { bytes += piece.utf8 }
    bytes.append(UInt8(ascii: "\n"))
  }
}
