import FormCompiler
import Foundation
import TestSupport
import Testing

/// Tests/Fixtures/rules.tsv and random cases, through generated Swift and the model's navigation.
/// Tests/Browser/test_rules.py does the same with the preview.
struct RuleTableTests {
  private let specs: [Compilation]
  private let rows: [[String]]
  private let forms: [String: Form]

  /// Made once, since each test gets a suite of its own.
  private static let random = (0..<12).map(RandomRules.init).map {
    (spec: compile($0.text), rows: $0.rows(count: 80))
  }

  init() throws {
    specs = try [Project.compile("Tests/Fixtures/Rules.form")] + Self.random.map(\.spec)
    rows = try Project.rows(of: "rules") + Self.random.flatMap(\.rows)
    forms = Dictionary(uniqueKeysWithValues: specs.flatMap(\.forms).map { ($0.name, $0) })
  }

  private func settings(of row: [String]) -> [(name: String, value: String)] {
    row[1].components(separatedBy: "; ").filter { !$0.isEmpty }.map {
      (String($0.prefix { $0 != "=" }), String($0.drop { $0 != "=" }.dropFirst()))
    }
  }

  private func inputs(of form: Form) -> [Control] { form.controls.filter { $0.kind == .input } }

  /// A row's settings as stored values.
  private func draft(of row: [String], for form: Form) throws -> String {
    func setting(_ value: Any, at path: ArraySlice<String>, in object: Any?) -> Any {
      guard let step = path.first else { return value }
      var object = object as? [String: Any] ?? [:]
      object[step] = setting(value, at: path.dropFirst(), in: object[step])
      return object
    }
    var (root, rows): (Any, [Any]) = ([:], [])
    for (name, text) in settings(of: row) where !text.isEmpty {
      let words = name.split { ".[]".contains($0) }.map(String.init)
      if form.repeats.first?.name == name {
        rows = try (0..<#require(Int(text))).map { ["id": $0] }
      } else if let index = words.last.flatMap(Int.init) {
        rows[index] = setting(text, at: words.dropLast(), in: rows[index])
      } else {
        root = setting(Bool(text) ?? text, at: words[...], in: root)
      }
    }
    if let list = form.repeats.first { root = setting(rows, at: [list.name], in: root) }
    return String(decoding: try JSONSerialization.data(withJSONObject: root), as: UTF8.self)
  }

  private func driver(of form: Form) -> String {
    let given = inputs(of: form).map { input in
      let text = "each.inputs[\"\(input.name)\"]!"
      return "\(input.name): "
        + (input.value == .decimal ? "Decimal(string: \(text))!" : ".init(\(text))!")
    }
    let all = (given + ["locale: each.locale", "now: each.now"]).joined(separator: ", ")
    return """
      "\(form.name)": { each in
        let values: \(form.name)Values = each.values()
        each.report(values.navigation(\(form.navigationTests.isEmpty ? given.joined(separator: ", ") : all)), values.errors(\(all)))
      },
      """
  }

  @Test func generatedSwiftGivesEveryAnswer() throws {
    let table =
      "let forms: [String: (Case) -> Void] = [\n\(forms.values.map(driver).joined(separator: "\n"))]\n"
    let sandbox = try Program.build(
      Generator(specs), with: Program.files(ofProgram: "RuleCases", after: table))
    let cases = try rows.map { row -> [String: Any] in
      let json = try draft(of: row, for: #require(forms[row[0]]))
      return [
        "form": row[0], "inputs": Dictionary(uniqueKeysWithValues: settings(of: row)), "json": json,
      ]
    }
    try sandbox.write("cases.json", bytes: Array(JSONSerialization.data(withJSONObject: cases)))
    for zone in ["UTC", "Pacific/Auckland"] {
      let output = try sandbox.run(["env", "TZ=\(zone)", "./program"])
      let printed = output.out.replacingOccurrences(of: "\u{202F}", with: " ").components(
        separatedBy: "\n"
      ).dropLast()
      try #require(printed.count == rows.count, "\(output.error)")
      for (row, line) in zip(rows, printed) {
        #expect(line == "\(row[2])\t\(row[3])", "\(row[0]) with \(row[1])")
      }
    }
    // The random rules must break, and reach the form too.
    #expect(
      rows.count { $0[3].contains(": Rule") } > 300
        && rows.contains { $0[3].contains("form: Rule") })
  }

  @Test func theModelHasTheSameLiveFields() throws {
    for row in rows {
      let form = try #require(forms[row[0]])
      let chosen = Dictionary(uniqueKeysWithValues: settings(of: row))
      let navigation = Navigation(of: form, in: State(of: form, settings: chosen))
      let live = navigation.steps.map {
        navigation.name(of: $0.stop) + ($0.action == .addRow ? "+" : "")
      }
      #expect(live.joined(separator: " ") == row[2], "\(row[0]) with \(row[1])")
    }
  }

  @Test func aNavigationWithoutValuesTakesWhatItsTestsRead() throws {
    let printed = try Swiftc.output(of: [
      "Forms.swift": try Generator([specs[0]]).swift(.swift, access: .public),
      "More.swift": try Generator([Project.compile("Tests/Fixtures/Cases/rules/Amounts.form")])
        .swift(.swift),
      "main.swift": """
      import Foundation
      print(StockNavigation(stock: 1, budget: 1, product: "a", count: 10, price: nil).chain.count)
      print(ContactNavigation(hasEmail: false, code: "VIP").isLive(.lounge))
      let now = Date()
      print(StayNavigation(isOpen: true, start: now, pickup: now + 90, now: now).chain.count)
      let guests: [PartyNavigation.GuestsRow] = [.init(id: 1, guestAge: 9), .init(id: 2, guestAge: nil)]
      print(PartyNavigation(isLocked: true, guests: guests, seats: 2, hostAge: nil).chain.count)
      print([true, false].map { AmountsNavigation(count: nil, countIsEmpty: $0).chain.count })
      """,
    ])
    #expect(printed == "3\ntrue\n3\n9\n[2, 1]\n")
  }
}
