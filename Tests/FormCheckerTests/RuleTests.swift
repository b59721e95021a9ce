import FormChecker
import FormDiagnostics
import FormSyntax
import TestSupport
import Testing

struct RuleTests {
  @Test func everyRuleIsInTheCatalogue() {
    #expect(RuleCatalogue.all.map { $0.name } == RuleName.allCases)
  }

  @Test(arguments: RuleCatalogue.all.indices)
  func theExampleFiresAndItsTwinIsSilent(index: Int) {
    let rule = RuleCatalogue.all[index]
    #expect(compile(rule.explanation.broken).rules == [rule.name.rawValue])
    #expect(compile(rule.explanation.mended).rules == [])
  }

  /// Each row is a rule, a form's body that breaks only that rule, and a near miss.
  @Test(arguments: [
    ("duplicateName", "field a; toggle a", "field a; toggle A"),
    ("duplicateName", "field é; field e\u{301}", "field é; field e"),
    ("duplicateName", "field a; picker p { option x, option x }", "field x; picker p { option x }"),
    (
      "duplicateName", "field a; picker kind { option x }; picker Kind { option x }",
      "field Kind; picker kind { option x }"
    ),
    ("duplicateName", "repeat r { field a }; field RRow", "repeat r { field a }; field rRow"),
    ("duplicateName", "field a } form FORM { field a", "field a } form Form2 { field a"),
    (
      "duplicateAttribute", "field a { keyboard: URL, keyboardType: URL }",
      "defaults { keyboard: URL }; field a { keyboard: URL }"
    ),
    (
      "duplicateAttribute", "defaults { required }; defaults { required }; field a",
      "defaults { required }; defaults { autocorrect }; field a"
    ),
    ("reservedName", "field none", "field a; picker p { option none }"),
    ("reservedName", "field a { focus: init }", "field a { focus: default }"),
    ("reservedName", "repeat r { id: Any, field a }", "repeat r { id: Guest.ID, field a }"),
    ("unknownAttribute", "field a { wrap }", "wrap; field a"),
    (
      "unknownAttribute", "field a { secure, contnt: password }",
      "field a { secure, content: password }"
    ),
    ("unknownAttribute", "defaults { secure }; field a", "defaults { required }; field a"),
    ("unknownValue", "field a { content: cellularNAL }", "field a { content: cellularEID }"),
    ("unknownValue", "field a { prompt: hello }", "field a { prompt: \"hello\" }"),
    ("unknownValue", "field a { length: -1...3 }", "field a { value: decimal, range: -1.5...3 }"),
    ("unknownValue", "field a { keyboard }", "field a { autocorrect }"),
    ("unknownValue", "input k: [x]; if k { field a }", "input k: [x]; if k == x { field a }"),
    ("unknownValue", "input k: [x]; if k == y { field a }", "input k: x; if k == x { field a }"),
    (
      "unknownValue", "field a; picker p { option x, default: y }",
      "field a; picker p { default: x, option x }"
    ),
    ("unknownValue", "field a { allow: chainCycle }", "field a { secure, allow: missingContent }"),
    ("unknownName", "field a; if a { field b }", "field b { enabled: a }; toggle a"),
    (
      "unknownName", "input isNew; if isNwe { field a { submit: next } }",
      "input isNew; if isNew { field a }"
    ),
    ("unknownName", "order: [a, c]; field a; field b", "order: [b, a]; field a; field b"),
    (
      "unknownName", "field a { next: cc }; field b; field c",
      "field a { next: b }; field b; field c"
    ),
    (
      "conflict", "field a { content: password, multiline }",
      "field a { content: username, multiline }"
    ),
    ("conflict", "field a { lines: 3 }", "field a { lines: 3, multiline }"),
    ("conflict", "field a { return: newline }", "field a { return: newline, multiline }"),
    ("conflict", "field a { skip, next: b }; field b", "field a { skip: false, next: b }; field b"),
    ("conflict", "repeat r { field a { next: none } }", "repeat r { field a { return: dismiss } }"),
    ("conflict", "repeat r { field a { skip } }", "repeat r { skip, field a }"),
    ("conflict", "repeat r { field a { focus: b } }", "repeat r { field a }"),
    (
      "conflict", "repeat r { field a }; field b { focus: a }",
      "repeat r { field a }; field b { focus: r }"
    ),
    ("conflict", "repeat r { rows: 3...2, field a }", "repeat r { rows: 3, field a }"),
    (
      "conflict", "field a { value: integer, range: 0.2...0.8 }",
      "field a { value: decimal, range: 0.2...0.8 }"
    ),
    ("conflict", "field a { value: integer, format: phone }", "field a { format: phone }"),
    ("conflict", "field a { required, length: 0 }", "field a { required, length: 1 }"),
    (
      "conflict", "field a { format: email, length: ...4 }",
      "field a { format: email, length: ...5 }"
    ),
    (
      "conflict", "field a { value: integer, range: 100..., length: 2 }",
      "field a { value: integer, range: 99..., length: 2 }"
    ),
    (
      "conflict", "field a { length: 8... }; field b { matches: a, length: ...7 }",
      "field a { length: 8... }; field b { matches: a, length: ...8 }"
    ),
    (
      "conflict", "field a { format: url }; field b { matches: a, format: email }",
      "field a { format: url }; field b { matches: a }"
    ),
    ("emptyForm", "repeat r { grow }", "repeat r { field a }"),
    ("emptyForm", "field a; picker p { }", "field a; section { }"),
    ("emptyForm", "input k: []; if k == x { field a }", "input k: [x]; if k == x { field a }"),
    (
      "badTarget", "field a { next: b }; field b { skip }",
      "field a { next: none }; field b { skip }"
    ),
    (
      "badTarget", "field a { next: b }; repeat r { field b }",
      "field a { next: r }; repeat r { field b }"
    ),
    ("badTarget", "field a { matches: a }", "field a { matches: b }; field b"),
    (
      "badTarget", "field a { matches: b }; repeat r { field b }",
      "field a; repeat r { field b { matches: a } }"
    ),
    ("badTarget", "field a { matches: t }; toggle t", "field a { matches: t }; field t"),
    ("badOrder", "order: [a, a]; field a", "order: a; field a"),
    ("badOrder", "order: [a, t]; field a; toggle t", "order: [a]; field a; toggle t"),
    (
      "badOrder", "order: [a, b]; field a; field b { skip }",
      "order: [a]; field a; field b { skip }"
    ),
    (
      "duplicateFocus", "toggle t; field a { enabled: t }; field b { focus: a, enabled: !t }",
      "toggle t; if t { field a } else { field b { focus: a } }"
    ),
    (
      "chainCycle", "field a { next: none }; field b; field c { next: b }",
      "field a; field b; field c { next: none }"
    ),
    (
      "unreachableField", "field a { next: none }; repeat r { field b }",
      "field a { next: none }; repeat r { skip, field b }"
    ),
    (
      "nextGoesNowhere", "field a { submit: next }; repeat r { field b }",
      "field a { submit: next }; repeat r { rows: 1..., field b }"
    ),
    (
      "nextGoesNowhere", "repeat r { rows: 1...999, grow, field a { submit: next } }",
      "repeat r { grow, field a { submit: next } }"
    ),
    (
      "nextGoesNowhere", "field a { submit: next, skip }",
      "field a { submit: next, return: submit }"
    ),
    (
      "labelMismatch", "field a { multiline, submit: done, return: newline }",
      "field a { multiline, submit: return }"
    ),
    (
      "labelMismatch", "repeat r { field a { submit: go } }",
      "repeat r { rows: ...1, field a { submit: go } }"
    ),
    (
      "neverLive", "input k: [x, y, z]; if k != x && k != y && k != z { field a }",
      "input k: [x, y, z]; if k != x && k != y { field a }"
    ),
    ("noWayOn", "toolbar: none; field a { multiline }", "toolbar: custom; field a { multiline }"),
    (
      "keyboardMismatch", "field a { content: URL, keyboard: phonePad }",
      "field a { content: URL, keyboard: default }"
    ),
    (
      "keyboardMismatch", "field a { content: oneTimeCode, keyboard: URL }",
      "field a { content: username, keyboard: URL }"
    ),
    (
      "keyboardMismatch", "defaults { keyboard: default }; field a { content: telephoneNumber }",
      "field a { content: telephoneNumber, keyboard: numbersAndPunctuation }"
    ),
    ("missingContent", "field a { secure }", "field a { secure, content: none }"),
    ("unusedInput", "input k; field a", "input k; field a; toggle t { enabled: k }"),
    ("unusedAllow", "allow: missingContent; field a", "allow: missingContent; field a { secure }"),
    ("unusedAllow", "field a { allow: noWayOn }", "allow: unusedAllow; field a { allow: noWayOn }"),
  ])
  func variant(rule: String, broken: String, nearMiss: String) {
    #expect(compile("form Form { \(broken) }").rules == [rule])
    #expect(compile("form Form { \(nearMiss) }").rules == [])
  }

  @Test func aCycleIsSpelledOutWithItsState() {
    let spec = compile(
      "form A { toggle t; field a { next: c }; field b; if t { field c { next: a } } }")
    #expect(
      spec.diagnostics.map(\.message) == [
        "the chain goes round in a circle when t is on: a → c → a"
      ])
  }

  @Test func aCycleIsFoundThroughEarlierBackwardLinks() {
    let back = (2...40).map { "field f\($0) { next: f\($0 - 1) }" }.joined(separator: "\n")
    let start = "form A { toggle t; field f0 { next: f40 }; field f1 { next: extra }; \(back)"
    let spec = compile("\(start); if t { field extra { next: f30 } } }")
    #expect(spec.rules == ["chainCycle"])
    #expect(spec.diagnostics.map(\.state) == [["t": .bool(true)]])
    #expect(compile("\(start); if t { field extra }; allow: backwardJump }").rules == [])
  }

  @Test func aFailingStateNamesOnlyWhatMatters() {
    let spec = compile(
      "form A { toggle a; toggle b; toggle c; field x { submit: go }; if a && b || c { field y } }")
    #expect(spec.diagnostics.map(\.state) == [["c": .bool(true)]])
  }

  @Test func statesAreNotEnumerated() {
    let toggles = (0..<200).map { "toggle t\($0); if t\($0) { field f\($0) }" }.joined(
      separator: "\n")
    let spec = compile("form A { field first { submit: next }\n\(toggles) }")
    #expect(spec.rules == ["nextGoesNowhere"])
    #expect(spec.diagnostics[0].state?.values.filter { $0 == .bool(false) }.count == 200)
  }

  @Test func aSuccessorFarAwayIsFound() {
    let between = (0..<100).map { "field f\($0)" }.joined(separator: "\n")
    let start = "form A { toggle t; toggle u; if t { field a { submit: go } } else { \(between) }"
    #expect(
      compile("\(start); if u { field z } }").diagnostics.map(\.state) == [
        ["t": .bool(true), "u": .bool(true)]
      ])
    #expect(compile("\(start); if !t { field z } }").rules == [])
  }

  @Test func pairedTogglesStayWithinTheBudget() {
    let singles = ["a", "b"].flatMap { side in
      (0..<100).map { "toggle \(side)\($0); if \(side)\($0) { field \(side)f\($0) }" }
    }
    let pairs = (0..<100).map { "if a\($0) && b\($0) { field p\($0) }" }
    let spec = compile(
      "form A { field first { submit: next }\n\((singles + pairs).joined(separator: "\n")) }")
    #expect(spec.rules == ["nextGoesNowhere"])
  }
}
