import FormCompiler
import TestSupport
import Testing

/// Groups, rows with their own state and alternatives, against a reference that tries every state
/// with up to three rows.
struct StructureTests {
  /// These are reported in a group only if every use has them.
  private static let needEveryUse: Set = ["neverLive", "noEffect"]

  @Test func agreeWithTheReference() throws {
    var seen: Set<String> = []
    var (validCount, namesSecondRow) = (0, false)
    let count = Effort.seeds(quick: 150, thorough: 500)
    for made in (0..<count).map(StructuredForm.init) where made.isSmall {
      let (form, grouped, flat) = (made.facts, compile(made.text), compile(made.writtenOut))
      let states = form.states
      let references = states.map { Reference(form, in: $0) }
      let walks = references.map(\.walk)
      if let model = grouped.forms.first {
        validCount += 1
        for (state, expected) in zip(states, walks) {
          try #require(
            walk(model, state) == expected, "\(state) in \(made.text)")
        }
      }
      guard !made.namesAnAlternativeByUse else { continue }

      let reported = flat.diagnostics.map {
        "\($0.rule) \(form.field(onLine: $0.location.line) ?? "?")"
      }
      try #require(
        reported.sorted() == Reference.problems(of: form, in: references).sorted(),
        "\(made.writtenOut)")
      seen.formUnion(flat.rules)
      for (diagnostic, problem) in zip(flat.diagnostics, reported) {
        guard let named = diagnostic.state else { continue }
        namesSecondRow = namesSecondRow || named.keys.contains { $0.hasSuffix("[1]") }
        let matching = zip(states, references).filter { state, _ in
          named.allSatisfy { state[path($0.key)] == $0.value.description }
        }
        try #require(!matching.isEmpty, "\(diagnostic) in \(made.writtenOut)")
        try #require(
          matching.allSatisfy { $1.problems.contains(problem) },
          "\(diagnostic) in \(made.writtenOut)")
      }

      // A form with groups has the faults of the same form written out.
      try #require(
        Set(grouped.rules).subtracting(Self.needEveryUse)
          == Set(flat.rules).subtracting(Self.needEveryUse),
        "\(made.text)")
      try #require(Set(grouped.rules).isSubset(of: flat.rules), "\(made.text)")
      guard let model = flat.forms.first else { continue }
      for (state, expected) in zip(states, walks) {
        let renamed = Dictionary(
          uniqueKeysWithValues: state.map { (String($0.map { $0 == "." ? "_" : $0 }), $1) })
        try #require(
          walk(model, renamed).map(path) == expected, "\(made.writtenOut)")
      }
    }
    #expect(seen.count >= 11 && namesSecondRow, "\(seen)")
    #expect(validCount > count / 5)
  }

  private func path(_ name: String) -> String {
    String(name.map { $0 == "_" ? "." : $0 })
  }
}
