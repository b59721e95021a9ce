import FormChecker
import FormCompiler
import FormDiagnostics
import FormStates
import FormSyntax
import TestSupport
import Testing

/// The checker and the model's navigation against a reference that tries every state.
struct RandomFormTests {
  @Test(arguments: Effort.isThorough ? Array(0..<6) : [4])
  func agreeWithTheReference(batch: Int) throws {
    let isDetailed = batch >= 4
    var seen: Set<String> = []
    var validCount = 0
    for seed in batch * 400..<(batch + 1) * 400 {
      let form = RandomForm(seed: seed, isDetailed: isDetailed)
      let (spec, states) = (compile(form.text), form.states)
      let references = states.map { Reference(form, in: $0) }
      let reported = spec.diagnostics.map {
        "\($0.rule) \(form.field(onLine: $0.location.line) ?? "?")"
      }
      try #require(
        reported.sorted() == Reference.problems(of: form, in: references).sorted(), "\(form.text)")
      seen.formUnion(spec.rules)

      for (diagnostic, problem) in zip(spec.diagnostics, reported) {
        guard let named = diagnostic.state else { continue }
        let shown = states.indices.filter { index in
          named.allSatisfy { states[index][$0.key] == $0.value.description }
        }
        try #require(
          !shown.isEmpty && shown.allSatisfy { references[$0].problems.contains(problem) },
          "\(diagnostic) in \(form.text)")
      }

      guard let model = spec.forms.first else { continue }
      validCount += 1
      for (state, reference) in zip(states, references) {
        try #require(walk(model, state) == reference.walk, "\(state) in \(form.text)")
      }
    }
    // The forms must exercise every rule that depends on the state, and be right often enough.
    #expect(seen.count == (isDetailed ? 13 : 10))
    #expect(validCount > 100)
  }

  /// Tests against literals are exact, and so are those of two items alone. Where the two meet, no fault is
  /// missed, and one that can happen comes with values that show it.
  @Test(arguments: RandomForm.ValueTests.allCases)
  func theProofCoversTestsOnValues(tests: RandomForm.ValueTests) throws {
    var seen: Set<String> = []
    for seed in 0..<Effort.seeds(quick: 20, thorough: tests == .rows ? 40 : 120) {
      let form = RandomForm(seed: seed, isDetailed: false, valueTests: tests)
      let (spec, states) = (compile(form.text), form.states)
      let references = states.map { Reference(form, in: $0) }
      let expected = Reference.problems(of: form, in: references)
      let reported = spec.diagnostics.map {
        "\($0.rule) \(form.field(onLine: $0.location.line) ?? "?")"
      }
      seen.formUnion(spec.rules)
      if tests != .mixed {
        try #require(reported.sorted() == expected.sorted(), "\(form.text)")
      } else if !spec.rules.contains("chainCycle") {
        // These two say that something happens in no state, so a state too many can only silence them.
        let faults = expected.filter { !$0.hasPrefix("neverLive") && !$0.hasPrefix("noEffect") }
        try #require(Set(faults).isSubset(of: reported), "\(form.text)")
      }
      let known = Dictionary(zip(states, references)) { first, _ in first }
      for (diagnostic, problem) in zip(spec.diagnostics, reported) where expected.contains(problem)
      {
        // That warning also speaks of a second state, with another text, which no walk shows.
        guard let named = diagnostic.state?.mapValues(\.description),
          tests != .mixed || diagnostic.rule != "selfHiding"
        else { continue }
        let shown = Set(
          states.filter { named["r0"] ?? $0["r0"] == $0["r0"] }.map { $0.merging(named) { $1 } })
        try #require(
          !shown.isEmpty
            && shown.allSatisfy {
              (known[$0] ?? Reference(form, in: $0)).problems.contains(problem)
            },
          "\(diagnostic) in \(form.text)")
      }
      guard let model = spec.forms.first else { continue }
      for (state, reference) in zip(states, references) {
        try #require(walk(model, state) == reference.walk, "\(state) in \(form.text)")
      }
    }
    #expect(seen.isSuperset(of: ["selfHiding", "neverLive", "unreachableField", "labelMismatch"]))
    #expect(tests == .rows || seen.contains("hiddenCondition"))
  }

  /// A small form is decided in the first order, so the other one has to be asked for.
  @Test func everyOrderOfVariablesFindsTheSame() throws {
    for seed in 0..<Effort.seeds(quick: 100, thorough: 300) {
      let text = RandomForm(seed: seed, isDetailed: true).text
      let parsed = ParsedSpecs([("", Array(text.utf8))])
      let places = VariableOrder.allCases.map { order in
        var checker = FileChecker(parsed.trees[0], in: parsed.sources, orders: [order])
        _ = checker.check(keepsForms: false)
        return checker.log.sorted.map { "\($0.rule) \($0.span)" }
      }
      try #require(Set(places).count == 1, "\(text)")
    }
  }

  @Test func fixingChangesOnlyLabelsThatAreWrong() throws {
    var (changedCount, suggestedCount) = (0, 0)
    let count = Effort.seeds(quick: 200, thorough: 600)
    for seed in 0..<count {
      let form = RandomForm(seed: seed, isDetailed: seed % 2 == 0)
      let repair = Repair(compile(form.text).checked)
      suggestedCount += repair.result.findings.count { $0.fix != nil }
      guard !repair.changes.isEmpty,
        let model = Compilation(bytes: repair.result.source.stored, path: "").forms.first
      else { continue }
      changedCount += 1
      for state in form.states {
        let (before, after) = (Reference(form, in: state).walk, walk(model, state))
        try #require(before.count == after.count, "\(state) in \(form.text)")
        for (old, new) in zip(before, after) where old != new {
          let (old, new) = (old.split(separator: " "), new.split(separator: " "))
          try #require(old.count == 5 && old.dropLast() == new.dropLast(), "\(form.text)")
          let movesOn = old[3] == "focus" || old[3] == "addRow"
          let isWrong =
            old[4] == "next" ? !movesOn : movesOn && !["continue", "return"].contains(old[4])
          try #require(isWrong, "\(old) in \(state) in \(form.text)")
        }
      }
    }
    #expect(changedCount > count / 20 && suggestedCount > count / 20)
  }
}
