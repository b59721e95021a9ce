import FormDiagnostics
import FormIO

/// The values of `--format` for a command that reports findings.
package enum ReportFormat: String, CaseIterable {
  case text, json, github, sarif

  package static let option = Option(
    "--format", .choice(of: ReportFormat.self),
    "Text goes to standard error, the others to standard output")

  /// `rules` are all that the command could have reported. `isComplete` is false if a file could not
  /// be read or written.
  package func print(
    _ files: [FileFindings], rules: @autoclosure () -> [RuleDescription], isComplete: Bool
  )
    throws(Failure)
  {
    switch self {
    case .text: TextReport.print(files)
    case .json: try Terminal.print(JSONReport.text(files))
    case .github: try Terminal.print(GitHubReport.text(files))
    case .sarif:
      try Terminal.print(SARIFReport().text(files, rules: rules(), isComplete: isComplete))
    }
  }
}
