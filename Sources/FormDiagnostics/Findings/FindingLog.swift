/// The findings of one file. Past its capacity they are counted, but neither built nor kept.
package final class FindingLog {
  /// How much a log held at some moment.
  package struct Mark: Sendable {
    fileprivate let errorCount: Int
    fileprivate let warningCount: Int
    fileprivate let keptCount: Int
  }

  /// Findings that were gathered apart from a log, as on another thread, to be appended to it.
  package struct Additions: Sendable {
    fileprivate let errorCount: Int
    fileprivate let warningCount: Int
    fileprivate let findings: [Finding]
  }

  /// More than anyone reads, and few enough to word quickly. It holds for errors and for warnings
  /// separately, so that warnings never crowd out an error.
  package static let capacity: Int = 200

  package private(set) var errorCount: Int = 0
  package private(set) var warningCount: Int = 0
  /// In the order of their reporting.
  package private(set) var findings: [Finding] = []

  /// Added to each finding while it is set.
  package var commonNote: Finding.Note?
  private let room: (errors: Int, warnings: Int)

  package init(errors: Int = capacity, warnings: Int = capacity) {
    room = (errors, warnings)
  }

  /// In source order; findings at one place stay in the order of their reporting.
  package var sorted: [Finding] {
    findings.sorted { $0.span.start < $1.span.start }
  }

  package var hasRoomForErrors: Bool {
    errorCount < room.errors
  }

  package func report(_ finding: Finding) {
    report(finding.rule) { finding }
  }

  /// For a finding that is costly to word, such as one with "did you mean".
  package func report(_ rule: RuleName, _ build: () -> Finding) {
    if rule.isWarning { warningCount += 1 } else { errorCount += 1 }
    if rule.isWarning ? warningCount <= room.warnings : errorCount <= room.errors {
      var finding: Finding = build()
      if let commonNote { finding.notes.append(commonNote) }
      findings.append(finding)
    }
  }

  package var mark: Mark {
    Mark(errorCount: errorCount, warningCount: warningCount, keptCount: findings.count)
  }

  /// Forgets all that was reported since the mark.
  package func rollBack(to mark: Mark) {
    (errorCount, warningCount) = (mark.errorCount, mark.warningCount)
    findings.removeLast(findings.count - mark.keptCount)
  }

  /// What `work` reports to a new log that has only as much room as was left at the mark.
  package static func additions(after mark: Mark, by work: (FindingLog) -> Void) -> Additions {
    let log = FindingLog()
    (log.errorCount, log.warningCount) = (mark.errorCount, mark.warningCount)
    work(log)
    return Additions(
      errorCount: log.errorCount - mark.errorCount,
      warningCount: log.warningCount - mark.warningCount, findings: log.findings)
  }

  /// False, and nothing is added, if there is no room any more for all the findings that were built.
  package func append(_ additions: Additions) -> Bool {
    let warnings: Int = additions.findings.count(where: \.rule.isWarning)
    let errors: Int = additions.findings.count - warnings
    guard errors <= max(0, room.errors - errorCount),
      warnings <= max(0, room.warnings - warningCount)
    else { return false }
    errorCount += additions.errorCount
    warningCount += additions.warningCount
    findings += additions.findings
    return true
  }
}
