import FormDiagnostics
import FormModel
import FormSyntax

/// One spec, read and checked. The library's `Compilation` is a view of this.
package struct CheckedSpec: Sendable {
  package let path: String
  package let source: SourceText
  /// Empty if the spec has an error, or if they were not to be kept.
  package private(set) var models: [Model.Form] = []
  /// In source order.
  package private(set) var findings: [LocatedFinding] = []
  /// How many more problems there are than ``findings`` holds.
  package private(set) var omittedCount: Int = 0
  /// Whether the tree holds all of the text.
  package let isParsed: Bool
  /// The names of its forms and groups, also where the spec has errors.
  let names: [TopLevelName]

  /// With annotations, `observe` sees each form's tree and model, also where the spec has errors.
  package init(
    bytes: [UInt8], path: String, keepsForms: Bool, annotations: Annotations? = nil,
    observe: (Declaration, Model.Form) -> Void = { _, _ in }
  ) {
    let result = Pipeline(
      bytes: bytes, keepsForms: keepsForms, annotations: annotations, observe: observe)
    let log: FindingLog = result.log
    self.path = path
    (source, names, isParsed) = (result.source, result.names, result.isParsed)
    if log.errorCount == 0 { models = result.forms }

    guard !log.findings.isEmpty else { return }
    let file = SourceFile(source, path: path)
    findings = log.sorted.map { LocatedFinding($0, in: file) }
    omittedCount = log.errorCount + log.warningCount - findings.count
  }

  package var hasErrors: Bool {
    findings.contains { !$0.rule.isWarning }
  }

  package var formNames: [Word] {
    names.filter { $0.keyword == .form }.map(\.word)
  }

  package var report: FileFindings {
    FileFindings(path: path, findings: findings, omittedCount: omittedCount)
  }

  /// Reports a problem that only shows beside other specs.
  mutating func add(_ error: LocatedFinding) {
    models = []
    let offset: Int = error.location.span.start
    if hasErrors, findings.count >= FindingLog.capacity {
      omittedCount += 1
    } else {
      findings.insert(error, at: findings.count { $0.location.span.start <= offset })
    }
  }
}
