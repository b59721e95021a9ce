import Foundation
import PackagePlugin

/// `swift package formc …` runs formc in the package's folder.
@main
struct FormcCommandPlugin: CommandPlugin {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  func performCommand(context: PluginContext, arguments: [String]) throws {
    // A target with checked-in output excludes its formc.json, so look on disk and not in its sources.
    let files: [URL] = context.package.targets.map {
      $0.directoryURL.appendingPathComponent("formc.json")
    }
    .filter { FileManager.default.fileExists(atPath: $0.path) }
    try Self.run(
      try context.tool(named: "formc").url, arguments, in: context.package.directoryURL,
      files: files)
  }

  static func run(_ tool: URL, _ arguments: [String], in folder: URL, files: [URL]) throws {
    // Xcode passes the targets that were ticked in its dialog; formc goes by paths.
    var extractor = ArgumentExtractor(arguments)
    _ = extractor.extractOption(named: "target")
    let process = Process()
    process.executableURL = tool
    process.currentDirectoryURL = folder
    process.arguments = try addingDefaults(
      to: extractor.remainingArguments, in: folder, files: files)
    try process.run()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
      throw Failure(description: "formc exited with status \(process.terminationStatus)")
    }
  }

  /// A `gen` or an `audit` takes the `formc.json` of the target that it writes to or reads from. Without
  /// one, `gen` makes SwiftUI.
  private static func addingDefaults(to arguments: [String], in folder: URL, files: [URL]) throws
    -> [String]
  {
    guard let command = arguments.first, ["gen", "audit"].contains(command),
      !arguments.contains(where: { $0.hasPrefix("--config") })
    else {
      return arguments
    }
    let paths: [[String]] = arguments.dropFirst().map {
      URL(fileURLWithPath: $0, relativeTo: folder).standardized.pathComponents
    }
    // A set, because several targets may share one file.
    let configs: Set<URL> = Set(files.map(\.standardized)).filter { file in
      file.lastPathComponent == "formc.json"
        && paths.contains { $0.starts(with: file.pathComponents.dropLast()) }
        && (command == "gen"
          || (try? String(contentsOf: file, encoding: .utf8))?.contains(#""audit""#) == true)
    }
    guard configs.count <= 1 else {
      throw Failure(
        description:
          "these paths lie in several targets with a formc.json; choose one with --config")
    }
    if let config = configs.first {
      return [command, "--config", config.path] + arguments.dropFirst()
    }
    let namesOutput: Bool = arguments.contains(
      where: ["--swift", "--swiftui", "--values", "--views", "--json", "--xcstrings"].contains)
    return namesOutput || command == "audit"
      ? arguments : ["gen", "--swiftui"] + arguments.dropFirst()
  }
}

#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension FormcCommandPlugin: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      try Self.run(
        try context.tool(named: "formc").url, arguments, in: context.xcodeProject.directoryURL,
        files: context.xcodeProject.targets.flatMap { $0.inputFiles.map(\.url) })
    }
  }
#endif
