import TestSupport
import Testing

/// What people write from habit in Swift must get help that leads somewhere.
struct HelpTests {
  /// Each row is a form's body with `▸` at its one problem, and a part of the help.
  @Test(arguments: [
    ("field a; field b { enabled: ▸a.isEmpty }", "work this out in the app"),
    ("field a; field b { enabled: !▸a.isEmpty }", "work this out in the app"),
    ("field a; field b { enabled: a.count ▸> 3 }", "work this out in the app"),
    ("input t; field a; field b { enabled: ▸a.isEmpty && t }", "work this out in the app"),
    ("field a { enabled: isValid▸() }", "work this out in the app"),
    ("field a; if ▸a.isEmpty { field b }", "work this out in the app"),
    ("field a; if a != ▸\"\" { field b }", "work this out in the app"),
    ("field a; if (age ▸>= 18) { field b }", "work this out in the app"),
    ("field a; if age ▸< 18 { field b }", "work this out in the app"),
    ("input k: [x, y]; if k == ▸Kind.x { field a }", "without its type"),
    ("field a { next: ▸Field.b }; field b", "without dots"),
    ("order: ▸Field.a; field a", "without dots"),
    ("repeat r { rows: 2...▸maxChoices, field a }", "a bound is a number"),
    ("repeat r { rows: ...▸maxChoices, field a }", "a bound is a number"),
    ("repeat r { rows: least▸...5, field a }", "a bound is a number"),
    ("field a { length: 2...▸Limits.name }", "a bound is a number"),
    ("field a { length: 8... ▸required }", "put a ','"),
    ("field a { length: 8... ▸prompt: \"A\" }", "commas"),
    ("field a { length: limit ▸- 1 }", "never worked out"),
    ("input x; field a { content: x ▸? name : nickname }", "in its 'else'"),
    ("input k: [x, y]; field a { keyboard: k == x ▸? .URL : .default }", "in its 'else'"),
    ("input x; field a { prompt: x ▸? \"A\" : \"B\" }", "in its 'else'"),
    ("field a { prompt: Why▸? }", "in quotes"),
    ("input kind: AppEnum; if kind == ▸email { field a }", "'input kind: [email, phone]'"),
    ("input isOn: Boolean; if ▸isOn { field a }", "'input isOn' for a Bool"),
    ("field a { ▸autocorrectionDisabled }", "autocorrect: false"),
    ("defaults { ▸disableAutocorrection: true }; field a", "autocorrect: false"),
    ("field a { ▸isSecureTextEntry }", "as in: secure"),
    ("field a { ▸returnKeyType: go }", "submit: go"),
    ("field a { ▸isHidden }", "inside an 'if'"),
    ("toolbar: none; field a { ▸keyboard: numberPad }", "'allow: noWayOn'"),
  ])
  func leadsToTheCure(body: String, cure: String) throws {
    let text = "form A { \(body) }"
    let diagnostics = compile(text.filter { $0 != "▸" }).diagnostics
    #expect(diagnostics.map(\.location.column) == [text.prefix { $0 != "▸" }.count + 1])
    let help = try #require(diagnostics.first?.help)
    #expect(help.contains(cure))
  }
}
