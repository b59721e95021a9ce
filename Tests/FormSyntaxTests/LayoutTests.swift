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
  @Test func aPatternStaysAsItIsWritten() {
    #expect(
      formatted(#"form A{field a{Pattern=/# [//]\d{2,}/;LIMIT:9}// why"# + "\n}")
        == "form A {\n" + #"  field a { pattern: /# [//]\d{2,}/, limit: 9 }  // why"# + "\n}\n")
  }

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

  @Test func groupsStayWhereTheyStand() {
    let messy = """
      form A { SLOT top // banner
        section s"S"{ReadOnly=home.isFirm==false
          USE home:G{isFar=true;Enabled=.true} }
        use work : /* same */ G { // why
          isFar }
        use bare:H{}
        order: [work,home.street] }
      /// An address.
      Group G{input isFar;toggle isFirm;field street{Required=isFar}}
      form B { field b } group H { slot s }
      """
    #expect(
      formatted(messy) == """
        form A {
          slot top  // banner
          section s "S" {
            readOnly: !home.isFirm
            use home: G { isFar: true, enabled: true }
          }
          use work: G {  /* same */
            // why
            isFar
          }
          use bare: H
          order: [work, home.street]
        }

        /// An address.
        group G {
          input isFar
          toggle isFirm
          field street { required: isFar }
        }

        form B {
          field b
        }

        group H {
          slot s
        }

        """)
  }

  @Test(arguments: Project.cases)
  func casesKeepTheirMeaning(path: String) throws {
    let text = try Project.read(path)
    let once = try #require(formatted(text))
    #expect(formatted(once) == once)
    #expect(compile(once).rules == compile(text).rules)
    if !compile(text).hasErrors { #expect(try compile(once).json == compile(text).json) }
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
  @Test(arguments: [false, true])
  func formattingKeepsMeaningAndComments(isStructured: Bool) throws {
    var checked = 0
    let hundreds = Effort.seeds(quick: 1, thorough: isStructured ? 3 : 5)
    for seed in 0..<hundreds * 100 {
      var random = SeededRandom(seed: seed)
      var count = 0
      func comment() -> String {
        count += 1
        return random.pick([
          "// c\(count)c\n", "/// c\(count)c\n", "\n/// c\(count)c\n", "# c\(count)c\r\n",
          "/* c\(count)c */", "/* c\(count)c\n*/", "\n\n// c\(count)c\n\n",
        ])
      }
      let form = isStructured ? StructuredForm(seed: seed).text : RandomForm(seed: seed).text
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
      let (before, after) = (compile(text), compile(once))
      try #require(after.rules == before.rules, "\(text)")
      guard !before.hasErrors else { continue }
      try #require(try after.json == before.json, "\(text)")
      checked += 1
    }
    #expect(checked > (Effort.isThorough ? 100 : 20))
  }
}
