import FormChecker
import FormCompiler
import FormDiagnostics
import FormGenerators
import FormIO
import FormUtilities

enum Preview {
  private static let output = Option(
    "--output", short: "-o", .path("PATH"), "A file, a folder, or - for standard output")

  static let command = Command(
    name: "preview", summary: "Write a web page on which to try a form's keyboard", operands: .file,
    options: [output],
    examples: [
      ("formc preview SignUp.form", "Write SignUp.html into the current folder"),
      ("formc preview SignUp.form -o site/try.html", "Write it somewhere else"),
    ],
    run: run)

  private static func run(_ invocation: Invocation) throws(Failure) -> ExitStatus {
    let spec: CheckedSpec = try Specs.check(invocation.operands[0])
    TextReport.print([spec.report])
    guard !spec.hasErrors else { return .problems }

    try spec.requireForms()
    let warnings: [String] = spec.findings.map {
      "Line \($0.location.line): \($0.message) [\($0.rule)]"
    }
    let page: String = PreviewPage.text(
      file: spec.path.fileName, forms: spec.models, warnings: warnings)
    var path: String =
      invocation.value(of: output) ?? (spec.path == SourceFile.standardInput ? "-" : ".")
    guard path != "-" else {
      try Terminal.print(page)
      return .fine
    }
    if path.endsWithSlash || FileSystem.isFolder(path) {
      path = path.appending(name: spec.stem + ".html")
    }
    try OutputPlan(file: path, text: page).apply()
    try Terminal.print("Wrote \(path.visible)\n")
    return .fine
  }
}
