import FormUtilities
import TestSupport
import Testing

struct OutputFolderTests {
  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox([
      "Specs/A.form": "form A { field a }", "Specs/B.form": "form B { field b }",
      "Out/Mine.swift": "// Mine",
    ])
    try sandbox.formc("gen", "--swiftui", "-o", "Out")
  }

  @Test func checkNamesStaleMissingAndLeftOverFiles() throws {
    #expect(try sandbox.formc("gen", "--swiftui", "-o", "Out", "--check").status == 0)
    try sandbox.shell(
      "rm Specs/B.form; echo 'form A { field x }' >Specs/A.form; echo 'form C { field c }' >Specs/C.form"
    )
    let output = try sandbox.formc("gen", "--swiftui", "-o", "Out", "--check")
    #expect(output.status == 1)
    #expect(
      output.error.lines.prefix(3) == [
        "Out/C.form.swift: error: missing", "Out/A.form.swift: error: stale",
        "Out/B.form.swift: error: left over",
      ])
    #expect(
      try sandbox.names(in: "Out") == [
        "A.form.swift", "B.form.swift", "FormcSupport.swift", "Mine.swift",
      ])
    try sandbox.formc("gen", "--swiftui", "-o", "Out")
    #expect(
      try sandbox.names(in: "Out") == [
        "A.form.swift", "C.form.swift", "FormcSupport.swift", "Mine.swift",
      ])
  }

  @Test func unchangedOutputIsNotRewritten() throws {
    let output = try sandbox.shell(
      "touch -t 200101010000 Out/*; touch -t 200201010000 then; formc gen --swiftui -o Out; find Out -type f -newer then"
    )
    #expect((output.status, output.out) == (0, ""))
  }

  @Test func furtherRunsShareAFolder() throws {
    try sandbox.write("More/C.form", "form C { field c }")
    try sandbox.formc("gen", "--swiftui", "More", "--no-support", "-o", "Out")
    try sandbox.formc("gen", "--json", "Specs/A.form", "-o", "Out/All.json")
    try sandbox.formc("gen", "--swiftui", "Specs/A.form", "-o", "Out/Single.swift")
    #expect(try sandbox.read("Out/C.form.swift").lines[2].contains("--no-support"))
    #expect(
      try sandbox.formc("gen", "--swiftui", "Specs/A.form", "-o", "Out", "--check").status == 0)

    try sandbox.write("More/A.form", "form Other { field a }")
    let clash = try sandbox.formc("gen", "--swiftui", "More", "-o", "Out")
    #expect(clash.status == 2 && clash.error.contains("output of another spec"))
    try sandbox.formc("gen", "--swiftui", "More", "Specs", "-o", "Out")
    #expect(
      try sandbox.names(in: "Out").filter { $0.hasPrefix("A.") } == [
        "A.form.A.swift", "A.form.Other.swift",
      ])
  }

  @Test func copiesAndSingleFilesAreNeverLeftOver() throws {
    try sandbox.shell(
      "cp Out/B.form.swift Out/B.form.mine.swift; formc gen --swift Specs/B.form -o Out/Only.form.swift; rm Specs/B.form"
    )
    #expect(
      try sandbox.formc("gen", "--swiftui", "-o", "Out").error
        == "Out/B.form.swift: note: removed, because it was left over\n")
  }

  @Test func sharedSupportIsNeverNarrowed() throws {
    try sandbox.formc("gen", "--views", "--access", "public", "-o", "Out")
    for flags in ["--views", "--swiftui --access public"] {
      #expect(
        try sandbox.shell("formc gen \(flags) Specs/A.form -o Out").error.contains(
          "add --no-support"))
    }
    #expect(try sandbox.formc("gen", "--swiftui", "-o", "Out").status == 0)
  }

  @Test func supportGoesWhenNothingNeedsIt() throws {
    try sandbox.formc("gen", "--swift", "Specs/A.form", "-o", "Out")
    #expect(try sandbox.names(in: "Out").contains("FormcSupport.swift"))
    try sandbox.formc("gen", "--swift", "-o", "Out")
    #expect(try sandbox.names(in: "Out") == ["A.form.swift", "B.form.swift", "Mine.swift"])
  }

  @Test func aWriteThatFailsHalfwayLeavesEveryFileWhole() throws {
    let before = try sandbox.shell("cat Out/*; ls -A Out").out
    let output = try sandbox.shell("ulimit -f 16; formc gen --views -o Out")
    #expect(output.status == 2 && output.error.contains("cannot write 'Out/FormcSupport.swift'"))
    #expect(try sandbox.shell("cat Out/*; ls -A Out").out == before)
  }

  @Test func twoRunsAtOnceLeaveWholeFiles() throws {
    let output = try sandbox.shell(
      "formc gen --views -o New & formc gen --views -o New && wait $! && formc gen --views -o New --check"
    )
    #expect((output.status, output.error) == (0, ""))
    #expect(try sandbox.names(in: "New").count == 3)
  }

  @Test func flagsWinOverTheConfig() throws {
    try sandbox.write("formc.json", "\u{FEFF}" + #"{"generate": "views", "access": "public"}"#)
    #expect(
      try sandbox.formc("gen", "--config", "formc.json").out.contains(
        "public nonisolated struct AValues"))
    let text = try sandbox.formc("gen", "--config", "formc.json", "--swift", "--access", "package")
      .out
    #expect(text.contains("package nonisolated enum AField") && !text.contains("AValues"))
  }

  @Test(arguments: [
    (#"{"acess": "public"}"#, "did you mean 'access'?"),
    (#"{"generate": "view"}"#, "did you mean 'views'?"),
    (#"{"imports": "Models"}"#, "not a list of modules"),
    (#"{"imports": ["A, B"]}"#, "not the name of a module"),
    (#"{"access": 1}"#, "use internal, package or public"), ("[]", "not a JSON object"),
    ("", "not a JSON object"),
  ])
  func aBadConfigSaysWhy(config: String, fragment: String) throws {
    try sandbox.write("formc.json", config)
    let output = try sandbox.formc("gen", "--config", "formc.json")
    #expect(output.status == 2 && output.error.contains(fragment), "\(output.error)")
  }
}
