import TestSupport
import Testing

/// Using up the real reserve of steps takes a debug build many seconds.
struct StepLimitTests {
  /// Pairs drawn at random, which no order of the variables keeps together.
  @Test func aDiagramBombGetsOneMessage() {
    var random = SeededRandom(seed: 1)
    let inputs = (0..<200).map { "input a\($0)\n" }.joined()
    let pairs = (0..<600).map { "a\($0 / 3) && a\(random.below(200))" }
    let spec = compile("form A { \(inputs) if \(pairs.joined(separator: " || ")) { field y } }")
    #expect(spec.rules == ["limit"])
  }
}
