import FormDiagnostics
import FormUtilities

/// An app after the fixes of its faults. It writes nothing.
package struct SwiftRepair {
  package struct Change {
    package let old: AppFile
    package private(set) var new: AppFile
    /// Each with the offset in ``new`` of what it has mended.
    private var applied: [(offset: Int, title: String)] = []

    fileprivate init(_ file: AppFile) { (old, new) = (file, file) }

    /// Each with its line in ``new``, from the top down.
    package var fixes: [(line: Int, title: String)] {
      let file = SourceFile(new.source, path: new.path)
      return applied.sorted { $0.offset < $1.offset }.map {
        (file.locate(Span(at: $0.offset)).line, $0.title)
      }
    }

    fileprivate mutating func apply(_ chosen: [(element: Fault, fix: Fix)]) {
      let edits: [Edit] = chosen.flatMap(\.fix.edits).sorted { $0.span.start < $1.span.start }
      new = AppFile(new.source.applying(edits), path: new.path)
      applied += chosen.map { ($0.element.place.span.start, $0.fix.title) }
      // How far the first so many edits move what follows them.
      let shifts: [Int] = edits.reduce(into: [0]) { shifts, edit in
        let growth: Int = edit.replacement.utf8.count - (edit.span.end - edit.span.start)
        shifts.append(shifts[shifts.count - 1] + growth)
      }
      for index in applied.indices {
        let offset: Int = applied[index].offset
        applied[index].offset += shifts[edits.partitioningIndex { $0.span.end > offset }]
      }
    }
  }

  /// Each fix removes its own cause. The bound is for one that would not.
  private static let mostRounds: Int = 12

  /// By path.
  package let changes: [Change]
  /// The audit of the app with those changes.
  package let result: Audit

  /// A fix may wait for another or bring a fault to light, so this goes round until nothing is left.
  /// `select` gives the faults that are to be fixed.
  package init(_ audit: Audit, includesGuesses: Bool, select: (Audit) -> [Fault]) {
    var changed: [String: Change] = [:]
    var current: Audit = audit
    // A file that cannot be fixed cleanly stays as it was.
    var spared: Set<String> = []
    for round in 1...Self.mostRounds {
      let byFile: [AppFile: [Fault]] = Dictionary(grouping: select(current), by: \.place.file)
      var isSettled: Bool = true
      for (file, faults) in byFile where file.damage == nil && !spared.contains(file.path) {
        let chosen: [(element: Fault, fix: Fix)] = faults.withDisjointFixes { fault in
          fault.fix().flatMap { includesGuesses || $0.isCertain ? $0 : nil }
        }
        guard !chosen.isEmpty else { continue }
        var change: Change = changed[file.path] ?? Change(file)
        change.apply(chosen)
        let isClean: Bool = round < Self.mostRounds && change.new.damage == nil
        changed[file.path] = isClean ? change : nil
        if !isClean { spared.insert(file.path) }
        isSettled = false
      }
      if isSettled { break }
      current = audit.replacing(changed.mapValues(\.new))
    }
    (changes, result) = (changed.values.sorted { $0.old.path < $1.old.path }, current)
  }

  /// The audit of the app if only some of the changes are made.
  package func result(undoing undone: [Change]) -> Audit {
    undone.isEmpty
      ? result
      : result.replacing(Dictionary(uniqueKeysWithValues: undone.map { ($0.old.path, $0.old) }))
  }
}
