import FormDiagnostics
import Testing

/// What another input language needs, with nothing but FormDiagnostics.
struct FindingTests {
  @Test func aNoteMayLieInAnotherFile() {
    let view = SourceFile(SourceText("one\ntwo"), path: "View.swift")
    let model = SourceFile(SourceText("\n\n  three"), path: "Model.swift")
    let finding = Finding(
      RuleName(warning: "invented"), "message", at: Span(4, 7),
      notes: [
        Finding.Note("here", at: Span(0, 3)), Finding.Note("there", at: Span(4, 9), in: model),
      ])
    let located = LocatedFinding(finding, in: view)
    let places = [located.location] + located.notes.map(\.location)
    #expect(
      places.map { "\($0.file):\($0.line):\($0.column)" } == [
        "View.swift:2:1", "View.swift:1:1", "Model.swift:3:3",
      ])
  }

  @Test func aFixMayHaveSeveralEdits() {
    let fix = Fix("swap", edits: [Edit(Span(4, 7), "1"), Edit(Span(0, 3), "2")], isCertain: true)
    #expect(fix.span == Span(0, 7))
    #expect(SourceText("one two.").applying(fix.edits).text == "2 1.")
  }
}
