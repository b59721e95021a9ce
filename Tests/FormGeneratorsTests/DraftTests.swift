import FormCompiler
import Foundation
import TestSupport
import Testing

/// Stored values, read by the code of a later spec.
struct DraftTests {
  private static let recoder = """
    import Foundation
    func recode<Values: Formc.Storable>(_ type: Values.Type, _ text: String) throws -> String {
      let values = try JSONDecoder().decode(type, from: Data(text.utf8))
      return String(decoding: try JSONEncoder().encode(values.withSecrets), as: UTF8.self)
    }

    """

  @Test func valuesDecodeUnderAnEditedSpec() throws {
    let pairs = (0..<Effort.seeds(quick: 6, thorough: 30)).map(EditedSpec.init)
    // Five kinds of edit, in three places.
    let editCount = Set(pairs.flatMap(\.edits)).count
    #expect(Effort.isThorough ? editCount == 5 * 3 : editCount >= 10)
    let specs = pairs.enumerated().flatMap {
      [compile($1.old.spec(named: "Old\($0)")), compile($1.new.spec(named: "New\($0)"))]
    }
    let calls = pairs.enumerated().map { index, pair in
      """
      let stored\(index) = try recode(Old\(index)Values.self, #"\(text(of: pair.stored))"#)
      print(stored\(index), try recode(New\(index)Values.self, stored\(index)), separator: "\\n")

      """
    }
    let printed = try Program.output(
      of: Generator(specs), with: ["main.swift": Self.recoder + calls.joined()]
    ).split(separator: "\n").map { try JSONValue(String($0)) }

    try #require(printed.count == 2 * pairs.count)
    for (seed, pair) in pairs.enumerated() {
      #expect(printed[2 * seed] == pair.stored, "seed \(seed)")
      let expected = JSONValue.object(pair.new.values(from: pair.stored))
      #expect(matches(printed[2 * seed + 1], expected), "seed \(seed): \(text(of: expected))")
    }
  }

  @Test(arguments: ["Release1/Shop", "Release2/Trip"])
  func theValuesOfAReleaseAreEncodedAsTheyWere(name: String) throws {
    let stored = try Project.read("Tests/Fixtures/\(name).values.json")
    let type = name.components(separatedBy: "/")[1] + "Values"
    let printed = try Program.output(
      of: Generator([Project.compile("Tests/Fixtures/\(name).form")]),
      with: [
        "main.swift": Self.recoder + "print(try recode(\(type).self, #\"\"\"\n\(stored)\n\"\"\"#))"
      ])
    #expect(try JSONValue(printed) == JSONValue(stored))
  }

  /// The steps are in Drafts.swift.
  @Test func valuesAreStoredAndFilled() throws {
    let spec = """
      group Card { field number { content: creditCardNumber }; field holder }
      group Note { field text }
      form Plain { use note: Note }
      form Order {
        codable
        field name { was: [label, title] }
        field password { content: password }
        if pays { field code } else { field code { content: oneTimeCode } }
        field price { value: decimal }
        field count { value: integer }
        toggle pays
        if pays { use card: Card }
        date due { parts: day, required }
        date sentAt { default: none }
        repeat items { id: Int; field amount { value: integer, required }; use gift: Card }
        repeat guests { id: Guest; field guest }
      }
      """
    var files = try Program.files(ofProgram: "Drafts")
    files["Guest.swift"] = "struct Guest: RawRepresentable, Hashable, Codable { let rawValue: Int }"
    #expect(try Program.output(of: Generator([compile(spec)]), with: files) == "done\n")
  }

  private func matches(_ actual: JSONValue?, _ expected: JSONValue) -> Bool {
    switch (actual, expected) {
    case (.string, StoredItem.anyID): true
    case (.object(let members), .object(let wanted)):
      members.count == wanted.count && wanted.allSatisfy { matches(members[$0], $1) }
    case (.array(let elements), .array(let wanted)):
      elements.count == wanted.count && zip(elements, wanted).allSatisfy { matches($0, $1) }
    default: actual == expected
    }
  }

  private func text(of value: JSONValue) -> String {
    switch value {
    case .null: "null"
    case .bool(let value): "\(value)"
    case .number(let number): "\(Int(number))"
    case .string(let text): text.debugDescription
    case .array(let elements): "[\(elements.map(text).joined(separator: ","))]"
    case .object(let members):
      "{\(members.map { "\"\($0)\":\(text(of: $1))" }.joined(separator: ","))}"
    }
  }
}
