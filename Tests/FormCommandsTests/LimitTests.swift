import FormUtilities
import Foundation
import TestSupport
import Testing

struct LimitTests {
  private func repeated(_ text: String, _ count: Int) -> String {
    String(repeating: text, count: count)
  }

  @Test func nestingEndsAtSixtyFourLevels() {
    func blocks(_ depth: Int) -> String {
      "form A { input a\n\(repeated("if a {", depth)) field x { required } \(repeated("}", depth)) }"
    }
    func condition(_ open: String, _ close: String, _ depth: Int) -> String {
      "form A { input a; if \(repeated(open, depth))a\(repeated(close, depth)) { field x } }"
    }
    for (depth, rules) in [(64, []), (65, ["limit"]), (100_000, ["limit"])] {
      #expect(compile(blocks(depth)).rules == rules)
      #expect(compile(condition("(", ")", depth)).rules == rules)
      #expect(compile(condition("!", "", depth)).rules == rules)
    }
    #expect(compile("form A { \(repeated("field a {", 100_000))").rules.last == "limit")
  }

  @Test func fieldsEndAtTenThousand() {
    let fields = (0..<10_000).map { "field f\($0)\n" }.joined()
    #expect(compile("form A { \(fields) }").rules == [])
    #expect(compile("form A { \(fields) field more }").rules == ["limit"])
  }

  @Test func commentsEndAtAMillion() {
    #expect(compile(repeated("#\n", 1_000_001) + "form A { field a }").rules == ["limit"])
  }

  /// The forms of a file are checked on all cores, which must never show.
  @Test func aLargeFileGivesTheSameAnswers() throws {
    func forms(_ numbers: Range<Int>) -> String {
      numbers.map { "/// \($0) \(repeated(".", 200))\nform F\($0) {\n  field a\n}\n" }.joined()
    }
    let model = compile(forms(0..<600)).forms
    let found = model.map { $0.name + $0.documentation[0].prefix { $0 != " " } }
    let expected = (0..<600).map { "F\($0)\($0)" }
    #expect(found == expected)
    #expect(compile(forms(0..<1) + "/*\n" + forms(1..<600) + "*/").forms.count == 1)
    #expect(compile(forms(0..<600) + forms(0..<1)).diagnostics.map(\.location.line) == [2402])
    let output = try Sandbox(["A.form": forms(599..<600), "B.form": forms(0..<600)]).formc(
      "gen", "--json")
    #expect(output.error.hasPrefix("B.form:2398:6: error:"))
  }

  @Test func anEndlessFileIsCutOff() throws {
    let output = try Sandbox().shell("yes | formc check -; true")
    #expect(output.error.hasPrefix("<stdin>:1:1: error: the file is larger than 64 MiB [limit]"))
  }

  @Test func numbersKeepEighteenDecimalPlaces() {
    func spec(_ places: Int) -> String {
      "form A { field a { value: decimal, range: 0.\(repeated("1", places))... } }"
    }
    #expect(
      compile(spec(18)).forms.first?.fields[0].range?.minimum?.description == "0."
        + repeated("1", 18))
    #expect(compile(spec(19)).rules == ["limit"])
  }

  @Test func aLinkedSpecIsFoundBesideItsTarget() throws {
    #expect(
      try Sandbox(["a.txt": "form A { }", "c.form": "form C { field c }"]).shell(
        "ln -s a.txt b.form; formc check"
      ).status == 1)
  }

  @Test func messagesAreCappedInNumberAndWidth() throws {
    let line = (0..<300).map {
      "field f\($0) \"\(repeated("\u{1B}é", 100))\" { \(repeated("x", 500)) }"
    }.joined(separator: ";")
    let output = try Sandbox().formc("check", "-", input: "form A { \(line) }")
    #expect(output.error.lines.count { $0.contains(": error: ") } == 200)
    #expect(output.error.hasSuffix("100 more problems not shown\n"))
    #expect(output.error.lines.allSatisfy { $0.count < 700 } && !output.error.contains("\u{1B}"))
  }

  @Test func linkLoopsAndBrokenLinksEndInAMessage() throws {
    let sandbox = try Sandbox(["Specs/a/A.form": "form A { field a }"])
    #expect(
      try sandbox.shell("ln -s .. Specs/a/up && formc gen --swift -o Out && ls Out").out
        == "A.form.swift\n")
    let output = try sandbox.shell("ln -s Self.form Specs/Self.form; formc check")
    #expect(
      output.status == 2 && output.error.contains("cannot read 'Specs/Self.form': too many levels"))
    #expect(
      try sandbox.formc("gen", "--swift", "Specs/a/A.form", "-o", "Specs/a/A.form/Out").error
        .contains("cannot create the folder"))
  }

  /// On macOS that is all that a worker thread has.
  @Test(arguments: ["check", "gen --views --json --runtime -o Out"])
  func theDeepestBlocksFitHalfAMegabyteOfStack(command: String) throws {
    let body = (0..<64).map { "toggle t\($0); if t\($0) { field f\($0) { required }\n" }.joined()
    let sandbox = try Sandbox([
      "A.form": "form A { \(body)" + String(repeating: "}", count: 65),
      "B.form": "form B { field a }",
    ])
    let output = try sandbox.run(["sh", "-c", "ulimit -s 512; formc \(command) A.form B.form"])
    #expect(output.status == 0, "\(output.error)")
  }
}
