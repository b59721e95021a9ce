import Foundation
import TestSupport
import Testing

/// The server on groups, paths, rows and alternatives.
struct GroupTests {
  private static let spec = """
    form A {
    use home: Address { isFar: true }
    field note { matches: home.street, required: home.isFirm }
    }
    group Address {
    input isFar
    toggle isFirm
    field street { keyboard: numberPad }
    if isFar { field code } else { field code }
    }
    form B {
    order: [work.code, work.street]
    use work: Address { isFar }
    slot banner
    }
    """

  /// Puts the cursor in the spec, where `place` has it.
  private func client(at place: String, adding more: String = "") throws -> Client {
    let range = try #require(Self.spec.range(of: place.replacingOccurrences(of: "‸", with: "")))
    return try Client(Self.spec.replacingCharacters(in: range, with: place) + more)
  }

  @Test(arguments: [
    ("home.‸street", ["7:6-7:12"]), ("‸home.street", ["1:4-1:8"]), ("home: ‸Address", ["4:6-4:13"]),
    ("{ ‸isFar }", ["5:6-5:11"]), ("work.‸code", ["8:17-8:21", "8:37-8:41"]),
  ])
  func definition(place: String, expected: [String]) throws {
    var client = try client(at: place)
    #expect(all("range", in: try client.ask("definition")) == expected)
  }

  @Test func referencesLeaveOutEveryDeclaration() throws {
    var client = try client(at: "else { field ‸code")
    let found = try client.ask("references", ["context": ["includeDeclaration": false]])
    #expect(all("range", in: found) == ["11:13-11:17"])
  }

  @Test(arguments: [
    ("field ‸street", "street"), ("work.‸street", "street"), ("‸home.isFirm", "home"),
    ("work: ‸Address", "Address"), ("‸isFar: true", "isFar"), ("else { field ‸code", "code"),
    ("slot ‸banner", "banner"),
  ])
  func aRenameChangesEveryUse(place: String, name: String) throws {
    var client = try client(at: place)
    let expected = Self.spec.components(separatedBy: "\n").enumerated().flatMap { line, text in
      text.ranges(of: name).map { range in
        let start = text.distance(from: text.startIndex, to: range.lowerBound)
        return "\(line):\(start)-\(line):\(start + name.count)"
      }
    }
    #expect(all("range", in: try client.ask("rename", ["newName": "other"])) == expected)
  }

  @Test(arguments: [
    ("field ‸street", "isFirm", "", "twice"), ("field ‸street", "code", "", "together"),
    ("use ‸home", "note", "", "twice"), ("group ‸Address", "B", "", "already"),
    (
      "field ‸street", "road", "form C { use c: Address { isFar }; field z { nxt: c.street } }",
      "line 15"
    ),
    ("input ‸isFar", "isAway", "form C { use c: Adress { isFar } }", "line 15"),
  ])
  func aRenameIsRefused(place: String, name: String, more: String, reason: String) throws {
    var client = try client(at: place, adding: more)
    let messages = all("message", in: try client.ask("rename", ["newName": name]))
    #expect(messages.joined().contains(reason), "\(messages)")
  }

  @Test func aRenameNeverJoinsTwoFields() throws {
    var client = try Client("form A { toggle t; if t { field ‸a } else { field b } }")
    let messages = all("message", in: try client.ask("rename", ["newName": "b"]))
    #expect(messages == ["there is already a field 'b', and the two would become one"])
  }

  @Test(arguments: [
    ("home.‸street", "Return goes to `home.code`.", "`note`"),
    ("work.‸street", "Return submits the form.", "goes to"),
    ("field ‸note", "Return submits the form.", "numberPad"),
    ("field ‸street", "keyboard `numberPad`", "\nReturn"),
    ("group ‸Address", "Inputs: `isFar`.\n\nItems: `isFirm`, `street` and `code`.", "Return"),
    ("‸home.isFirm", "`Address`, written out here.\n\nItems: `home.isFirm`", "work"),
    ("‸isFar: true", "Each `use` of `Address`", "Return"),
    ("slot ‸banner", "the app's own content", "Return"),
  ])
  func hover(place: String, said: String, unsaid: String) throws {
    var client = try client(at: place)
    let text = all("value", in: try client.ask("hover")).joined()
    #expect(text.contains(said) && !text.contains(unsaid), "\(text)")
  }

  @Test(arguments: [
    ("‸", "group", "use"), ("form C { ‸", "slot", "group"), ("group C { ‸", "use", "repeat"),
    ("group C { input t; if t { ‸", "slot", "section"),
    ("group C { field a { ‸", "next", "focus"),
    ("form C { repeat r { ‸", "input", "section"),
    ("form C { repeat r { toggle t; if t { ‸", "toggle", "repeat"),
    ("form C { use c: ‸", "Address", "A"), ("group C { use c: A‸ }", "Address", "C"),
    ("form C { use c: Address { ‸", "isFar", "isFirm"),
    ("form C { use c: Address { isFar, ‸ } }", "readOnly", "field"),
    ("form C { input t; use c: Address { isFar: ‸", "t", "isFar"),
    ("form C { use c: Address { isFar }\n if ‸", "c", "isFirm"),
    ("form C { input t; use c: Address { isFar }\n if t && c.‸", "isFirm", "t"),
    ("form C { use c: Address { isFar }\n if c.is‸ {} }", "isFirm", "isFar"),
    ("form C { use c: Address { isFar }; field z { next: c.‸ } }", "street", "none"),
    ("form C { use c: Address { isFar }; order: [c.code, c.‸street] }", "street", "isFirm"),
    ("group C { use c: Address { isFar } } form D { use d: C\n if d.c.‸", "isFirm", "c"),
    ("group C { picker p { option x } } form D { use d: C\n if d.p == ‸", "x", "d"),
    ("form C { input t } group D { input u\n if ‸", "u", "t"),
    ("form C { repeat q { toggle s }; repeat r { toggle t\n if ‸", "t", "s"),
    ("form C { input s; repeat r { toggle t }\n if ‸", "s", "t"),
    ("form C { input s; repeat r { toggle t; enabled: ‸", "s", "t"),
    ("form C { repeat q { field a }; repeat r { field b; field c { matches: ‸", "b", "a"),
  ])
  func completion(text: String, offered: String, withheld: String) throws {
    var client = try Client(Self.spec + "\n" + text)
    let labels = all("label", in: try client.ask("completion"))
    #expect(labels.contains(offered) && !labels.contains(withheld), "\(labels)")
    #expect(Set(labels).count == labels.count)
  }

  @Test func symbolsAndFolding() throws {
    var client = try Client(Self.spec)
    #expect(
      all("name", in: try client.ask("documentSymbol")) == [
        "A", "home", "note", "Address", "isFar", "isFirm", "street", "code", "code", "B", "work",
        "banner",
      ])
    let folds = try client.ask("foldingRange")
    #expect(all("startLine", in: folds) == ["0", "4", "10"])
    #expect(all("endLine", in: folds) == ["2", "8", "13"])
  }

  @Test func eachNameOfAPathIsAToken() throws {
    var client = try Client("group G { field date }\nform A { use a: G\norder: a.date }")
    let data = try #require((client.ask("semanticTokens/full") as? [String: [Int]])?["data"])
    #expect(Array(data.prefix(10)) == [0, 0, 5, 0, 0, 0, 6, 1, 7, 0])
    #expect(Array(data.suffix(10)) == [0, 7, 1, 6, 0, 0, 2, 4, 6, 0])
  }

  @Test func everyFeatureAnswersWhileGroupsAreTyped() throws {
    for length in stride(from: 0, through: Self.spec.count, by: 2) {
      // Once at the end of the text, and once with the rest after a gap.
      for rest in ["", String(Self.spec.dropFirst(length + 4))] {
        var client = try Client(Self.spec.prefix(length) + "‸" + rest)
        for method in [
          "completion", "hover", "definition", "references", "documentSymbol", "foldingRange",
          "formatting", "semanticTokens/full",
        ] {
          #expect(all("code", in: try client.ask(method)) == [])
        }
      }
    }
  }
}
