import FormCompiler
import FormSyntax
import FormUtilities
import Foundation
import TestSupport
import Testing

func formatted(_ text: String) -> String? {
  Outline(bytes: Array(text.utf8), path: "").formatted
}

struct LayoutTests {
  @Test func theCanonicalStyle() {
    let messy = """


      # Header
      FORM A “Say "hi"” { input k=[.x,y,]; toggle t {}


        order: [a, // first
           b]
        Field a{TextContentType=.url;length = 1 ... 3,}   // trailing  \t
        if t==false&&(k==.x){field b {
          // why
          secure}}
        else
        { section{} }

      }
      form B { /* one */ field \(String(repeating: "x", count: 80)) { required, multiline } }
      // End
      """
    #expect(
      formatted(messy) == """
        # Header
        form A "Say \\"hi\\"" {
          input k: [x, y]
          toggle t

          order: [
            a,  // first
            b
          ]
          field a { content: URL, length: 1...3 }  // trailing
          if !t && (k == x) {
            field b {
              // why
              secure
            }
          } else {
            section {
            }
          }
        }

        form B {  /* one */
          field \(String(repeating: "x", count: 80)) {
            required
            multiline
          }
        }

        // End

        """)
  }

  @Test func aSyntaxErrorStopsIt() {
    #expect(formatted("form A { field a { content name } }") == nil)
    #expect(
      formatted("form A { field a { contnt = name } }")
        == "form A {\n  field a { contnt: name }\n}\n")
  }

  @Test(arguments: Project.specs + ["Templates/Starter/Starter.form"])
  func specsAreFormatted(path: String) throws {
    #expect(try formatted(Project.read(path)) == Project.read(path))
  }

  /// Comments and line ends are sprinkled between the tokens of random forms, wherever they parse.
  @Test func formattingKeepsMeaningAndComments() throws {
    var checked = 0
    for seed in 0..<500 {
      var random = SeededRandom(seed: seed)
      var count = 0
      func comment() -> String {
        count += 1
        return random.pick([
          "// c\(count)c\n", "/// c\(count)c\n", "\n/// c\(count)c\n", "# c\(count)c\r\n",
          "/* c\(count)c */", "/* c\(count)c\n*/", "\n\n// c\(count)c\n\n",
        ])
      }
      let form = RandomForm(seed: seed).text
      let text = form.components(separatedBy: " ").reduce("") { text, piece in
        let mayBreak =
          ["&&", "||", "{", ","].contains(where: text.hasSuffix)
          || ["{", "}", "&&"].contains(where: piece.hasPrefix)
        return text
          + (mayBreak && random.chance(25)
            ? " " + comment() + (random.chance(30) ? comment() : "") : " ") + piece
      }
      let once = try #require(formatted(text), "\(text)")
      try #require(formatted(once) == once, "\(text)")
      try #require((0..<count).allSatisfy { once.contains(" c\($0 + 1)c") }, "\(text)")
      try #require(compile(once).rules == compile(text).rules, "\(text)")
      guard !compile(text).hasErrors else { continue }
      try #require(try compile(once).json == compile(text).json, "\(text)")
      checked += 1
    }
    #expect(checked > 100)
  }
}
