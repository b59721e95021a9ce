import FormCompiler
import FormDiagnostics
import FormGenerators
import FormSyntax
import FormUtilities

enum Check {
  enum Format: String, CaseIterable {
    case text, json, github, sarif
  }

  private static let strict: Option = Option("--strict", .none, "Fail on warnings too")
  private static let fix: Option = Option(
    "--fix", .none, "Apply the fixes that have one clear answer")
  private static let format: Option =
    Option(
      "--format", .choice(of: Format.self),
      "Text goes to standard error, the others to standard output")

  static let command: Command = Command(
    name: "check", summary: "Report the problems of specs, in every state", operands: .paths,
    options: [strict, fix, format],
    examples: [
      ("formc check SignUp.form", "Check one spec"),
      ("formc check --strict", "Check every spec, and fail on warnings"),
      ("formc check --fix", "Mend misspellings and stale labels"),
      ("formc check Forms --format json", "Report to another program"),
    ],
    run: run)

  private static func run(_ invocation: Invocation) throws(Failure) -> ExitStatus {
    let format: Format = invocation.choice(format) ?? .text
    let paths: [String] = try Specs.find(invocation.operands)
    if invocation.has(fix), paths.contains("-"), format != .text {
      throw Failure(
        "the mended spec and the report would share standard output",
        help: "name a file, or drop --format")
    }
    var (specs, status): ([Compilation], ExitStatus) = Specs.process(paths) {
      path throws(Failure) in
      try Specs.compile(path, keepsForms: false)
    }
    if invocation.has(fix) { TemporaryFiles.removeAbandoned(beside: paths) }
    for index in invocation.has(fix) ? specs.indices : 0..<0 {
      do {
        specs[index] = try mend(specs[index])
      } catch {
        Terminal.report(error)
        status = .failure
      }
    }

    switch format {
    case .text:
      TextReport.print(specs)
      if status == .fine { TextReport.printSummary(specs) }
    case .json: try Terminal.print(JSONReport.text(specs))
    case .github: try Terminal.print(GitHubReport.text(specs))
    case .sarif: try Terminal.print(SARIFReport().text(specs, isComplete: status == .fine))
    }
    let fails: Bool = specs.contains {
      invocation.has(strict) ? !$0.diagnostics.isEmpty : $0.hasErrors
    }
    return max(status, fails ? .problems : .fine)
  }

  private static func mend(_ spec: Compilation) throws(Failure) -> Compilation {
    let repair: Repair = Repair(spec)
    if spec.path == Compilation.standardInput {
      // Bytes that could not be decoded have no text to hand on.
      if spec.diagnostics.first?.rule != RuleName.encoding.rawValue {
        try Terminal.print(repair.result.source.text)
      }
    } else if !repair.changes.isEmpty {
      try FileWriter.replace([(spec.path, repair.result.source.stored)])
    }
    Terminal.printError(
      repair.changes.map { "\(spec.path):\($0.line): fixed: \($0.title)".visible + "\n" }.joined())
    return repair.result
  }
}
