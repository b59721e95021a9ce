import FormUtilities
import Foundation
import TestSupport
import Testing

struct CaseTests {
  @Test(arguments: Project.cases)
  func givesItsAnswers(path: String) throws {
    let sandbox = try Sandbox()
    let lines = try Project.read(path).components(separatedBy: "\n")
    let expected = lines.enumerated().flatMap { index, line in
      line.components(separatedBy: "// expect ").dropFirst().map { "\(index + 1) \($0)" }
    }
    let check = try sandbox.formc("check", "--strict", "--format", "json", Project.path(path))
    let diagnostics = try #require(check.json["diagnostics"] as? [[String: Any]])
    #expect(diagnostics.map { "\($0["line"] ?? "") \($0["rule"] ?? "")" } == expected)
    #expect(check.status == (expected.isEmpty ? 0 : 1))

    for line in lines where line.hasPrefix("// walk") {
      let halves = line.dropFirst("// walk".count).components(separatedBy: ":")
      let settings = halves[0].split(separator: " ").flatMap { ["--set", String($0)] }
      let walk = try sandbox.run(
        ["formc", "walk", Project.path(path), "--format", "json"] + settings)
      let steps = try #require(walk.json["steps"] as? [[String: Any]])
      #expect(
        steps.map { " \($0["field"] ?? "") \($0["action"] ?? "") \($0["label"] ?? "")" }.joined(
          separator: ",") == halves[1])
    }
  }

  @Test func theExampleSpecsAreClean() throws {
    let output = try Sandbox().formc("check", "--strict", Project.path("Specs"))
    #expect((output.status, output.out, output.error) == (0, "", ""))
  }
}
