import FormCompiler
import FormGenerators
import FormUtilities

enum Gen {
  static let command: Command = Command(
    name: "gen", summary: "Check specs, then generate Swift or JSON", operands: .paths,
    options: GenRequest.options,
    examples: [
      ("formc gen --swift SignUp.form", "Print the focus enum and navigation"),
      ("formc gen --swiftui -o App/Forms", "Write a file for each spec, and one support file"),
      ("formc gen --swiftui -o App/Forms --check", "In CI: fail if those files are out of date"),
      ("formc gen --json -o Forms.json", "Write the model of every spec to one file"),
    ],
    run: run)

  private static func run(_ invocation: Invocation) throws(Failure) -> ExitStatus {
    let request: GenRequest = try GenRequest(invocation)
    var (specs, status): ([Compilation], ExitStatus) = Specs.process(
      try Specs.find(invocation.operands)
    ) {
      path throws(Failure) in try Specs.compile(path)
    }
    let generator: Generator? = Generator(checking: &specs)?.importing(request.imports)
    TextReport.print(specs)
    guard status == .fine, let generator else { return max(status, .problems) }

    switch request.destination {
    case .standardOutput:
      try Terminal.print(text(from: generator, for: request))
      return .fine
    case .file(let path):
      return try carryOut(
        OutputPlan(file: path, text: text(from: generator, for: request)), request)
    case .folder(let folder):
      let files: [GeneratedFile] = files(from: generator, for: request, in: folder)
      // A folder must exist to be locked, and a plan holds only while no other run writes there.
      if !request.onlyChecks { try Files.createFolder(folder) }
      return try FolderLock.holding(folder) { () throws(Failure) in
        let dropsSupport: Bool = request.layer == .swift && request.includesSupport
        return try carryOut(
          OutputPlan(folder: folder, files: files, dropsSupport: dropsSupport), request)
      }
    }
  }

  private static func carryOut(_ plan: OutputPlan, _ request: GenRequest) throws(Failure)
    -> ExitStatus
  {
    if request.onlyChecks { return plan.reportDifferences() }
    try plan.apply(inPlace: request.writesInPlace)
    return .fine
  }

  private static func text(from generator: Generator, for request: GenRequest) -> String {
    guard let layer = request.layer else { return generator.json() }
    return generator.swift(layer, access: request.access, includesSupport: request.includesSupport)
  }

  /// Each file names its spec by the way from the folder, which a later run follows to see if it is gone.
  private static func files(from generator: Generator, for request: GenRequest, in folder: String)
    -> [GeneratedFile]
  {
    var references: SpecReferences = SpecReferences(from: folder)
    func reference(_ spec: String) -> String? {
      spec == Compilation.standardInput ? nil : references.way(to: spec)
    }
    let json: [GeneratedFile] =
      request.includesJSON ? generator.jsonFiles(reference: reference) : []
    guard let layer = request.layer else { return json }
    return json
      + generator.swiftFiles(
        layer, access: request.access, includesSupport: request.includesSupport,
        reference: reference)
  }
}
