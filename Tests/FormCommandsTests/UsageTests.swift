import FormUtilities
import TestSupport
import Testing

struct UsageTests {
  @Test(arguments: [
    ("chek", "did you mean 'check'?"), ("A.form", "formc check A.form"),
    ("check --strcit", "did you mean '--strict'?"),
    ("check --format jsno", "did you mean 'json'?"), ("check --format", "needs a value"),
    ("check --strict=yes", "takes no value"), ("check Empty", "no .form file in 'Empty'"),
    ("gen", "say what to generate"), ("gen --swift --json", "cannot share"),
    ("gen --swift -o A.json", "wrong kind"),
    ("gen --swift --access privat", "use internal, package or public"),
    ("walk", "needs an argument"),
    ("walk A.form B.form", "did not expect 'B.form'"),
    ("walk A.form", "choose with --form: A or B"),
    ("walk A.form --form C", "use A or B"),
    ("walk A.form --form A --set isNwe=true", "did you mean 'isNew'?"),
    ("walk A.form --form A --set isNew=maybe", "use true or false"),
    ("walk A.form --form A --set isNew", "has no value"),
    ("walk A.form --form B --set r=0", "use a number in 1..."),
    ("walk A.form --form B --set r=9223372036854775807", "set fewer rows"),
  ])
  func wrongUsageSaysHowToMendIt(arguments: String, fragment: String) throws {
    let spec =
      "form A { input isNew; if isNew { field a } }\nform B { repeat r { rows: 1..., field b } }"
    let output = try Sandbox(["A.form": spec, "Empty/notes.txt": ""]).shell("formc " + arguments)
    #expect((output.status, output.out) == (2, ""))
    #expect(output.error.contains(fragment), "\(output.error)")
  }

  @Test func everyCommandHasHelpWithExamples() throws {
    let sandbox = try Sandbox()
    let overview = try sandbox.formc("--help").out
    let commands = overview.lines.drop { $0 != "Commands:" }.dropFirst().prefix { !$0.isEmpty }.map
    { String($0.split(separator: " ")[0]) }
    #expect(commands.count >= 3)
    for command in commands {
      let help = try sandbox.formc(command, "--help")
      #expect(help.status == 0 && help.out.contains("Examples:\n  formc \(command)"), "\(command)")
    }
    #expect(try sandbox.formc("--version").out.hasPrefix("formc 0."))
  }

  @Test func aClosedPipeEndsQuietly() throws {
    let spec = (0..<300).map { "form F\($0) { field a }" }.joined(separator: "\n")
    let output = try Sandbox(["A.form": spec]).shell("formc gen --swift | head -1")
    #expect((output.status, output.error) == (0, ""))
  }

  @Test func mermaidKeepsLabelsAsText() throws {
    let spec = #"form A { autofocus; wrap; field end "\"] --> <b>%%"; field b { return: stay } }"#
    #expect(
      try Sandbox().formc("walk", "-", "--format", "mermaid", input: spec).out == """
        flowchart TD
          f0["#34;#93; #45;#45;#62; #60;b#62;#37;#37;"]
          f1["B"]
          start(("appear")) --> f0
          f0 -->|next| f1
          f1 -->|return| f1
          f1 -.-> f0

        """)
  }
}
