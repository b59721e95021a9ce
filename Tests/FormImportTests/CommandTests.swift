import TestSupport
import Testing

struct CommandTests {
  private static func view(_ name: String, keyboard: String = ".URL") -> String {
    """
    struct \(name): View {
      var body: some View {
        TextField("Host", text: $host).keyboardType(\(keyboard))
        TextField("Port", text: $port)
      }
    }
    """
  }

  private let app = [
    "App/A.swift": view("ServerView"), "App/B.swift": view("ProxyScreen", keyboard: "kind"),
  ]

  @Test func draftsArePrintedAsOneSpecAndTheSummaryBesideIt() throws {
    let sandbox = try Sandbox(app)
    let output = try sandbox.formc("import", "App")
    #expect(output.status == 0)
    #expect(compile(output.out).forms.map(\.name) == ["Server", "Proxy"])
    #expect(try sandbox.formc("fmt", "--check", "-", input: output.out).status == 0)
    #expect(
      output.error == """
        Drafted 2 views: 1 whole, 3 faults repaired.
        Finish the 'not imported' comments in Proxy.
        Next: add '-o FOLDER' to save each draft as a file.

        """)
    #expect(try sandbox.names() == ["App"])
  }

  @Test func namesAndLabelsAreThoseThatPeopleSee() throws {
    let sandbox = try Sandbox([
      "Pets/ContentView.swift": """
      struct ContentView: View {
        var body: some View {
          TextField("pet.title", text: $value); TextField(.petBreed, text: $value2); TextField("pet.colour", text: $tint)
        }
      }
      """,
      "Pets/Localizable.xcstrings": """
      {"sourceLanguage": "en", "strings": {
        "pet.title": {"localizations": {"en": {"stringUnit": {"value": "Pet name"}}, "de": {"stringUnit": {"value": "Name"}}}},
        "pet_breed": {"localizations": {"en": {"stringUnit": {"value": "Breed"}}}}}}
      """,
    ])
    let text = try sandbox.formc("import").out
    let form = try #require(compile(text).forms.first)
    let fields = form.fields.map { "\($0.name) \($0.label)" }
    #expect(form.name == "Pets")
    #expect(fields == ["petName Pet name", "breed Breed", "tint Tint"])
    #expect(text.contains("// label: \"pet.colour\""))
  }

  @Test func noFileIsOverwritten() throws {
    let sandbox = try Sandbox(app)
    try sandbox.write("Specs/Server.form", "mine")
    let output = try sandbox.formc("import", "App", "-o", "Specs")
    #expect((output.status, output.out) == (2, ""))
    #expect(output.error.contains("'Specs/Server.form' exists already"))
    #expect(try sandbox.read("Specs/Server.form") == "mine")
    #expect(try sandbox.read("Specs/Proxy.form").contains("form Proxy {"))
  }

  @Test func oneViewCanBeAskedFor() throws {
    let sandbox = try Sandbox(app)
    #expect(
      try sandbox.formc("import", "App", "--view", "ServerView", "-o", "New/Specs").status == 0)
    #expect(try sandbox.names(in: "New/Specs") == ["Server.form"])
    let slip = try sandbox.formc("import", "App", "--view", "SreverView")
    #expect(slip.status == 1 && slip.error.contains("did you mean 'ServerView'?"))
  }

  @Test func withoutAViewItFailsAndWritesNothing() throws {
    let sandbox = try Sandbox([
      "A.swift": #"struct A: View { var body: some View { TextField("", text: $a) } }"#
    ])
    let output = try sandbox.formc("import", "A.swift", "-o", "Specs")
    #expect((output.status, output.out) == (1, ""))
    #expect(try sandbox.names() == ["A.swift"])
  }
}
