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
    ("field ‸a; if nothing { field b }", "- autocorrect on"),
  ])
  func itSaysWhatReturnDoes(body: String, expected: String) throws {
    #expect(try returnKey(in: "form A { \(body) }") == expected)
  }

  /// Against the walks of every state.
  @Test func itNamesEachOutcomeAndNoOther() throws {
    let forms = (0..<120).map(RandomForm.init).filter { !compile($0.text).hasErrors }
    #expect(forms.count > 30)
    for form in forms {
      let steps = form.states.flatMap { Reference(form, in: $0).walk.dropFirst() }.map {
        $0.split(separator: " ").map { String($0.prefix { $0 != "[" }) }
      }
      for (name, own) in Dictionary(grouping: steps, by: { $0[0] }) {
        let said = try returnKey(
          in: form.text.replacingOccurrences(of: "field \(name) ", with: "field ‸\(name) "))
        let words = ["submit": "submits", "dismiss": "dismisses", "addRow": "adds a row"]
        for (action, word) in words {
          #expect(
            said.contains(word) == own.contains { $0[3] == action }, "\(name) in \(form.text)")
        }
        let moves = said.contains("goes to") || said.contains("moves on")
        #expect(moves == own.contains { $0[3] == "focus" }, "\(name) in \(form.text)")
      }
    }
  }
}
