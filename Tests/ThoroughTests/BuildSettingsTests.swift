import FormCompiler
import Foundation
import TestSupport
import Testing

/// Generated code under the build settings and imports of real apps. Any warning is a failure.
struct BuildSettingsTests {
  /// An app's flags, and the word before `import` in its other files.
  struct App: CustomTestStringConvertible {
    let testDescription: String
    let target: StandIn.Target
    let flags: [String]
    let imports: String
  }

  private static func features(_ names: String) -> [String] {
    names.split(separator: " ").flatMap { ["-enable-upcoming-feature", String($0)] }
  }

  private static let xcode26 =
    ["-default-isolation", "MainActor"]
    + features("InferIsolatedConformances NonisolatedNonsendingByDefault MemberImportVisibility")
  private static let strictest = features("ExistentialAny InternalImportsByDefault")
  private static let evolution = [
    "-enable-library-evolution", "-emit-module-interface-path", "App.swiftinterface",
  ]

  static let apps = [
    App(
      testDescription: "a new Xcode project", target: StandIn.iOS15,
      flags: ["-swift-version", "5", "-enable-bare-slash-regex"] + xcode26
        + features(
          "DisableOutwardActorInference GlobalActorIsolatedTypesUsability InferSendableFromCaptures"
        ),
      imports: "internal"),
    App(
      testDescription: "a strict framework", target: StandIn.macOS13,
      flags: ["-swift-version", "6"] + xcode26 + strictest + evolution, imports: ""),
    App(
      testDescription: "an older library", target: StandIn.iOS18,
      flags: ["-swift-version", "5", "-strict-concurrency=complete"] + evolution, imports: ""),
    App(
      testDescription: "a Swift 6 package", target: StandIn.iOS15,
      flags: ["-swift-version", "6"] + strictest + features("MemberImportVisibility"),
      imports: "private"),
  ]

  /// Optimises as a release build does, with `Models` as another module.
  private func build(_ files: [String: String], as app: App, flags more: [String] = []) throws {
    let sandbox = try Sandbox(files)
    try sandbox.write("Models.swift", "public struct Guest: Identifiable { public let id: Int }")
    try sandbox.write("Tags.swift", "public struct Tag: Hashable, Codable, Sendable {}")
    let toolchain = try StandIn.toolchainFlags(for: app.target) + ["-parse-as-library", "-O"]
    for module in ["Models", "Tags"] {
      let flags = ["-emit-module", "-enable-library-evolution", "-module-name", module]
      try Swiftc.run(
        toolchain + flags + ["-o", "\(module).swiftmodule", "\(module).swift"], in: sandbox)
    }
    let flags = [
      "-emit-module", "-o", "App.swiftmodule", "-warnings-as-errors", "-I", ".", "-module-name",
      "App", "-package-name", "App",
    ]
    try Swiftc.run(toolchain + flags + more + app.flags + files.keys.sorted(), in: sandbox)
  }

  private func files(
    _ specs: [String], _ layer: SwiftLayer, _ access: Access, importing modules: [String]
  ) throws -> [String: String] {
    let specs = specs.enumerated().map { Compilation(text: $1, path: "\($0).form") }
    let files = try Generator(specs).importing(modules).swiftFiles(layer, access: access)
    return Dictionary(uniqueKeysWithValues: files.map { ($0.name, $0.text) })
  }

  private func otherFile(of app: App) -> String {
    let kit = app.target.system == "iOS" ? "UIKit" : "AppKit"
    return ["Combine", "Foundation", "SwiftUI", kit, "Models", "Tags"]
      .map { "\(app.imports) import \($0)\n" }.joined()
  }

  /// Each app gets every layer and every access level, and each of their pairs gets an app.
  /// `views` has all of `values`, so one build shows that the latter stands alone.
  static let builds =
    apps.enumerated().flatMap { index, app in
      [SwiftLayer.swift, .swiftui, .views].enumerated().map {
        (app, $1, Access.allCases[(index + $0) % Access.allCases.count])
      }
    } + [(apps[1], .values, .public)]

  @Test(arguments: builds)
  func aReleaseBuildAcceptsIt(app: App, layer: SwiftLayer, access: Access) throws {
    let specs = [WideSpec.text(id: "Guest.ID"), "form Other { field a }", StructuredSpec.text]
    var files = try files(specs, layer, access, importing: ["Models"])
    files["App.swift"] = otherFile(of: app)
    try build(files, as: app)
  }

  @Test(arguments: apps)
  func aReleaseBuildAcceptsTheLibrary(app: App) throws {
    let library = try Sandbox(Project.runtime)
    let flags = [
      "-emit-module", "-parse-as-library", "-O", "-swift-version", "6", "-enable-library-evolution",
      "-module-name", "FormcRuntime", "-o", "FormcRuntime.swiftmodule",
    ]
    try Swiftc.run(
      StandIn.toolchainFlags(for: app.target) + flags + Project.runtime.keys.sorted(), in: library)
    let forms = try Generator(
      [WideSpec.text(id: "Guest.ID"), StructuredSpec.text, ModelSpec.text].map(compile))
    let files = [
      "Forms.swift": forms.importing(["Models"]).importingRuntime().swift(.views, access: .public),
      "App.swift": otherFile(of: app), "Item.swift": ModelSpec.app,
    ]
    try build(files, as: app, flags: ["-I", library.root])
  }

  @Test func idsMayComeFromSeveralModulesAndTheApp() throws {
    let specs = ["Guest.ID", "Tags.Tag", "Own"].enumerated().map {
      "form F\($0) { repeat rows { id: \($1), field a } }"
    }
    var files = try files(specs, .swift, .internal, importing: ["Models", "Tags", "Models"])
    files["App.swift"] = otherFile(of: Self.apps[0]) + "nonisolated struct Own: Hashable {}"
    try build(files, as: Self.apps[0])
  }

  @Test func theCheckOfImportsCanFail() throws {
    let files = ["A.swift": "import Foundation", "App.swift": otherFile(of: Self.apps[0])]
    let rejection = #expect(throws: Swiftc.Rejection.self) { try build(files, as: Self.apps[0]) }
    #expect(rejection?.description.contains("ambiguous implicit access level") == true)
  }

  /// An isolated deinit crashes the optimiser, or the app, on systems before iOS 18.4.
  @Test func theOptimiserAcceptsIt() throws {
    let forms = try Generator([compile("form A { field a }")]).swift(.views, access: .public)
    func hasIsolatedDeinit(_ text: String) throws -> Bool {
      let sandbox = try Sandbox(["Forms.swift": text])
      let flags = ["-emit-silgen", "-O", "-o", "Forms.sil", "-parse-as-library", "Forms.swift"]
      try Swiftc.run(
        StandIn.toolchainFlags(for: StandIn.iOS15) + flags + Swiftc.dialects[3], in: sandbox)
      return try sandbox.read("Forms.sil").contains("__isolated_deallocating_deinit")
    }
    #expect(try !hasIsolatedDeinit(forms))
    try build(["Forms.swift": forms], as: Self.apps[1])

    let broken = forms.replacingOccurrences(of: "deinit {}", with: "")
    #expect(try hasIsolatedDeinit(broken))
    // A later compiler may be rid of the crash.
    #if os(Linux) && compiler(<6.4)
      let crash = #expect(throws: Swiftc.Rejection.self) {
        try build(["Forms.swift": broken], as: Self.apps[1])
      }
      #expect(crash?.description.contains("Stack dump") == true, "\(crash?.description ?? "")")
    #endif
  }
}
