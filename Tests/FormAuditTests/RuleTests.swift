import FormAudit
import FormDiagnostics
import Foundation
import TestSupport
import Testing

@MainActor
struct RuleTests {
  @Test(arguments: AuditCatalogue.descriptions)
  func theExplanationShowsTheRule(rule: RuleDescription) throws {
    let findings = App(rule.explanation.broken).findings
    try #require(findings.map(\.rule) == [rule.name])
    guard
      case .message(let message, let marked) = AuditCatalogue.examples.first(where: {
        $0.rule == rule.name
      })?.example
    else {
      Issue.record("the first example must be the message")
      return
    }
    #expect(findings[0].message == message)
    #expect(findings[0].location.source[findings[0].location.span].hasPrefix(marked))
    #expect(App(rule.explanation.fixed).rules == [])
  }

  @Test(arguments: AuditCatalogue.examples)
  func aRuleKeepsToItsExamples(rule: RuleName, example: RuleExample) {
    switch example {
    case .message: break
    case .fault(let swift): #expect(App(screen(example: swift)).rules == [rule.rawValue])
    case .trap(let name, let swift): Trap(name, rule.rawValue, screen(example: swift)).check()
    case .correction(let isCertain, let swift):
      let (broken, fixed) = (
        screen(example: swift.faulty) + "\n", screen(example: swift.healthy) + "\n"
      )
      let app = App(screen(example: swift.faulty))
      #expect(app.rules == [rule.rawValue])
      #expect(app.fixed(includesGuesses: true) == fixed)
      #expect(app.fixed(includesGuesses: false) == (isCertain ? fixed : broken))
      #expect(App(fixed).rules == [])
    }
  }

  @Test func fixingAnyExampleEndsAndKeepsItsLineEnds() {
    let views =
      AuditCatalogue.descriptions.map(\.explanation.broken)
      + AuditCatalogue.examples.compactMap(\.example.swift).map { screen(example: $0.faulty) }
    for view in views where !view.contains(".form\n") {
      let fixed = App(view).fixed(includesGuesses: true)
      #expect(App(fixed).findings.allSatisfy { $0.fix == nil }, "\(fixed)")
      let stored = AppFile(SourceText((view + "\n").replacing("\n", with: "\r\n")), path: "")
      let repair = SwiftRepair(
        Audit([stored], extent: .wholeProject), includesGuesses: true, select: \.faults)
      #expect(
        (repair.changes.first?.new ?? stored).source.text == fixed.replacing("\n", with: "\r\n"))
    }
  }

  @Test func aFieldWithoutLabelOrNameIsKnownByItsBinding() {
    let field = "TextField(title, text: model.binding(for: .work)).textContentType(.emailAddress)"
    #expect(App(screen(field)).findings.map { $0.message.prefix(22) } == ["'model.binding(.work)'"])
  }

  @Test func aFindingStandsWhereItsCureGoes() {
    let findings = App(
      screen("Entry(text: $a)\nEntry(text: $b).onSubmit(save)") + """

        // Entry.swift
        struct Entry: View {
          @Binding var text: String
          var body: some View {
            TextField("", text: $text).submitLabel(.next).textInputAutocapitalization(.none)
          }
        }
        """
    ).findings
    #expect(
      findings.map { "\($0.location.file) \($0.rule)" } == [
        "Screen.swift nextGoesNowhere", "Entry.swift capitalizationNone",
      ])
    #expect(findings.first?.notes.map(\.location.file) == ["Entry.swift"])
  }

  @Test(arguments: [
    ("FIELD // formc:allow deadAction", true),
    ("// formc:allow noWayOn, deadAction: on purpose\nFIELD", true),
    ("/* formc:allow deadAction */ FIELD", true), ("// formc:allow deadAction\n\nFIELD", false),
    ("FIELD\n// formc:allow deadAction", false), ("FIELD // formc:allow noWayOn", false),
    ("Text(\"formc:allow deadAction\")\nFIELD", false),
  ])
  func aCommentAllowsARuleOnItsLineAndTheNext(body: String, isAllowed: Bool) {
    let app = App(
      screen(body.replacingOccurrences(of: "FIELD", with: field("a") + ".submitLabel(.go)")))
    #expect(app.rules.filter { $0 != "unusedAllow" } == (isAllowed ? [] : ["deadAction"]))
  }
}
