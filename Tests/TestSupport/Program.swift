import FormCompiler
import Foundation

/// Builds and runs generated forms with the library `FormcRuntime`, which is built only once.
///
/// On Linux that has the SwiftUI stand-in under it, and on a Mac the real thing.
package enum Program {
  /// The flags that find the modules, and the object files.
  private static let library = Result { () -> (flags: [String], objects: [String]) in
    let folder = Project.path(".build/stand-in/host")
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    func build(_ module: String, _ arguments: [String], in sandbox: Sandbox) throws -> String {
      let flags = ["-c", "-wmo", "-parse-as-library", "-I", folder, "-module-name", module]
      let outputs = [
        "-emit-module-path", "\(folder)/\(module).swiftmodule", "-o", "\(folder)/\(module).o",
      ]
      try Swiftc.run(flags + outputs + arguments, in: sandbox)
      return "\(folder)/\(module).o"
    }
    var objects = try standIns.map {
      try build($0, ["-suppress-warnings"] + StandIn.sources(of: $0), in: Sandbox())
    }
    let sources = try runtimeSources()
    let flags = ["-swift-version", "6", "-enable-testing"]
    objects.append(try build("FormcRuntime", flags + sources.keys.sorted(), in: Sandbox(sources)))
    return (["-swift-version", "6", "-wmo", "-I", folder], objects)
  }

  #if os(Linux)
    private static let standIns = ["Combine", "UIKit", "SwiftUI"]
  #else
    private static let standIns: [String] = []
  #endif

  /// Links the forms with an app's files, as `./program`.
  package static func build(_ forms: Generator, with files: [String: String]) throws -> Sandbox {
    let (flags, objects) = try library.get()
    // Ready-made views take a quarter of the time, so a quick run builds them only where they are used.
    let needsViews = Effort.isThorough || files.values.contains { $0.contains("FormView") }
    return try compile(
      forms, needsViews ? .views : .values, with: files, flags: flags + ["-o", "program"] + objects)
  }

  /// The same, and returns what the program printed.
  package static func output(of forms: Generator, with files: [String: String]) throws -> String {
    let output = try build(forms, with: files).run(["./program"])
    return output.out + output.error.prefix(3000)
  }

  /// Runs one of Tests/Fixtures/Programs, after the statements of `prelude`.
  package static func output(of forms: Generator, running name: String, after prelude: String = "")
    throws -> String
  {
    try output(of: forms, with: files(ofProgram: name, after: prelude))
  }

  package static func files(ofProgram name: String, after prelude: String = "") throws
    -> [String: String]
  {
    try [
      "Expect.swift": Project.read("Tests/Fixtures/Programs/Expect.swift"),
      "main.swift": prelude + Project.read("Tests/Fixtures/Programs/\(name).swift"),
    ]
  }

  /// Compiles without linking. Going on to SIL also finds data races and properties that are never set.
  package static func check(_ forms: Generator, with files: [String: String] = [:]) throws {
    let flags = ["-parse-as-library", "-emit-sil", "-o", "/dev/null"]
    _ = try compile(forms, .views, with: files, flags: library.get().flags + flags)
  }

  private static func compile(
    _ forms: Generator, _ layer: SwiftLayer, with files: [String: String], flags: [String]
  )
    throws -> Sandbox
  {
    let sandbox = try Sandbox(files)
    try sandbox.write("Forms.swift", forms.importingRuntime().swift(layer))
    try Swiftc.run(flags + ["Forms.swift"] + files.keys.sorted(), in: sandbox)
    return sandbox
  }

  private static func runtimeSources() throws -> [String: String] {
    try Project.runtime.mapValues { text in
      guard !standIns.isEmpty else { return text }
      return text.replacingOccurrences(
        of: #"#available\(iOS 1[678][^)]*\)"#, with: "isNewSystem", options: .regularExpression)
    }
  }
}
