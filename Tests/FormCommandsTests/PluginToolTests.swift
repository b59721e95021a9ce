import TestSupport
import Testing

/// `formc-gen`, run as the build plugin runs it.
struct PluginToolTests {
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox([
      "A.form": "form A { repeat rows { id: Guest.ID, field a } }",
      "B.form": "form B { field b { secure } }",
      "formc.json": #"{"generate": "views", "access": "public", "imports": ["Z", "Models", "Z"]}"#,
    ])
  }

  private func build(_ inputs: String) throws -> Output {
    try sandbox.shell("formc-gen gen -o Out.swift \(inputs)")
  }

  @Test(arguments: [("", "--swiftui"), ("--config formc.json", "--config formc.json")])
  func itWritesAndWarnsAsGenDoes(config: String, flags: String) throws {
    let built = try build("\(config) A.form B.form")
    let generated = try sandbox.shell("formc gen \(flags) A.form B.form")
    #expect(built.status == 0)
    #expect(try sandbox.read("Out.swift") == generated.out)
    #expect(built.error == generated.error && built.error.contains("[missingContent]"))
  }

  @Test func anUnchangedFileKeepsItsDate() throws {
    _ = try build("A.form")
    try sandbox.shell("touch -t 200001010000 Out.swift")
    let isOld = "test Out.swift -ot A.form"
    _ = try build("A.form")
    #expect(try sandbox.shell(isOld).status == 0)
    _ = try build("A.form B.form")
    #expect(try sandbox.shell(isOld).status == 1)
  }

  @Test(arguments: [
    ("A.form Twin.form", 1, "[duplicateName]"), ("A.form Gone.form", 2, "cannot read 'Gone.form'"),
    ("--config B.form A.form", 2, "is not a JSON object"), ("", 2, "run 'formc gen'"),
    ("--config", 2, "run 'formc gen'"), ("--config formc.json", 2, "run 'formc gen'"),
    ("A.form --views", 2, "run 'formc gen'"),
  ])
  func aFailureSaysWhyAndLeavesTheFile(inputs: String, status: Int32, fragment: String) throws {
    try sandbox.write("Twin.form", "form A { field a }")
    try sandbox.write("Out.swift", "old")
    let output = try build(inputs)
    #expect(output.status == status && output.error.contains(fragment), "\(output.error)")
    #expect(try sandbox.read("Out.swift") == "old")
  }
}
