import FormDiagnostics
import FormIO

extension TextReport {
  /// Only a person gets a summary; a script gets silence and the exit status.
  package static func printSummary(
    _ files: [FileFindings], verb: String = "Checked", formCount: Int, remark: String = ""
  ) {
    guard Terminal.isInteractive else { return }
    let findings: [LocatedFinding] = files.flatMap(\.findings)
    let errors: Int = findings.count { !$0.rule.isWarning }
    let problems: String =
      findings.isEmpty
      ? Terminal.styled("no problems", .green)
      : "\(counted(errors, "error")), \(counted(findings.count - errors, "warning"))"
    Terminal.printError("\(verb) \(counted(formCount, "form"))\(remark): \(problems)\n")
  }
}
