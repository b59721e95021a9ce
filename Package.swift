// swift-tools-version: 6.1

import PackageDescription

/// A target lists every module that it imports, or an incremental build can miss a change in one.
let basics: [Target.Dependency] = ["FormUtilities", "FormDiagnostics"]
let parallel: [Target.Dependency] = basics + ["FormConcurrency"]
let stages: [Target.Dependency] =
  parallel + ["FormStates", "FormSyntax", "FormModel", "FormChecker", "FormGenerators"]
let compiler: [Target.Dependency] = stages + ["FormDocuments", "FormCompiler"]
let editor: [Target.Dependency] = compiler + ["FormEditing"]
let audit: [Target.Dependency] = ["SwiftReader", "FormAudit"]
let testing: [Target.Dependency] = editor + ["TestSupport"]

let package = Package(
  name: "formc",
  platforms: [.macOS(.v12), .iOS(.v15)],
  products: [
    .executable(name: "formc", targets: ["formc"]),
    // The tool that FormcBuildPlugin runs.
    .executable(name: "formc-gen", targets: ["formc-gen"]),
    .library(name: "FormCompiler", targets: ["FormCompiler"]),
    .plugin(name: "FormcBuildPlugin", targets: ["FormcBuildPlugin"]),
    .plugin(name: "FormcCommandPlugin", targets: ["FormcCommandPlugin"]),
    .plugin(name: "FormcAuditPlugin", targets: ["FormcAuditPlugin"]),
  ],
  targets: [
    // A clean build indexes the standard library in each job that starts before one has finished. So
    // one module of one file goes first, which saves a tenth of the build plugin's time.
    .target(name: "FormConcurrency"),
    .target(name: "FormUtilities", dependencies: ["FormConcurrency"]),
    .target(name: "FormDiagnostics", dependencies: ["FormUtilities"]),
    .target(name: "FormStates", dependencies: ["FormConcurrency"]),
    .target(name: "FormSyntax", dependencies: basics),
    .target(name: "FormModel", dependencies: basics),
    .target(
      name: "FormChecker", dependencies: parallel + ["FormStates", "FormSyntax", "FormModel"]),
    .target(name: "FormGenerators", dependencies: parallel + ["FormModel"]),
    .target(name: "FormDocuments", dependencies: basics + ["FormModel", "FormGenerators"]),
    .target(name: "FormCompiler", dependencies: stages + ["FormDocuments"]),
    .target(name: "FormEditing", dependencies: compiler),
    .target(name: "FormLanguageServer", dependencies: editor),
    .target(name: "FormIO", dependencies: stages),
    .target(name: "FormCommands", dependencies: editor + ["FormIO"]),
    .target(name: "SwiftReader", dependencies: basics),
    .target(name: "FormAudit", dependencies: stages + ["SwiftReader"]),
    .target(name: "FormImport", dependencies: editor + audit),
    .target(
      name: "FormAuditCommands",
      dependencies: compiler + audit + ["FormImport", "FormIO", "FormCommands"]),
    .executableTarget(
      name: "formc",
      dependencies: [
        "FormIO", "FormCommands", "FormAudit", "FormAuditCommands", "FormLanguageServer",
      ],
      exclude: ["Documentation.docc"]),
    .executableTarget(name: "formc-gen", dependencies: stages + ["FormIO"]),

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
      dependencies: editor + ["FormAudit", "FormImport", "FormLanguageServer"],
      path: "Tests/Fuzz",
      exclude: ["run"]),
    .testTarget(name: "FormSyntaxTests", dependencies: testing),
    .testTarget(name: "FormCheckerTests", dependencies: testing),
    .testTarget(name: "FormGeneratorsTests", dependencies: testing),
    .testTarget(name: "FormLanguageServerTests", dependencies: testing + ["FormLanguageServer"]),
    .testTarget(name: "SwiftReaderTests", dependencies: basics + ["SwiftReader"]),
    .testTarget(name: "FormAuditTests", dependencies: testing + audit),
    .testTarget(name: "FormImportTests", dependencies: testing + audit + ["FormImport", "formc"]),
    .testTarget(name: "FormCommandsTests", dependencies: testing + ["formc", "formc-gen"]),
    .testTarget(name: "ManualTests", dependencies: testing + ["FormAudit", "formc"]),
  ]
)
