import FormChecker
import FormUtilities
import TestSupport
import Testing

struct AuthoringTests {
  @Test func fmtRewritesAndKeepsPermissionsAndLinks() throws {
    let sandbox = try Sandbox(["real.txt": "form A{field a}", "Broken.form": "form B{field}"])
    try sandbox.shell("chmod 640 real.txt; ln -s real.txt A.form")
    #expect(try sandbox.formc("fmt").status == 1)
    #expect(try sandbox.read("real.txt") == "form A {\n  field a\n}\n")
    #expect(try sandbox.read("Broken.form") == "form B{field}")
    #expect(try sandbox.shell("test -L A.form && ls -l real.txt").out.hasPrefix("-rw-r-----"))
    #expect(try sandbox.formc("fmt", "-", input: "form A{field a}").out == sandbox.read("real.txt"))
  }

  @Test func fmtCheckPrintsADiff() throws {
    let fields = (0..<9).map { "  field f\($0)\n" }.joined()
    let spec = "form A {\n  field a; field b\n\(fields)  FIELD z\n}"
    let sandbox = try Sandbox(["A.form": spec])
    let output = try sandbox.formc("fmt", "--check")
    #expect(output.status == 1)
    #expect(
      output.out.lines.filter { !$0.hasPrefix(" ") } == [
        "--- A.form", "+++ A.form", "@@ -1,5 +1,6 @@", "-  field a; field b", "+  field a",
        "+  field b",
        "@@ -9,5 +10,5 @@", "-  FIELD z", "-}", "\\ No newline at end of file", "+  field z", "+}",
        "",
      ])
    #expect(try sandbox.read("A.form") == spec)
    #expect(try sandbox.shell("formc fmt && formc fmt --check").status == 0)
  }

  @Test(arguments: [
    ("feild email { contnet: emailAdress }", "field email { content: emailAddress }"),
    ("input isNew; if isNwe { field a }", "input isNew; if isNew { field a }"),
    ("input k: [x, y]; if !k == x { field a }", "input k: [x, y]; if k != x { field a }"),
    ("field a { required, submit: next }", "field a { required }"),
    (
      "field a {\r\n  submit: go\r\n  required // c\r\n}; field b",
      "field a {\r\n  required // c\r\n}; field b"
    ),
    (
      "field a { secure, allow: [noWayOn, missingContent, neverLive] }",
      "field a { secure, allow: [missingContent] }"
    ),
    ("allow: [noWayOn, neverLive]; field a", "field a"),
  ])
  func fixApplies(before: String, after: String) throws {
    let sandbox = try Sandbox(["A.form": "\u{FEFF}form A { \(before) }"])
    let output = try sandbox.formc("check", "--fix", "--strict")
    #expect(try sandbox.read("A.form") == "\u{FEFF}form A { \(after) }")
    #expect(output.status == 0 && output.error.contains(": fixed: "))
  }

  @Test(arguments: [
    "field a { next: nam }; field name; field nama", "field a { content: email }",
    "field a { minLength: 8 }", "field a { insecure }", "input isPaid; if !isUnpaid { field a }",
    "field a { unrequired }",
    "field a { content: surname }",
    "field a { next: line3 }; field line2",
    "field a { next: c }; field b", "field a { multiline, submit: next }",
    "field a { submit: /* keep */ next }",
  ])
  func fixNeverGuesses(body: String) throws {
    let sandbox = try Sandbox(["A.form": "form A { \(body) }"])
    #expect(try sandbox.formc("check", "--fix").status == 1)
    #expect(try sandbox.read("A.form") == "form A { \(body) }")
  }

  @Test func fixKeepsALabelThatIsRightInSomeState() throws {
    let spec = "form A { toggle t; field a { submit: send }; if t { field b } }"
    let sandbox = try Sandbox(["A.form": spec])
    let output = try sandbox.formc("check", "--fix")
    #expect(output.error.contains("[labelMismatch]") && !output.error.contains("fixed"))
    #expect(try sandbox.read("A.form") == spec)
  }

  @Test func explainShowsBothSpecs() throws {
    let sandbox = try Sandbox()
    let list = try sandbox.formc("explain").out
    #expect(RuleCatalogue.all.allSatisfy { list.contains("  \($0.name) ") })
    let page = try sandbox.formc("explain", "chainCycle").out
    #expect(page.contains("field captcha { next: email }") && page.contains("      wrap\n"))
    #expect(try sandbox.formc("explain", "chainCicle").error.contains("did you mean 'chainCycle'?"))
  }

  @Test func initWritesACleanSpecOnce() throws {
    let sandbox = try Sandbox(["Specs/Mine.form": "form Mine { field a }"])
    #expect(
      try sandbox.shell(
        "formc init Login && formc init && formc check --strict && formc gen --swift"
      ).out.contains("enum LoginField"))
    #expect(try sandbox.formc("init", "Mine").status == 2)
    #expect(try sandbox.formc("init", "my form").status == 2)
    #expect(try sandbox.names(in: "Specs") == ["Login.form", "Mine.form", "MyForm.form"])
    #expect(try sandbox.read("Specs/Mine.form") == "form Mine { field a }")
  }
}
