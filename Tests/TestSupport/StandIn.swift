import FormCompiler
import FormUtilities
import Foundation

/// Type-checks generated code for Apple's targets, against Tests/StandIn where there is no SDK.
///
/// Preparing a target takes a minute or more, so only Tests/ThoroughTests does it.
package enum StandIn {
  package struct Target: Sendable, CustomStringConvertible {
    package let system: String
    package let version: String

    package var description: String { "\(system) \(version)" }
    var triple: String {
      system == "iOS" ? "x86_64-apple-ios\(version)-simulator" : "x86_64-apple-macos\(version)"
    }
  }

  package static let iOS13 = Target(system: "iOS", version: "13.0")
  package static let iOS15 = Target(system: "iOS", version: "15.0")
  package static let iOS18 = Target(system: "iOS", version: "18.0")
  package static let macOS12 = Target(system: "macOS", version: "12.0")
  package static let macOS13 = Target(system: "macOS", version: "13.0")
  package static let macOS15 = Target(system: "macOS", version: "15.0")
  package static let targets = [iOS15, iOS18, macOS12, macOS15]

  /// On a Mac this uses the real SDK. Any warning is a rejection.
  package static func typecheck(
    _ files: [String: String], for target: Target, flags: [String] = ["-swift-version", "6"]
  ) throws {
    try check(files, for: target, arguments: flags + ["-o", "/dev/null"] + files.keys.sorted())
  }

  /// Checks forms and an app's files against the support code. That code's own bodies take most of
  /// the time and have their own tests, so on Linux they are left out.
  package static func typecheck(
    _ forms: Generator, _ layer: SwiftLayer, access: Access = .internal,
    app: [String: String] = [:], for target: Target
  ) throws {
    var files = app
    files["Forms.swift"] = forms.swift(layer, access: access, includesSupport: false)
    let checked = files.keys.sorted().flatMap { ["-primary-file", $0, "-o", "\($0).sil"] }
    files["Support.swift"] = try Generator([]).swift(layer, access: access)
    #if os(Linux)
      try check(files, for: target, arguments: ["-swift-version", "6", "Support.swift"] + checked)
    #else
      try typecheck(files, for: target)
    #endif
  }

  private static func check(_ files: [String: String], for target: Target, arguments: [String])
    throws
  {
    // Going on to SIL also finds data races and properties that are never set.
    let flags = [
      "-emit-sil", "-O", "-Xllvm", "-sil-opt-pass-count=0", "-parse-as-library", "-package-name",
      "App", "-module-name", "App",
    ]
    try Swiftc.run(try toolchainFlags(for: target) + flags + arguments, in: Sandbox(files))
  }

  /// The flags that make `swiftc` see Apple's frameworks, or their stand-ins, for a target.
  package static func toolchainFlags(for target: Target) throws -> [String] {
    #if os(macOS)
      let sdk = target.system == "iOS" ? "iphonesimulator" : "macosx"
      let path = try Sandbox().run(["xcrun", "--sdk", sdk, "--show-sdk-path"]).out
        .trimmingCharacters(in: .newlines)
      return ["-sdk", path, "-target", target.triple, "-wmo"]
    #else
      let folder = try appleModules[target.system == "iOS" ? 0 : 1].get()
      return [
        "-frontend", "-target", target.triple, "-I", folder, "-module-cache-path",
        folder + "/cache",
      ]
    #endif
  }

  static func sources(of module: String) -> [String] {
    ["-swift-version", "5"]
      + Project.files(in: "Tests/StandIn/\(module)", suffix: ".swift").map(Project.path)
  }

  #if os(Linux)
    /// Built side by side, since every test that needs one holds its thread until then.
    private static let appleModules = [
      ("UIKit", iOS13), ("AppKit", Target(system: "macOS", version: "10.15")),
    ].concurrentMap { kit, target in
      Result { try declare(["Foundation", "Combine", kit, "SwiftUI"], for: target) }
    }

    private static func folder(_ name: String) throws -> String {
      let path = Project.path(".build/stand-in/\(name)")
      try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
      return path
    }

    private static func declare(_ modules: [String], for target: Target) throws -> String {
      let folder = try folder(target.system)
      try retargetStandardLibrary(to: target, in: folder)
      for module in modules {
        let flags = [
          "-frontend", "-emit-module", "-O", "-experimental-skip-all-function-bodies",
          "-suppress-warnings", "-enable-library-evolution",
          "-target", target.triple, "-I", folder, "-module-cache-path", folder + "/cache",
          "-o", "\(folder)/\(module).swiftmodule",
        ]
        try Swiftc.run(
          flags + ["-module-name", module, "-parse-as-library"] + sources(of: module), in: Sandbox()
        )
      }
      return folder
    }

    /// Only Apple's standard library has this function. Without it, swiftc would not make the kind of
    /// deinit that crashes its optimiser in real apps.
    private static let isolatedDeinitForOlderSystems = """
      @_alwaysEmitIntoClient public func _deinitOnExecutorMainActorBackDeploy(
        _ object: __owned Swift.AnyObject, _ work: @escaping @convention(thin) (__owned Swift.AnyObject) -> Swift.Void,
        _ executor: Builtin.Executor, _ flags: Builtin.Word
      ) { work(object) }

      """

    /// With a standard library that claims an Apple target, swiftc evaluates `#if os` and `@available`.
    private static func retargetStandardLibrary(to target: Target, in folder: String) throws {
      let info = try Sandbox().run(["swiftc", "-print-target-info"]).json
      let triple = (info["target"] as? [String: Any])?["moduleTriple"] as? String ?? ""
      let library =
        ((info["paths"] as? [String: Any])?["runtimeResourcePath"] as? String ?? "") + "/linux"
      let name = target.system == "iOS" ? "x86_64-apple-ios-simulator" : "x86_64-apple-macos"
      for module in ["Swift", "_Concurrency", "_StringProcessing"] {
        let flags =
          "-target \(target.triple)" + (module == "Swift" ? "" : " -disable-availability-checking")
        let interface = try String(
          contentsOfFile: "\(library)/\(module).swiftmodule/\(triple).swiftinterface",
          encoding: .utf8
        )
        .replacingOccurrences(of: "-target \(triple)", with: flags)
        .replacingOccurrences(
          of: #"(?m)^ *@backDeployed\([^)]*\) *\n"#, with: "", options: .regularExpression
        )
        .appending(module == "_Concurrency" ? isolatedDeinitForOlderSystems : "")
        let path = "\(folder)/\(module).swiftmodule/\(name).swiftinterface"
        // A newer file would make swiftc compile it again, which takes most of a minute.
        guard (try? String(contentsOfFile: path, encoding: .utf8)) != interface else { continue }
        try FileManager.default.createDirectory(
          atPath: "\(folder)/\(module).swiftmodule", withIntermediateDirectories: true)
        try interface.write(toFile: path, atomically: true, encoding: .utf8)
      }
    }
  #endif
}
