import FormChecker
import FormCompiler
import FormDiagnostics
import FormSyntax
import TestSupport
import Testing

/// Checking in batches and on all cores must report what one pass with one log would.
struct PipelineTests {
  private static let bodies = [
    "field a; field b", "field a { secure }", "field a { nxt: b }", "field a { keyboard URL }",
    "input k; field a; field a", "toggle t; field a { submit: next }; if t { field b }",
  ]

  /// The padding spreads the forms over several batches. The weights are those of `bodies`, and
  /// fill the log with warnings, with the checker's errors, with the parser's, and with none.
  @Test(arguments: [
    [1, 9, 0, 0, 0, 0], [1, 1, 3, 0, 3, 3], [1, 1, 2, 2, 2, 2], [1, 0, 0, 9, 0, 0],
    [60, 1, 1, 1, 1, 1],
  ])
  func aLargeFileReportsAsInOnePass(weights: [Int]) {
    var random = SeededRandom(seed: 1)
    let pool = zip(Self.bodies, weights).flatMap { Array(repeating: $0, count: $1) }
    let padding = String(repeating: " ", count: 1500)
    let text = (0..<500).map { "form F\($0 % 490) { \(random.pick(pool)) }\(padding)\n" }.joined()

    let (source, log) = (SourceText(text), FindingLog())
    var parser = Parser(source, log: log)
    var checker = FileChecker(source, log: log, reserveSteps: Limits.reserveSteps, annotations: nil)
    while let tree = parser.nextForm() { _ = checker.check(tree) }

    let spec = compile(text)
    #expect(spec.diagnostics.map(\.message) == log.sorted.map(\.message))
    #expect(spec.diagnostics.map(\.location.span) == log.sorted.map(\.span))
    #expect(spec.omittedCount == log.errorCount + log.warningCount - log.findings.count)
  }
}
