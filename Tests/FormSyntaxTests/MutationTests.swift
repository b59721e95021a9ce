import FormCompiler
import FormSyntax
import FormUtilities
import TestSupport
import Testing

/// A quick, seeded relative of Tests/Fuzz.
struct MutationTests {
  @Test func damagedSpecsGetAnAnswer() throws {
    let specs = try (Project.specs + Project.cases + ["Tests/Fixtures/Rules.form"]).map {
      Array(try Project.read($0).utf8)
    }
    let scraps = [
      "{", "}", "\"", "“", "/*", "*/", "///", "\n", "\r", "(", "!", "[", ",", ":", ".", "...", "\\",
      "é", "-1", "<", ".count", " rule ", " if ", " else ", "\u{0}",
    ]
    var (parsedCount, validCount) = (0, 0)
    let count = Effort.seeds(quick: 400, thorough: 2000)
    for seed in 0..<count {
      var random = SeededRandom(seed: seed)
      var bytes = random.pick(specs)
      for _ in 0...random.below(3) {
        let start = random.below(bytes.count + 1)
        let donor = random.pick(specs)
        let pieces = [
          [], Array(random.pick(scraps).utf8),
          Array(donor.dropFirst(random.below(donor.count)).prefix(30)),
        ]
        bytes.replaceSubrange(
          start..<min(bytes.count, start + random.pick([0, 1, 8])), with: random.pick(pieces))
      }
      let text = String(decoding: bytes, as: UTF8.self)
      let spec = Compilation(bytes: bytes, path: "")
      try #require(spec.hasErrors == (spec.forms + spec.checked.groups).isEmpty, "\(text)")
      try #require(spec.diagnostics.allSatisfy { $0.help?.isEmpty == false }, "\(text)")
      try #require(
        Repair(spec.checked).result.findings.allSatisfy { $0.fix?.isCertain != true }, "\(text)")
      guard let once = Outline(bytes: bytes, path: "").formatted else { continue }
      parsedCount += 1
      try #require(formatted(once) == once, "\(text)")
      let again = compile(once)
      try #require(again.rules.sorted() == spec.rules.sorted(), "\(text)")
      guard !spec.hasErrors else { continue }
      validCount += 1
      try #require(try again.json == spec.json, "\(text)")
    }
    #expect(parsedCount > count / 10)
    #expect(validCount > count / 20)
  }
}
