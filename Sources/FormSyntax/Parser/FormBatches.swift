import FormDiagnostics

/// A file's forms, parsed once and handed on in batches, so that only a few batches' trees are in memory.
///
/// A group may stand anywhere in its file, so the first group or `use` makes its batch the last. The
/// parser reports to no shared log, so it can run any distance ahead of the checker.
package struct FormBatches: Sequence, IteratorProtocol {
  /// A form, with the errors in it and in the text before it.
  package struct Entry: Sendable {
    /// Nil in a file's last entry, which holds the errors after the last whole form.
    package let tree: FormTree?
    package let errors: [Finding]
  }

  /// A hundred or so usual forms: enough to keep all cores busy, and quick to parse while they wait.
  private static let mostBytes: Int = 64 << 10

  /// Starts small and doubles, since no other core has work until the first batch is parsed.
  private var bytesPerBatch: Int = 8 << 10
  private var parser: Parser
  private var isFinished: Bool = false

  package init(_ source: SourceText) {
    parser = Parser(source, log: FindingLog())
  }

  package mutating func next() -> [Entry]? {
    guard !isFinished else { return nil }
    var end: Int = parser.token.span.start + bytesPerBatch
    bytesPerBatch = Swift.min(2 * bytesPerBatch, Self.mostBytes)
    var batch: [Entry] = []
    while !isFinished, parser.token.span.start < end {
      let earlier: Int = parser.log.findings.count
      let tree: FormTree? = parser.nextForm()
      batch.append(Entry(tree: tree, errors: Array(parser.log.findings[earlier...])))
      isFinished = tree == nil
      if tree?.involvesGroups == true { end = .max }
    }
    return batch
  }
}
