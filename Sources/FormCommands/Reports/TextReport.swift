import FormCompiler
import FormGenerators
import FormUtilities

/// Diagnostics for people, and for Xcode, which reads the first line of each.
enum TextReport {
  static func print(_ specs: [Compilation]) {
    for spec in specs where !spec.diagnostics.isEmpty {
      var text: String = spec.diagnostics.map(render).joined()
      if spec.omittedCount > 0 {
        text +=
          "\(spec.path.visible): note: \(counted(spec.omittedCount, "more problem")) not shown\n"
      }
      Terminal.printError(text)
    }
  }

  /// Only a person gets a summary; a script gets silence and the exit status.
  static func printSummary(_ specs: [Compilation]) {
    guard Terminal.isInteractive else { return }
    let diagnostics: [Diagnostic] = specs.flatMap(\.diagnostics)
    let errors: Int = diagnostics.count { $0.severity == .error }
    let problems: String =
      diagnostics.isEmpty
      ? Terminal.styled("no problems", .green)
      : "\(counted(errors, "error")), \(counted(diagnostics.count - errors, "warning"))"
    let forms: Int = specs.reduce(0) { $0 + $1.formNames.count }
    Terminal.printError("Checked \(counted(forms, "form")): \(problems)\n")
  }

  static func render(_ diagnostic: Diagnostic) -> String {
    let style: Terminal.Style = diagnostic.severity == .error ? .red : .yellow
    let lastLine: Int = diagnostic.notes.reduce(diagnostic.location.line) {
      max($0, $1.location.line)
    }
    func entry(
      _ kind: String, _ message: String, at place: Diagnostic.Location, _ style: Terminal.Style
    ) -> String {
      "\(place.file.visible):\(place.line):\(place.column): \(Terminal.styled(kind + ":", style)) \(message)\n"
        + Excerpt(of: place).text(gutterWidth: String(lastLine).count, style: style)
    }

    let message: String =
      "\(Terminal.styled(diagnostic.message.visible, .bold)) [\(diagnostic.rule)]"
    var text: String = entry(diagnostic.severity.rawValue, message, at: diagnostic.location, style)
    for note in diagnostic.notes {
      text += entry("note", note.message.visible, at: note.location, .cyan)
    }
    if let help = diagnostic.help {
      text += "  \(Terminal.styled("help:", .green)) \(help.visible)\n"
    }
    return text + "\n"
  }

  private static func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
  }
}
