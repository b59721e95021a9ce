import FormCompiler
import TestSupport
import Testing

/// Generated navigation, compiled and run.
struct NavigationTests {
  private static let reporter = """
    func show<Field>(_ field: Field?) -> String { field.map { "\\($0)" } ?? "-" }
    """

  /// Reads states from a table, since a call for each of thousands of states would compile slowly.
  private func driver(for form: RandomForm, model: Form) -> String {
    let arguments = model.arguments.map(model.name).map { name in
      let index = form.variables.firstIndex { $0.name == name } ?? 0
      switch form.variables[index].values[0] {
      case "false": return "\(name): state[\(index)] == \"true\""
      case "o0": return "\(name): .init(rawValue: state[\(index)])!"
      default: return "\(name): Array(0..<Int(state[\(index)])!)"
      }
    }
    let cases = Set(form.states.flatMap { Reference(form, in: $0).answers.map(\.focus) }).sorted()
    let table = form.states.map { state in
      (form.variables.map { state[$0.name] ?? "" } + Reference(form, in: state).answers.map(\.focus))
        .joined(separator: " ")
    }
    return """
      do {
        let cases: [\(form.name)Field] = [\(cases.map { "." + $0 }.joined(separator: ", "))]
        for line in "\(table.joined(separator: ";"))".split(separator: ";", omittingEmptySubsequences: false) {
          let state = line.split(separator: " ").map(String.init)
          let form = \(form.name)Navigation(\(arguments.joined(separator: ", ")))
          print(([show(form.initial) + ":"] + form.chain.map(show)).joined(separator: " "))
          for name in state.dropFirst(\(form.variables.count)) {
            let field = cases.first { show($0) == name }!
            var action = show(form.returnAction(for: field))
            if case .focus(let target) = form.returnAction(for: field) { action = "focus " + show(target) }
            let effect = form.isLive(field) ? "\\(action) \\(form.submitLabel(for: field))" : "not live"
            print(show(form.next(after: field)), show(form.previous(before: field)), effect)
          }
        }
      }
      """
  }

  @Test func randomFormsAgreeWithTheReferenceInEveryState() throws {
    let valid = (2000...).lazy.map(RandomForm.init).map { ($0, compile($0.text)) }.filter {
      !$0.1.hasErrors
    }
    let batch = Array(valid.prefix(Effort.seeds(quick: 12, thorough: 70)))
    let printed = try Swiftc.output(of: [
      "Forms.swift": try Generator(batch.map(\.1)).swift(.swift),
      "main.swift": ([Self.reporter] + batch.map { driver(for: $0, model: $1.forms[0]) }).joined(
        separator: "\n"),
    ])
    var lines = printed.split(separator: "\n").map(String.init)[...]
    for (form, _) in batch {
      for state in form.states {
        let reference = Reference(form, in: state)
        let expected = [reference.overview] + reference.answers.map(\.line)
        try #require(Array(lines.prefix(expected.count)) == expected, "\(state) in \(form.text)")
        lines = lines.dropFirst(expected.count)
      }
    }
    #expect(lines.isEmpty)
  }

  @Test func oddRowsAndLongFormsAreSafe() throws {
    let fields = (0..<120).map { "field f\($0)" }.joined(separator: "\n")
    let spec = compile(
      """
      form Rows { repeat rows { id: Int, field row }; field last }
      form Loop { field a { next: r }; field b { next: none }; field c { next: b, enabled: false }
        repeat r { id: Int, rows: 1..., field x }; field d { next: b } }
      form Long { wrap; \(fields) }
      form Some { autofocus; field some; field any }
      """)
    let printed = try Swiftc.output(of: [
      "Forms.swift": try Generator([spec]).swift(.swift),
      "main.swift": """
      \(Self.reporter)
      let twice = RowsNavigation(rows: [7, 7, 8, 7])
      print(twice.chain.map(show), show(twice.next(after: .row(7))))
      print(show(twice.next(after: .row(9))), show(twice.previous(before: .row(9))), twice.returnAction(for: .row(9)))
      print(LoopNavigation(r: []).chain.map(show))
      print(LongNavigation().chain == LongField.allCases, show(SomeNavigation().initial))
      """,
    ])
    #expect(
      printed == """
        ["row(7)", "row(8)", "last"] row(8)
        - - dismiss
        ["a", "d", "b"]
        true some

        """)
  }
}
