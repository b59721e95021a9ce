import Foundation

/// The Swift compiler, for which any warning is an error.
package enum Swiftc {
  package struct Rejection: Error, CustomStringConvertible {
    package let description: String
  }

  /// The language modes and isolations that generated code promises to compile in.
  package static let dialects: [[String]] = ["5", "6"].flatMap { mode in
    [["-swift-version", mode], ["-swift-version", mode, "-default-isolation", "MainActor"]]
  }

  package static func run(_ arguments: [String], in sandbox: Sandbox) throws {
    // LLVM's verifier checks swiftc and not its input, and takes a seventh of a build's time.
    let quick = Effort.isThorough ? [] : ["-Xfrontend", "-disable-llvm-verify"]
    let output = try sandbox.run(["swiftc"] + arguments + quick)
    guard output.status == 0, !output.error.contains("warning:") else {
      throw Rejection(description: String(output.error.prefix(6000)))
    }
  }

  /// Goes on past type checking, because some warnings come only from later passes.
  package static func check(_ source: String, flags: [String] = []) throws {
    let sandbox = try Sandbox(["Generated.swift": source])
    try run(
      [
        "-emit-sil", "-o", "/dev/null", "-parse-as-library", "-package-name", "App",
        "Generated.swift",
      ] + flags, in: sandbox)
  }

  /// Builds a program, runs it, and returns what it printed.
  package static func output(of files: [String: String], flags: [String] = []) throws -> String {
    let sandbox = try Sandbox(files)
    try run(
      ["-swift-version", "6", "-wmo", "-o", "program"] + flags + files.keys.sorted(), in: sandbox)
    let output = try sandbox.run(["./program"])
    guard output.status == 0 else {
      throw Rejection(description: output.out + output.error.prefix(3000))
    }
    return output.out
  }
}
