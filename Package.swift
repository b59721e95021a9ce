// swift-tools-version: 6.1

import PackageDescription

/// A target lists every module that it imports, or an incremental build can miss a change in one.
let basics: [Target.Dependency] = ["FormUtilities", "FormDiagnostics"]
let stages: [Target.Dependency] =
  basics + ["FormStates", "FormSyntax", "FormModel", "FormChecker", "FormGenerators"]
let compiler: [Target.Dependency] = stages + ["FormCompiler"]
let audit: [Target.Dependency] = ["SwiftReader", "FormAudit"]
let testing: [Target.Dependency] = compiler + ["TestSupport"]

let package = Package(
  name: "formc",
  platforms: [.macOS(.v12), .iOS(.v15)],
  products: [
    .executable(name: "formc", targets: ["formc"]),
    // The tool that FormcBuildPlugin runs.
    .executable(name: "formc-gen", targets: ["formc-gen"]),
    .library(name: "FormCompiler", targets: ["FormCompiler"]),
    // The support code of generated forms, for `gen --runtime`.
    .library(name: "FormcRuntime", targets: ["FormcRuntime"]),
    .plugin(name: "FormcBuildPlugin", targets: ["FormcBuildPlugin"]),
    .plugin(name: "FormcCommandPlugin", targets: ["FormcCommandPlugin"]),
    .plugin(name: "FormcAuditPlugin", targets: ["FormcAuditPlugin"]),
  ],
  targets: [
    .target(name: "FormUtilities"),
    .target(name: "FormDiagnostics", dependencies: ["FormUtilities"]),
    .target(name: "FormStates"),
    .target(name: "FormSyntax", dependencies: basics),
    .target(name: "FormModel", dependencies: basics),
    .target(name: "FormChecker", dependencies: basics + ["FormStates", "FormSyntax", "FormModel"]),
    .target(name: "FormGenerators", dependencies: basics + ["FormModel"]),
    .target(name: "FormCompiler", dependencies: stages),
    .target(name: "FormLanguageServer", dependencies: compiler),
    .target(name: "SwiftReader", dependencies: basics),
    .target(name: "FormAudit", dependencies: stages + ["SwiftReader"]),
    .target(name: "FormImport", dependencies: compiler + audit),
    .target(name: "FormIO", dependencies: stages),
    .target(
      name: "FormCommands",
      dependencies: compiler + audit + ["FormImport", "FormLanguageServer", "FormIO"]),
    .executableTarget(
      name: "formc", dependencies: ["FormCommands"], exclude: ["Documentation.docc"]),
    .executableTarget(name: "formc-gen", dependencies: stages + ["FormIO"]),
    .target(name: "FormcRuntime", path: "Templates/FormcRuntime"),

    .plugin(
      name: "FormcBuildPlugin", capability: .buildTool(), dependencies: ["formc-gen"],
      path: "Sources/FormcBuildPlugin"),
    .plugin(
      name: "FormcCommandPlugin",
      capability: .command(
        intent: .custom(
          verb: "formc", description: "Check .form specs, generate Swift from them, and audit views"
        ),
        permissions: [
          .writeToPackageDirectory(reason: "formc writes generated Swift and formats specs")
        ]),
      dependencies: ["formc"], path: "Sources/FormcCommandPlugin"),
    .plugin(
      name: "FormcAuditPlugin", capability: .buildTool(), dependencies: ["formc"],
      path: "Sources/FormcAuditPlugin"),

    .target(name: "TestSupport", dependencies: compiler, path: "Tests/TestSupport"),
    // Tests/Fuzz/run links it with libFuzzer. As a target, it is also compiled by every full build.
    .target(
      name: "FuzzHarness",
      dependencies: compiler + ["FormAudit", "FormImport", "FormLanguageServer"],
      path: "Tests/Fuzz",
      exclude: ["run"]),
    .testTarget(name: "FormSyntaxTests", dependencies: testing),
    .testTarget(name: "FormCheckerTests", dependencies: testing),
    .testTarget(name: "FormGeneratorsTests", dependencies: testing),
    .testTarget(
      name: "FormcRuntimeTests", dependencies: testing + ["FormcRuntime"], exclude: ["Forms.form"]),
    .testTarget(name: "FormLanguageServerTests", dependencies: testing + ["FormLanguageServer"]),
    .testTarget(name: "SwiftReaderTests", dependencies: basics + ["SwiftReader"]),
    .testTarget(name: "FormAuditTests", dependencies: testing + audit),
    .testTarget(name: "FormImportTests", dependencies: testing + audit + ["FormImport", "formc"]),
    .testTarget(name: "FormCommandsTests", dependencies: testing + ["formc", "formc-gen"]),
    .testTarget(name: "ManualTests", dependencies: testing + ["FormAudit", "formc"]),
  ]
)

// These take minutes, above all type-checking for each of Apple's targets, so .ci/run has a step for them.
if Context.environment["FORMC_THOROUGH"] != nil {
  package.targets.append(.testTarget(name: "ThoroughTests", dependencies: testing + audit))
}
