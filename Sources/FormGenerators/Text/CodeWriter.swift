import FormUtilities

/// Collects lines of code at a current indentation.
struct CodeWriter: ~Copyable {
  static let width: Int = 100

  private var buffer: TextBuffer = TextBuffer()
  /// What comes before `buffer`. It is joined only once, because it may be many megabytes.
  private var batches: [String] = []
  private var indentation: Int = 0

  var text: String {
    (batches + [buffer.text]).joined()
  }

  mutating func line(_ text: String = "") {
    if !text.isEmpty { startLine(text) }
    endLine()
  }

  /// For lines that every form has: unlike interpolation, it builds no string.
  mutating func line(_ first: String, _ rest: String...) {
    startLine(first)
    for piece in rest { buffer.append(piece) }
    endLine()
  }

  /// Writes several lines, each at the current indentation.
  mutating func lines(_ lines: String) {
    for line in lines.lines { self.line(String(line)) }
  }

  mutating func indented(_ body: (inout CodeWriter) -> Void) {
    indentation += 2
    body(&self)
    indentation -= 2
  }

  mutating func block(_ opening: String, _ body: (inout CodeWriter) -> Void) {
    startLine(opening)
    endLine(" {")
    indented(body)
    line("}")
  }

  /// Writes something for each element, in order. Batches of them are written on all cores.
  mutating func each<Element: Sendable>(
    _ elements: [Element], _ body: @Sendable (Element, inout CodeWriter) -> Void
  ) {
    let batchSize: Int = 32
    let indentation: Int = indentation
    batches.append(buffer.text)
    buffer = TextBuffer()
    batches += Array(stride(from: 0, to: elements.count, by: batchSize)).concurrentMap { start in
      var writer: CodeWriter = CodeWriter()
      writer.indentation = indentation
      for element in elements[start...].prefix(batchSize) { body(element, &writer) }
      return writer.text
    }
  }

  /// Writes `opening`, the elements and `closing` on one line if they fit, else one to a line.
  mutating func list(_ opening: String, _ elements: [String], _ closing: String) {
    let length: Int = elements.reduce(opening.utf8.count + closing.utf8.count) {
      $0 + $1.utf8.count + 2
    }
    guard indentation + length - 2 > Self.width, !elements.isEmpty else {
      startLine(opening)
      for index in elements.indices {
        if index > 0 { buffer.append(", ") }
        buffer.append(elements[index])
      }
      return endLine(closing)
    }
    line(opening)
    indented { writer in
      for index in elements.indices {
        writer.line(elements[index], index < elements.count - 1 ? "," : "")
      }
    }
    line(closing)
  }

  /// Neighbours with one answer share a line, and if all have it no switch is needed.
  mutating func switchOver<Answer: Equatable>(
    _ subject: String, patterns: [String], answers: [Answer], spelling: (Answer) -> String
  ) {
    guard let first = answers.first else { return }
    guard answers.contains(where: { $0 != first }) else { return line(spelling(first)) }
    line("switch ", subject, " {")
    var sharing: Int = 0
    for index in answers.indices {
      if sharing == 0 { startLine("case ") } else { buffer.append(", ") }
      buffer.append(patterns[index])
      sharing += 1
      if sharing < 4, index + 1 < answers.count, answers[index + 1] == answers[index] { continue }
      buffer.append(": ")
      endLine(spelling(answers[index]))
      sharing = 0
    }
    line("}")
  }

  private mutating func startLine(_ text: String) {
    buffer.append(UInt8(ascii: " "), times: indentation)
    buffer.append(text)
  }

  private mutating func endLine(_ text: String = "") {
    if !text.isEmpty { buffer.append(text) }
    buffer.append(UInt8(ascii: "\n"), times: 1)
  }
}
