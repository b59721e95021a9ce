import FormCompiler
import Foundation
import TestSupport
import Testing

/// Forms share a walker, and files with walkers share a module.
struct WalkerTests {
  private func walkers(in text: String) -> Int {
    text.components(separatedBy: "struct Walker").count - 1
  }

  private func generator(_ names: String...) throws -> Generator {
    let forms = names.map { "form \($0) { input isNew; field a; if isNew { field b } }" }
    return try Generator([compile(forms.joined(separator: "\n"))])
  }

  @Test(arguments: SwiftLayer.allCases)
  func oneTextHoldsOne(layer: SwiftLayer) throws {
    #expect(try walkers(in: Generator(Project.specs.map(Project.compile)).swift(layer)) == 1)
  }

  @Test func onlyTheSupportFileHoldsOneIfThereIsSuchAFile() throws {
    let generator = try Generator(
      ["Address", "Poll", "SignUp"].map { try Project.compile("Specs/\($0).form") })
    #expect(generator.swiftFiles(.swiftui).map { walkers(in: $0.text) } == [0, 0, 0, 1])
    #expect(generator.swiftFiles(.swift).map { walkers(in: $0.text) } == [1, 1, 0])
    #expect(walkers(in: generator.swift(.views, includesSupport: false)) == 0)
  }

  @Test func filesOfEveryKindShareAModule() throws {
    let files = try [
      "One.swift": generator("One", "Two").swift(.swift, access: .public),
      "Three.swift": generator("Three").swift(.swift, includesSupport: false),
      "Four.swift": generator("Four").swift(.views),
      "Five.swift": generator("Five").swift(.swiftui, includesSupport: false),
      "Old.swift": Project.read("Tests/Fixtures/Programs/ReleasedNavigation.swift.txt"),
      "OldScreen.swift": Project.read("Tests/Fixtures/Programs/ReleasedModifiers.swift.txt"),
      // These would be redeclarations if two forms had one type.
      "App.swift": """
      struct Walker {}
      extension OneNavigation.ReturnAction { var own: Int { 1 } }
      extension TwoNavigation.ReturnAction { var own: Int { 2 } }
      extension FourNavigation.SubmitLabel { var own: Int { 4 } }
      extension FiveNavigation.SubmitLabel { var own: Int { 5 } }
      """,
    ]
    try StandIn.typecheck(files, for: StandIn.iOS15)
  }

  @Test func twoModulesWithWalkersCanBeImportedTogether() throws {
    let sandbox = try Sandbox([
      "One.swift": generator("One").swift(.swift, access: .public),
      "Two.swift": generator("Two").swift(.swiftui, access: .public),
      "Own.swift": generator("Own").swift(.swiftui),
      "main.swift": """
      import One
      import Two
      print(OneNavigation(isNew: true).chain, TwoNavigation(isNew: true).chain, OwnNavigation(isNew: true).chain)
      """,
    ])
    for name in ["One", "Two"] {
      try Swiftc.run(
        ["-emit-module", "-parse-as-library", "-module-name", name, "\(name).swift"], in: sandbox)
    }
    try Swiftc.run(["-typecheck", "-I", ".", "Own.swift", "main.swift"], in: sandbox)
  }

  @Test func aStaleSupportFileAsksToRegenerateAll() throws {
    let sandbox = try Sandbox(["A.form": "form A { field a }\n"])
    let command = { (layer: String) in try sandbox.formc("gen", layer, "-o", "Out", "--check") }
    #expect(try sandbox.formc("gen", "--swiftui", "-o", "Out").status == 0)
    #expect(try command("--views").error.contains("regenerate all other forms of the module"))
    try sandbox.write("A.form", "form A { field b }\n")
    let error = try command("--swiftui").error
    #expect(error.contains("stale") && !error.contains("regenerate"))
  }
}
