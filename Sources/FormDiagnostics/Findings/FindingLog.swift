/// The findings of one file. Past the cap they are counted, but neither built nor kept.
package final class FindingLog {
  /// How much a log held at some moment.
  package struct Mark {
    fileprivate let errorCount: Int
    fileprivate let warningCount: Int
    fileprivate let keptCount: Int
  }

  /// Errors and warnings are counted separately, so that warnings never crowd out an error.
  package static let capacity: Int = 200

  package private(set) var errorCount: Int = 0
  package private(set) var warningCount: Int = 0
  private var findings: [Finding] = []

  package init() {}

  /// In source order; findings at one place stay in the order of their reporting.
  package var sorted: [Finding] {
    findings.sorted { $0.span.start < $1.span.start }
  }

  package var mark: Mark {
    Mark(errorCount: errorCount, warningCount: warningCount, keptCount: findings.count)
  }

  /// Forgets all that was reported since the mark.
  package func rollBack(to mark: Mark) {
    (errorCount, warningCount) = (mark.errorCount, mark.warningCount)
    findings.removeLast(findings.count - mark.keptCount)
  }

  package var keepsErrors: Bool {
    errorCount < Self.capacity
  }

  package func report(_ finding: Finding) {
    report(finding.rule) { finding }
  }

  /// For a finding that is costly to word, such as one with "did you mean".
  package func report(_ rule: RuleName, _ build: () -> Finding) {
    if rule.isWarning { warningCount += 1 } else { errorCount += 1 }
    if (rule.isWarning ? warningCount : errorCount) <= Self.capacity {
      findings.append(build())
    }
  }
}
