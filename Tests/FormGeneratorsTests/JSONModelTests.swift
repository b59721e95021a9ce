import FormCompiler
import FormDiagnostics
import FormSyntax
import FormUtilities
import Foundation
import TestSupport
import Testing

struct JSONModelTests {
  @Test func everyModelFitsTheSchema() throws {
    let schema = try JSONValue(Project.read("Templates/model.schema.json"))
    let contents = ContentType.all.map { "field \($0.name) { content: \($0.name) }" }.joined(
      separator: "\n")
    // The cases that expect an error have no model. Any other that fails to compile fails here.
    let valid = try Project.cases.filter { path in
      let text = try Project.read(path)
      return !RuleName.allCases.contains { !$0.isWarning && text.contains("// expect \($0)") }
    }
    let specs =
      try (Project.specs + valid).map(Project.compile) + [
        compile(AwkwardSpec.text), compile("form A { \(contents) }"),
      ]
    for spec in specs {
      #expect(try JSONValue(spec.json).fits(schema), "\(spec.path)")
    }
    let wrong = try compile("form A { field a }").json.replacingOccurrences(
      of: "sentences", with: "shouting")
    #expect(try !JSONValue(wrong).fits(schema))
  }

  @Test func readsAsRecorded() throws {
    let text = try Project.compile("Specs/Login.form").json
    #expect(try text == Project.snapshot("Tests/Fixtures/Generated/Login.json", recording: text))
  }

  @Test func textAndNumbersSurvive() throws {
    let json = try compile(
      #"form A { field a "\"\\\n\t\u{0}\u{2028}</b>😀" { value: decimal, range: -00.50...+7.0 } }"#
    ).json
    let field = try JSONValue(json)["forms"]?.list[0]["fields"]?.list[0]
    #expect(field?["label"] == .string("\"\\\n\t\u{0}\u{2028}</b>😀"))
    #expect(field?["range"] == .object(["min": .number(-0.5), "max": .number(7)]))
  }
}
