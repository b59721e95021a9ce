import FormGenerators
import FormSyntax
import FormUtilities

/// What the flags and the config of `gen` ask for.
struct GenRequest {
  enum Destination {
    case standardOutput
    case file(String)
    case folder(String)
  }

  private static let layers: [(option: Option, layer: SwiftLayer)] = [
    (Option("--swift", .none, "The focus enum and navigation, with no UI import"), .swift),
    (Option("--swiftui", .none, "That, and modifiers for the app's own views"), .swiftui),
    (Option("--views", .none, "That, and values, validation and a ready-made view"), .views),
  ]
  private static let json: Option = Option("--json", .none, "The resolved model")
  private static let output: Option =
    Option("--output", short: "-o", .path("PATH"), "A .swift or .json file, or else a folder")
  private static let access: Option = Option(
    "--access", .choice(of: Access.self), "The access level of the Swift")
  private static let module: Option = Option(
    "--import", .text("MODULE"), "A module that has a row's id type; may be repeated")
  private static let noSupport: Option = Option(
    "--no-support", .none, "Leave out the code that a module needs once")
  private static let config: Option = Option(
    "--config", .path("FILE"), "Read a formc.json; flags win over it")
  private static let check: Option = Option(
    "--check", .none, "Write nothing, and fail if the output is out of date")
  private static let inPlace: Option = Option(
    "--in-place", .none, "Write without a temporary file, for build sandboxes")

  static let options: [Option] =
    layers.map(\.option) + [json, output, access, module, noSupport, config, check, inPlace]

  let layer: SwiftLayer?
  let includesJSON: Bool
  let access: Access
  let imports: [String]
  let includesSupport: Bool
  let destination: Destination
  let onlyChecks: Bool
  let writesInPlace: Bool

  init(_ invocation: Invocation) throws(Failure) {
    let config: Config? = try invocation.value(of: Self.config).map { path throws(Failure) in
      try Config(path: path)
    }
    let chosen: [SwiftLayer] = Self.layers.filter { invocation.has($0.option) }.map(\.layer)
    guard chosen.count <= 1 else {
      throw Failure(
        "choose one of --swift, --swiftui and --views", help: "each includes the ones before it")
    }
    includesJSON = invocation.has(Self.json)
    layer = chosen.first ?? (includesJSON ? nil : config?.layer)
    guard layer != nil || includesJSON else {
      throw Failure(
        "say what to generate",
        help: "add --swift, --swiftui, --views or --json, or name a --config")
    }
    access = invocation.choice(Self.access) ?? config?.access ?? .internal
    imports =
      invocation.has(Self.module) ? invocation.values(of: Self.module) : config?.imports ?? []
    if let wrong = imports.first(where: { !Lexer.isName($0) }) {
      throw Failure(
        "\(wrong.quoted) is not the name of a module",
        help: #"name each by itself, as in --import Models or "imports": ["Models"]"#)
    }
    includesSupport = !invocation.has(Self.noSupport)
    onlyChecks = invocation.has(Self.check)
    writesInPlace = invocation.has(Self.inPlace)
    destination = try Self.destination(
      invocation.value(of: Self.output), hasSwift: layer != nil, hasJSON: includesJSON)
    if onlyChecks, case .standardOutput = destination {
      throw Failure(
        "--check needs files to compare with", help: "give the same -o as when generating")
    }
  }

  private static func destination(_ path: String?, hasSwift: Bool, hasJSON: Bool) throws(Failure)
    -> Destination
  {
    if let path, path != "-", !path.hasSuffix(".swift"), !path.hasSuffix(".json") {
      return .folder(path)
    }
    guard hasSwift != hasJSON else {
      throw Failure(
        "Swift and JSON cannot share one text",
        help: "name a folder with -o, or run gen once for each")
    }
    guard let path, path != "-" else { return .standardOutput }
    let suffix: String = hasSwift ? ".swift" : ".json"
    guard path.hasSuffix(suffix) else {
      throw Failure(
        "'\(path)' is the wrong kind of file for this output", help: "end its name in \(suffix)")
    }
    return .file(path)
  }
}
