import FormDiagnostics
import SwiftReader
import Testing

struct ReaderTests {
  @Test(arguments: [
    "// }", "/* } /* } */ } */", #"_ = "}\"}""#, #"_ = "\(f("}", { ")" }))}""#,
    ##"_ = #"}"\(}"#"##, ##"_ = #"\#(f("}"))"#"##, ##"_ = #"""#"##, #"_ = "\\""#,
    "_ = \"\"\"\n } \" \"\" \\(a +\n b) \\\"\"\" \n\"\"\"", "_ = #\"\"\"\n \"\"\" } \n\"\"\"#",
    #"_ = /[})"]\/(a)/"#, "_ = #/ } \" /#", "_ = #/\n } \n/#", "_ = a / b; _ = (c / d)",
    "_ = all.reduce(1, /) / 2", "_ = f(/A.b, g(/C.d))", "let `}` = 1", #"_ = "\(a /* ) */)""#,
  ])
  func bracesInLiteralsAndCommentsDoNotCount(code: String) {
    let source = read("func first() {\n\(code)\n}\nfunc second() {}")
    #expect(source.members.map(\.name) == ["first", "second"])
    #expect(source.damage == nil)
    #expect(outline(code + "\nlast()").hasSuffix("last()"))
  }

  @Test(arguments: [
    ("a || b && !c == d + 1", "(a ||(b &&((!c) ==(d +1))))"),
    ("x = a ? .b : c ?? d", "x = if a {.b} if  {(c ??d)}"),
    ("try? await a?.b!.c(d)[0] as? E", "a.b.c(d)[0]"),
    ("A<B, [C]?>(d)\n(e)", "A(d); e"),
    ("a < b\n&& c > d", "((a <b) &&(c >d))"),
    ("let\u{A0}a\u{A0}=\u{A0}1\u{A0}; b", "a := 1; b"),
    ("a\n-b", "a; (-b)"),
    ("A(b) { c } d: { [weak self] (_ e: E, f) -> G in h }\n.i()", "A(b, {|c}, d: {e,f|h}).i()"),
    ("f { for a in b { c } }", "f({|maybe {c}})"),
    (
      "if let a, case .b(let c) = d { e } else if f { g } else { h }",
      "if a <- a, .b(c) ~ d {e} if f {g} if  {h}"
    ),
    ("if a.contains(where: { b }) { c }", "if a.contains(where: {|b}) {c}"),
    ("switch a { case .b?, .c where d: e\n@unknown default: break }", "switch a .b,.c:{e} :{}"),
    ("guard let a = b else { return }; return c", "guard a <- b {exit }; exit c"),
    ("do throws(E) { a } catch E.b { c }", "do {a}; maybe {c}"),
    ("let a = 1.5, b: [C] = [\\.d.e, #f(g)]", "a := 1.5; b := [_, #f(g)]"),
    ("open(url); `if`(0..<2)", "open(url); if((0 ..<2))"),
  ])
  func statementsGetTheirShape(code: String, shape: String) {
    #expect(outline(code) == shape)
  }

  @Test(arguments: [
    ("os(iOS)", true), ("os(macOS) || os(tvOS)", false), ("!os(macOS) && !os(watchOS)", true),
    ("canImport(UIKit)", true), ("canImport(AppKit)", false), ("DEBUG", false),
    ("!(os(iOS) && DEBUG)", true), ("targetEnvironment(macCatalyst)", false),
    ("swift(>=5.9)", true), ("compiler(<6)", false), ("os(visionOS) || os(iOS) // note", true),
  ])
  func directivesAreReadAsForAnIPhone(condition: String, holds: Bool) {
    let chain =
      "a\n#if \(condition)\n.b()\n#elseif false\n.c()\n#else\n#if true\n.d()\n#endif\n#endif\n.e()"
    #expect(outline(chain) == (holds ? "a.b().e()" : "a.d().e()"))
  }

  @Test func declarationsKeepWhatAViewNeeds() {
    let source = read(
      """
      @testable import struct Kit.Part
      @available(iOS 17, *) public struct Row<Key: Hashable>: SwiftUI.View, Sendable where Key: Codable {
        enum Stop: Int { case from = 1, to; indirect case via(Stop) }
        @FocusState<Stop?>.Binding
        private(set) var focus: Row.Stop?
        var count = 0 { didSet { save() } }
        var text: String { get { stored } nonmutating set { stored = newValue } }
        init?(_ title: String, @ViewBuilder then done: (() -> Void)? = nil) async throws {}
      }
      #Preview { Row("") }
      """)
    #expect(source.imports == ["Kit"])
    guard source.declarations.count == 1, case .type(let row) = source.declarations[0],
      case .type(let stop) = row.declarations.first
    else {
      Issue.record("the two types were not read")
      return
    }
    #expect((row.name, row.modifiers, row.inherited) == ("Row", ["public"], ["View", "Sendable"]))
    #expect(stop.declarations.count == 3)
    let members = row.declarations.compactMap {
      if case .member(let member) = $0 { member } else { nil }
    }
    #expect(members.map(\.name) == ["focus", "count", "text", "init"])
    #expect(members.map(\.isStored) == [true, true, false, false])
    #expect(members[0].attributes == ["FocusState.Binding"])
    #expect((members[0].type?.name, members[0].type?.isOptional) == ("Row.Stop", true))
    #expect(members[3].parameters.map(\.label) == [nil, "then"])
    #expect(members[3].parameters.map(\.type?.isFunction) == [false, true])
  }

  @Test(arguments: ["g(a, ", "g(a))", "_ = \"open", "[1, (2]"])
  func damageStaysInItsBlock(code: String) {
    let source = read("func first() {\n\(code)\n}\nfunc second() {}")
    #expect(source.members.map(\.name) == ["first", "second"])
    #expect(source.damage != nil)
  }

  @Test(arguments: [
    "{", "(", "[", "! ", "a ? ", "a = ", "if ", "\"\\(", "/*", "A<", "struct A {", "a.b",
  ])
  func anyNestingEnds(unit: String) {
    let source = read("func first() {}\nlet x = " + String(repeating: unit, count: 5_000))
    #expect(source.members.first?.name == "first")
  }
}
