import FormUtilities
import TestSupport
import Testing

struct SARIFTests {
  private typealias Object = [String: Any]

  private func run(_ output: Output) throws -> Object {
    try #require((output.json["runs"] as? [Object])?.first)
  }

  private func fingerprints(of spec: String) throws -> [String?] {
    let results = try run(Sandbox(["A.form": spec]).formc("check", "--format=sarif"))["results"]
    return try #require(results as? [Object]).map {
      ($0["partialFingerprints"] as? [String: String])?["primaryLocationLineHash"]
    }
  }

  @Test func everyRuleHasTheTextsThatGitHubRequires() throws {
    let tool = try run(Sandbox().formc("check", "-", "--format=sarif"))["tool"] as? [String: Object]
    for rule in try #require(tool?["driver"]?["rules"] as? [Object]) {
      for key in ["shortDescription", "fullDescription", "help"] {
        let text = (rule[key] as? [String: String])?["text"] ?? ""
        #expect((1...1024).contains(text.count), "\(key) of \(rule)")
      }
    }
  }

  @Test func fingerprintsFollowTheirLine() throws {
    let spec = "form A {\n  field a { secure }\n}\n"
    let moved = "// New\r\n\r\nform A {\r\n\tfield a {secure}\r\n}\r\n"
    #expect(try fingerprints(of: spec) == fingerprints(of: moved))
    #expect(try fingerprints(of: spec) != fingerprints(of: spec + "// More"))
    // What GitHub's upload action gives the first line of this text.
    #expect(try fingerprints(of: " a\nb\n  \t\tc\n d").first == "271789c17abda88f:1")
  }

  @Test(arguments: [
    "formc check Link.form", "formc check \"$PWD/App/A.form\"", "formc check ./App/../App",
    "cd App; formc check",
  ])
  func pathsStartAtTheRepositoryAndHaveNoLinks(command: String) throws {
    let sandbox = try Sandbox(["App/A.form": "form A { }", ".git/HEAD": ""])
    let output = try sandbox.shell("ln -s App/A.form Link.form; \(command) --format sarif")
    #expect(output.out.contains(#""uri": "App/A.form""#))
  }

  @Test func anUnreadSpecAndOmittedProblemsAreReported() throws {
    let sandbox = try Sandbox(["A.form": String(repeating: "form A { field a }\n", count: 204)])
    let text = try sandbox.formc("check", "A.form", "Missing.form", "--format=sarif").out
    #expect(text.contains(#""executionSuccessful": false"#))
    #expect(text.contains("Problems left out of this report: 3."))
  }
}
