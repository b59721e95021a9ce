import FormCompiler
import FormUtilities
import Foundation

/// The files of this repository.
package enum Project {
  package static let root = URL(fileURLWithPath: #filePath)
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent().path

  package static let specs = files(in: "Specs", suffix: ".form")
  package static let cases = files(in: "Tests/Fixtures/Cases", suffix: ".form")

  /// The files of the library `FormcRuntime`, by their paths.
  package static var runtime: [String: String] {
    get throws { try sources(in: "Templates/FormcRuntime") }
  }

  /// The folder that holds the built `formc`.
  package static var products: String {
    #if os(macOS)
      Bundle(for: Sandbox.self).bundleURL.deletingLastPathComponent().path
    #else
      Bundle.main.bundleURL.path
    #endif
  }

  package static func path(_ relative: String) -> String { "\(root)/\(relative)" }

  /// The Swift in some folders, by its paths.
  package static func sources(in folders: String...) throws -> [String: String] {
    let paths = folders.flatMap { files(in: $0, suffix: ".swift") }
    return try Dictionary(uniqueKeysWithValues: paths.map { ($0, try read($0)) })
  }

  package static func read(_ relative: String) throws -> String {
    try String(contentsOfFile: path(relative), encoding: .utf8)
  }

  /// Paths from the root.
  package static func files(in folder: String, suffix: String) -> [String] {
    let names = (try? FileManager.default.subpathsOfDirectory(atPath: path(folder))) ?? []
    let found = names.filter { $0.hasSuffix(suffix) }.sorted().map { "\(folder)/\($0)" }
    precondition(!found.isEmpty, "no \(suffix) in \(folder), so its tests would check nothing")
    return found
  }

  /// The cells of a table in Tests/Fixtures, without its comments and its heading.
  package static func rows(of table: String) throws -> [[String]] {
    try read("Tests/Fixtures/\(table).tsv").split(separator: "\n")
      .filter { !$0.hasPrefix("#") }.dropFirst().map { $0.components(separatedBy: "\t") }
  }

  package static func compile(_ relative: String) throws -> Compilation {
    Compilation(bytes: Array(try read(relative).utf8), path: relative) {
      (try? read($0)).map { Array($0.utf8) }
    }
  }

  /// The stored text to compare with. `FORMC_RECORD=1 swift test` stores the new text first.
  package static func snapshot(_ relative: String, recording text: String) throws -> String {
    if ProcessInfo.processInfo.environment["FORMC_RECORD"] == "1" {
      try FileManager.default.createDirectory(
        at: URL(fileURLWithPath: path(relative)).deletingLastPathComponent(),
        withIntermediateDirectories: true)
      try text.write(toFile: path(relative), atomically: true, encoding: .utf8)
    }
    return try read(relative)
  }
}

package func compile(_ text: String) -> Compilation {
  Compilation(text: text, path: "Test.form")
}

extension Compilation {
  package var rules: [String] { diagnostics.map(\.rule) }

  package var json: String {
    get throws { try Generator([self]).json() }
  }
}
