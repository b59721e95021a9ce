import FormCompiler
import FormGenerators
import FormUtilities

/// `check --format github`: workflow commands, which GitHub shows beside the lines of a change.
enum GitHubReport {
  static func text(_ specs: [Compilation]) -> String {
    specs.flatMap(\.diagnostics).map(line).joined()
  }

  private static func line(for diagnostic: Diagnostic) -> String {
    let place: Diagnostic.Location = diagnostic.location
    // GitHub takes columns only for a stretch within one line.
    let extent: String =
      place.line == place.endLine
      ? "col=\(place.column),endColumn=\(place.endColumn)" : "endLine=\(place.endLine)"
    let notes: [String] = diagnostic.notes.map { "note: \($0.message) (line \($0.location.line))" }
    let lines: [String] =
      [diagnostic.message] + notes + (diagnostic.help.map { ["help: \($0)"] } ?? [])
    return
      "::\(diagnostic.severity) file=\(escaped(place.file, "%:,")),line=\(place.line),\(extent),"
      + "title=\(diagnostic.rule)::\(lines.map { escaped($0, "%") }.joined(separator: "%0A"))\n"
  }

  private static func escaped(_ text: String, _ special: String) -> String {
    text.replacingScalars { scalar in
      special.unicodeScalars.contains(scalar) || scalar == "\n" || scalar == "\r"
        ? UInt8(scalar.value).percentEncoded : nil
    }.visible
  }
}
