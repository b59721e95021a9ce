import FormAudit
import FormDiagnostics
import TestSupport
import Testing

/// A quick, seeded relative of Tests/Fuzz.
@MainActor
struct SwiftMutationTests {
  @Test func damagedViewsGetAnAnswer() throws {
    let views = AuditCatalogue.descriptions.map { Array($0.explanation.broken.utf8) }
    let scraps = [
      "{", "}", "(", ")", "[", "\"", "\"\"\"", "#\"", "\\(", "/*", "/", "`", "\n#if a\n",
      "\n#else\n", "<", ".",
      ",", ":", "?", "$", "@", "é", " if ", " switch a { case ", " in ", " init(", " self ",
      " body ",
    ]
    var foundCount = 0
    let count = Effort.seeds(quick: 400, thorough: 1000)
    for seed in 0..<count {
      var random = SeededRandom(seed: seed)
      var bytes = random.pick(views)
      for _ in 0...random.below(3) {
        let start = random.below(bytes.count + 1)
        let donor = random.pick(views)
        let pieces = [
          [], Array(random.pick(scraps).utf8),
          Array(donor.dropFirst(random.below(donor.count)).prefix(40)),
        ]
        bytes.replaceSubrange(
          start..<min(bytes.count, start + random.pick([0, 1, 8])), with: random.pick(pieces))
      }
      let text = String(decoding: bytes, as: UTF8.self)
      let findings = App(text).findings
      for location in findings.flatMap({ [$0.location] + $0.notes.map(\.location) }) {
        try #require(!location.source[location.span].isEmpty, "\(text)")
      }
      try #require(App(text).findings.map(\.message) == findings.map(\.message), "\(text)")
      if !findings.isEmpty { foundCount += 1 }
    }
    #expect((count / 5..<count * 9 / 10).contains(foundCount))
  }
}
