import FormCompiler
import FormGenerators
import FormIO
import FormUtilities

/// What the flags and the config of `gen` ask for.
struct GenRequest {
  enum Destination {
    case standardOutput(Output)
    case file(String, Output)
    case folder(String)
    case catalog(String)
  }

  private static let suffixes: [String] = Output.all.map(\.suffix).uniqued()

  private static let output = Option(
    "--output", short: "-o", .path("PATH"),
    "A \(suffixes.listed(with: "or")) file, or else a folder")
  private static let access = Option(
    "--access", .choice(of: Access.self), "The access level of the Swift")
  private static let module = Option(
    "--import", .text("MODULE"), "A module that has a row's id type; may be repeated")
  private static let noSupport = Option(
    "--no-support", .none, "Leave out the code that a module needs once")
  private static let runtime = Option(
    "--runtime", .none, "Import that code from the library FormcRuntime")
  private static let config = Option(
    "--config", .path("FILE"), "Read a formc.json; flags win over it")
  private static let check = Option(
    "--check", .none, "Write nothing, and fail if the output is out of date")
  private static let inPlace = Option(
    "--in-place", .none, "Write without a temporary file, for build sandboxes")

  static let options: [Option] =
    Output.all.map(\.option) + [output, access, module, noSupport, runtime, config, check, inPlace]

  /// Never empty, and more than one only for a folder.
  let outputs: [Output]
  let settings: Output.Settings
  let imports: [String]
  let importsRuntime: Bool
  let destination: Destination
  let onlyChecks: Bool
  let writesInPlace: Bool

  init(_ invocation: Invocation) throws(Failure) {
    let config: Config? = try invocation.value(of: Self.config).map { path throws(Failure) in
      try Config(path: path)
    }
    outputs = try Self.outputs(of: invocation, config: config)
    settings = Output.Settings(
      access: invocation.choice(Self.access) ?? config?.access ?? .internal,
      includesSupport: !invocation.has(Self.noSupport))
    imports =
      invocation.has(Self.module) ? invocation.values(of: Self.module) : config?.imports ?? []
    try Config.check(modules: imports)
    importsRuntime = invocation.has(Self.runtime) || config?.importsRuntime == true
    onlyChecks = invocation.has(Self.check)
    writesInPlace = invocation.has(Self.inPlace)
    destination = try Self.destination(invocation.value(of: Self.output), for: outputs)
    if onlyChecks, case .standardOutput = destination {
      throw Failure(
        "--check needs files to compare with", help: "give the same -o as when generating")
    }
  }

  /// Whether the run's Swift needs no support file, so that an old one is left over.
  var dropsSupport: Bool {
    let layers: [SwiftLayer] = importsRuntime ? SwiftLayer.allCases : [.swift]
    return settings.includesSupport
      && outputs.contains { layers.map(Output.flag).contains($0.flag) }
  }

  /// The outputs that flags name, or else the config's.
  private static func outputs(of invocation: Invocation, config: Config?) throws(Failure)
    -> [Output]
  {
    let named: [Output] = Output.all.filter { invocation.has($0.option) }
    for suffix in suffixes where named.count(where: { $0.suffix == suffix }) > 1 {
      let flags: [String] = Output.all.filter { $0.suffix == suffix }.map(\.flag)
      throw Failure(
        "choose one of \(flags.listed(with: "and"))", help: "each includes the ones before it")
    }
    guard named.isEmpty else { return named }
    guard let config else {
      throw Failure(
        "say what to generate",
        help: "add \(Output.all.map(\.flag).listed(with: "or")), or name a --config")
    }
    return Output.all.filter { $0.flag == Output.flag(of: config.layer) }
  }

  private static func destination(_ path: String?, for outputs: [Output]) throws(Failure)
    -> Destination
  {
    if let path, path != "-", outputs.contains(where: { $0.flag == Output.catalog.flag }) {
      guard outputs.count == 1, path.hasSuffix(Output.catalog.suffix) else {
        throw Failure(
          "a String Catalog is one file, with a run of its own",
          help: "write it as in: formc gen --xcstrings -o Localizable.xcstrings")
      }
      return .catalog(path)
    }
    if let path, path != "-", !suffixes.contains(where: path.hasSuffix) { return .folder(path) }
    guard let output = outputs.first, outputs.count == 1 else {
      throw Failure(
        "\(outputs.map(\.language).listed(with: "and")) cannot share one text",
        help: "name a folder with -o, or run gen once for each")
    }
    guard let path, path != "-" else { return .standardOutput(output) }
    guard path.hasSuffix(output.suffix) else {
      throw Failure(
        "'\(path)' is the wrong kind of file for this output",
        help: "end its name in \(output.suffix)")
    }
    return .file(path, output)
  }
}

extension Output {
  fileprivate var option: Option { Option(flag, .none, summary) }
}
