import FormDiagnostics
import FormUtilities

/// Diagnostics for people, and for Xcode, which reads the first line of each.
package enum TextReport {
  package static func print(_ files: [FileFindings]) {
    for file in files where !file.findings.isEmpty {
      var text: String = file.findings.map(render).joined()
      if file.omittedCount > 0 {
        text +=
          "\(file.path.visible): note: \(counted(file.omittedCount, "more problem")) not shown\n"
      }
      Terminal.printError(text)
    }
  }

  package static func render(_ finding: LocatedFinding) -> String {
    let style: Terminal.Style = finding.rule.isWarning ? .yellow : .red
    let lastLine: Int = finding.notes.reduce(finding.location.line) {
      max($0, $1.location.line)
    }
    func entry(
      _ kind: String, _ message: String, at place: SourceLocation, _ style: Terminal.Style
    ) -> String {
      "\(place.file.visible):\(place.line):\(place.column): \(Terminal.styled(kind + ":", style)) \(message)\n"
        + Excerpt(of: place).text(gutterWidth: String(lastLine).count, style: style)
    }

    let message: String =
      "\(Terminal.styled(finding.message.visible, .bold)) [\(finding.rule)]"
    var text: String = entry(finding.rule.severity, message, at: finding.location, style)
    for note in finding.notes {
      text += entry("note", note.message.visible, at: note.location, .cyan)
    }
    if let help = finding.help {
      text += "  \(Terminal.styled("help:", .green)) \(help.visible)\n"
    }
    return text + "\n"
  }

  package static func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
  }
}
