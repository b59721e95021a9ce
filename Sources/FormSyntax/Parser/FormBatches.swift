import FormDiagnostics
import FormUtilities

/// A file's forms, parsed once and handed on in batches, so that only two batches' trees are in memory.
///
/// A group may stand anywhere in its file, so the first group or `use` makes its batch the last. The
/// parser reports to no shared log, so it can run any distance ahead of the checker.
package enum FormBatches {
  /// A form, with the errors in it and in the text before it.
  package struct Entry: Sendable {
    /// Nil in a file's last entry, which holds the errors after the last whole form.
    package let tree: FormTree?
    package let errors: [Finding]
  }

  /// A hundred or so usual forms: enough to keep all cores busy, and their trees still fit in a cache.
  private static let bytesPerBatch: Int = 64 << 10

  package static func of(_ source: SourceText) -> some Sequence<[Entry]> {
    var parser = Parser(source, log: FindingLog())
    return ReadAhead { batch(from: &parser) }
  }

  private static func batch(from parser: inout Parser) -> (element: [Entry], isLast: Bool) {
    var end: Int = parser.token.span.start + bytesPerBatch
    var batch: [Entry] = []
    while parser.token.span.start < end {
      let earlier: Int = parser.log.findings.count
      let tree: FormTree? = parser.nextForm()
      batch.append(Entry(tree: tree, errors: Array(parser.log.findings[earlier...])))
      guard let tree else { return (batch, isLast: true) }
      if tree.involvesGroups { end = .max }
    }
    return (batch, isLast: false)
  }
}
