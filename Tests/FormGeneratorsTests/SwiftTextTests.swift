import FormCompiler
import FormUtilities
import TestSupport
import Testing

struct SwiftTextTests {
  @Test(arguments: zip(Swiftc.dialects, [Access.internal, .package, .public, .public]))
  func compilesWithoutAWarning(dialect: [String], access: Access) throws {
    let specs = try Project.specs.map(Project.compile) + [compile(AwkwardSpec.text)]
    try Swiftc.check(try Generator(specs).swift(.views, access: access), flags: dialect)
  }

  @Test(arguments: ["SignUp", "Address"])
  func readsAsRecorded(name: String) throws {
    let text = try Generator([Project.compile("Specs/\(name).form")]).swift(.swift)
    #expect(
      try text == Project.snapshot("Tests/Fixtures/Generated/\(name).swift.txt", recording: text))
  }

  /// Whole outputs, so that a reviewer sees each change to what users get.
  @Test(arguments: [(SwiftLayer.swiftui, Access.internal), (.views, .public)])
  func theFullerLayersReadAsRecorded(layer: SwiftLayer, access: Access) throws {
    let specs = ["Specs/SignUp.form", "Tests/Fixtures/Release1/Shop.form"]
    let text = try Generator(specs.map(Project.compile)).swift(layer, access: access)
    #expect(
      try text == Project.snapshot("Tests/Fixtures/Generated/\(layer).swift.txt", recording: text))
  }

  @Test func textCannotLeaveItsCommentOrString() throws {
    let spec = Compilation(text: AwkwardSpec.text, path: "a\nfatalError().form")
    let text = try Generator([spec]).swift(.swift)
    #expect(!text.unicodeScalars.contains { $0 != "\n" && $0.isUnsafeToShow })
    #expect(text.lines.filter { $0.contains("fatalError") }.allSatisfy { $0.hasPrefix("//") })
  }

  @Test func outputGrowsInStepWithAnElseIfLadder() throws {
    func size(_ count: Int) throws -> Int {
      let inputs = (0..<count).map { "input i\($0)" }.joined(separator: "\n")
      let ladder = (0..<count).map { "if i\($0) { field f\($0) }" }.joined(separator: " else ")
      let generator = try Generator([compile("form A { \(inputs)\n\(ladder) }")])
      return generator.swift(.swift).utf8.count + generator.json().utf8.count
    }
    #expect(try size(500) < size(50) * 11)
  }

  @Test func embeddedTemplatesAreCurrent() throws {
    let sandbox = try Sandbox()
    try sandbox.run([Project.path("Templates/embed.sh"), "Templates.swift"])
    let isCurrent =
      try sandbox.read("Templates.swift") == Project.read("Sources/FormGenerators/Templates.swift")
    #expect(isCurrent, "run Templates/embed.sh")
  }
}
