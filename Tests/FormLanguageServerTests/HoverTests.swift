import FormCompiler
import Foundation
import TestSupport
import Testing

struct HoverTests {
  private func returnKey(in text: String) throws -> String {
    var client = try Client(text)
    let contents = (try client.ask("hover") as? Client.Object)?["contents"] as? Client.Object
    return String((contents?["value"] as? String)?.split(separator: "\n").last ?? "")
  }

  @Test(arguments: [
    (
      "toggle t; field ‸a; if t { field b } else { field c }",
      "Return goes to the first live one of `b` and `c`."
    ),
    ("toggle t; field ‸a; if t { field b }", "Return goes to `b`, or else submits the form."),
    ("toggle t; if t { field ‸a } else { field b }; field c", "Return goes to `c`."),
    ("field ‸a; repeat r { rows: 1..., field b }", "Return goes to `r`."),
    (
      "repeat r { grow, field ‸a }",
      "Return moves on through the rows, or else adds a row while there is room."
    ),
    ("field ‸a { enabled: false }", "It is never live."),
    ("field ‸a { enabled: false, return: submit }", "It is never live."),
    ("field ‸a { readOnly }", "It is read-only, so it never takes focus."),
    ("toggle t; field ‸a; if t { field b } else { field b }", "Return goes to `b`."),
    ("toggle t; if t { field a; field b } else { field ‸a }", "Return submits the form."),
    (
      "toggle t; field a { next: ‸b }; if t { field b } else { field b }",
      "It has 2 declarations, and its traits follow the one that is shown."
    ),
    (
      "repeat r { grow; toggle t; if t { field ‸a } }; field z",
      "Return moves on through the rows, or else adds a row while there is room, or else goes to `z`."
    ),
    ("field ‸a; use b: Missing", "- autocorrect on"),
    ("field ‸a; if nothing { field b }", "- autocorrect on"),
  ])
  func itSaysWhatReturnDoes(body: String, expected: String) throws {
    #expect(try returnKey(in: "form A { \(body) }") == expected)
  }

  /// Against the walks of every state.
  @Test func itNamesEachOutcomeAndNoOther() throws {
    let forms = (0..<120).map(RandomForm.init).filter { !compile($0.text).hasErrors }
    #expect(forms.count > 30)
    for form in forms { try compare(form.text, with: form) }
  }

  @Test func itDoesSoForRowsInDifferentStates() throws {
    let count = Effort.seeds(quick: 60, thorough: 200)
    let forms = (0..<count).map(StructuredForm.init).filter {
      $0.isSmall && !compile($0.writtenOut).hasErrors
    }
    #expect(forms.count > count * 3 / 20)
    for form in forms { try compare(form.writtenOut, with: form.facts) }
  }

  /// A walk does not say which declaration of a field is shown, so what is said of each is joined.
  private func compare(_ text: String, with form: RandomForm) throws {
    let steps = form.states.flatMap { Reference(form, in: $0).walk.dropFirst() }.map {
      $0.split(separator: " ").map { String($0.prefix { $0 != "[" }) }
    }
    for (path, own) in Dictionary(grouping: steps, by: { $0[0] }) {
      let name = path.replacingOccurrences(of: ".", with: "_")
      let said = try text.ranges(of: "field \(name) ").map {
        try returnKey(in: text.replacingCharacters(in: $0, with: "field ‸\(name) "))
      }.joined()
      let words = ["submit": "submits", "dismiss": "dismisses", "addRow": "adds a row"]
      for (action, word) in words {
        #expect(said.contains(word) == own.contains { $0[3] == action }, "\(name) in \(text)")
      }
      let moves = said.contains("goes to") || said.contains("moves on")
      #expect(moves == own.contains { $0[3] == "focus" }, "\(name) in \(text)")
    }
  }
}
