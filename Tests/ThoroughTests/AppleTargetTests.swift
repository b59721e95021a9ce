import FormCompiler
import TestSupport
import Testing

/// Generated SwiftUI, type-checked for Apple's targets: against the SDKs on a Mac, else the stand-in.
struct AppleTargetTests {
  private func generate(_ layer: SwiftLayer, _ access: Access = .internal, extra: String) throws
    -> [String: String]
  {
    let specs = try Project.specs.map(Project.compile) + [compile(extra)]
    return Dictionary(
      uniqueKeysWithValues: try Generator(specs).swiftFiles(layer, access: access).map {
        ($0.name, $0.text)
      })
  }

  private let everyTrait = """
    form Everything {
      \(ContentType.all.map { "field \($0.name) { content: \($0.name) }" }.joined(separator: "\n"))
      \(Keyboard.allCases.map { "field on\($0) { keyboard: \($0.rawValue) }" }.joined(separator: "\n"))
      field rate { value: decimal, default: 1.5 }
      repeat guests { id: Guest.ID, field secret { secure, content: none } }
    }
    """

  private let app = """
    public nonisolated struct Guest: Identifiable { public let id: Int }
    // An app's own types may hide SwiftUI's.
    struct Text {}; struct Form {}; struct Section {}; struct Button {}; struct State {}; struct View {}
    struct Task {}; struct Label {}; struct Binding {}; struct Color {}; struct Notification {}
    """

  @Test(
    arguments: zip(
      StandIn.targets + [StandIn.iOS13], Swiftc.dialects.reversed() + [Swiftc.dialects[2]]))
  func viewsTypecheck(target: StandIn.Target, dialect: [String]) throws {
    var files = try generate(.views, target.version < "15" ? .public : .internal, extra: everyTrait)
    files["App.swift"] = app
    try StandIn.typecheck(files, for: target, flags: dialect)
  }

  @Test(arguments: zip(StandIn.targets, Swiftc.dialects))
  func modifiersTypecheck(target: StandIn.Target, dialect: [String]) throws {
    try StandIn.typecheck(
      try generate(.swiftui, .package, extra: "form A { field a }"), for: target, flags: dialect)
  }

  @Test(
    arguments: [
      (".submitLable(.next)", StandIn.iOS18, nil, "no member"),
      (
        ".scrollDismissesKeyboard(.never)", StandIn.iOS15, StandIn.iOS18, "only available in iOS 16"
      ),
      (
        ".textContentType(.newPassword)", StandIn.macOS12, StandIn.macOS15,
        "only available in macOS 14"
      ),
      (".keyboardType(.URL)", StandIn.macOS15, StandIn.iOS15, "no member"),
      (".onChange(of: 1) { _ in }", StandIn.iOS18, StandIn.iOS15, "deprecated"),
    ] as [(String, StandIn.Target, StandIn.Target?, String)])
  func theCheckCanFail(
    call: String, rejecting: StandIn.Target, accepting: StandIn.Target?, reason: String
  ) throws {
    let files = [
      "App.swift": "import SwiftUI\n@MainActor func view() -> some View { Text(\"\")\(call) }"
    ]
    let rejection = #expect(throws: Swiftc.Rejection.self) {
      try StandIn.typecheck(files, for: rejecting)
    }
    #expect(rejection?.description.contains(reason) == true, "\(rejection?.description ?? "")")
    if let accepting { try StandIn.typecheck(files, for: accepting) }
  }

  @Test func theCheckWithoutTheSupportCodeCanFail() throws {
    let forms = try Generator([compile("form A { field a }")])
    let app = ["App.swift": "func value() -> AValues { let values: AValues; return values }"]
    let rejection = #expect(throws: Swiftc.Rejection.self) {
      try StandIn.typecheck(forms, .views, app: app, for: StandIn.iOS15)
    }
    #expect(rejection?.description.contains("used before being initialized") == true)
  }

  @Test func twoModulesCanBeImportedTogether() throws {
    let sandbox = try Sandbox()
    for name in ["One", "Two"] {
      try sandbox.write(
        "\(name).swift",
        Generator([compile("form \(name) { field a }")]).swift(.views, access: .public))
      let module = [
        "-emit-module", "-O", "-experimental-skip-non-inlinable-function-bodies", "-module-name",
        name, "-o", "\(name).swiftmodule",
      ]
      try Swiftc.run(
        StandIn.toolchainFlags(for: StandIn.iOS15) + module + ["\(name).swift"], in: sandbox)
    }
    let app = """
      import One
      import SwiftUI
      import Two
      struct Both: View {
        @FocusState var one: OneField?
        @FocusState var own: OwnField?
        let two: TwoNavigation.Bound
        @State var values = TwoValues()
        var body: some View {
          let form = OneNavigation().bind($one)
          VStack {
            TextField("", text: $values.a).formField(.a, in: form).formKeyboard(form, bar: .inset)
            TextField("", text: $values.a).formField(.a, in: two).formKeyboard(two)
            TextField("", text: $values.a).formField(.a, in: OwnNavigation().bind($own))
            TwoFormView($values) { _ in throw TwoFormErrors([.a: .custom("No")]) }.submitTitle("Go")
          }
        }
      }
      """
    let own = try Generator([compile("form Own { field a }")]).swift(.swiftui)
    try StandIn.typecheck(
      ["App.swift": app, "Own.swift": own], for: StandIn.iOS15, flags: ["-I", sandbox.root])
  }

  /// The few lines for Objective-C, visionOS and XCUITest are seen by nothing else on Linux.
  @Test func everyBranchParses() throws {
    let sandbox = try Sandbox([
      "Forms.swift": Generator([compile("form A { field a }")]).swift(.views)
    ])
    try Swiftc.run(
      ["-frontend", "-parse", "-target", "arm64-apple-ios17.0", "Forms.swift"]
        + Project.files(in: "Tests/Device", suffix: ".swift").map(Project.path), in: sandbox)
  }
}
