import FormDiagnostics
import FormModel
import FormSyntax

/// One spec, read and checked. The library's `Compilation` is a view of this.
package struct CheckedSpec: Sendable {
  package let path: String
  package let source: SourceText
  /// Empty if the spec has an error, or if they were not to be kept.
  package private(set) var models: [Form]
  /// The groups that it declares, each as a form of its own. Empty where ``models`` is.
  package private(set) var groups: [Form]
  /// The files that it imports, at any remove. Their own lists are empty.
  package private(set) var imported: [CheckedSpec] = []
  /// In source order.
  package private(set) var findings: [LocatedFinding]
  /// How many more problems there are than ``findings`` holds.
  package private(set) var omittedCount: Int
  /// The names of its forms and groups, also where the spec has errors.
  let names: [TopLevelName]
  private let identityOfPath: @Sendable (String) -> String

  /// Checks one spec, with what it imports.
  package init(bytes: [UInt8], path: String, reader: SpecReader = .withoutFiles) {
    self = ParsedSpecs([(path, bytes)], reader: reader).check(0, keepsForms: true)
  }

  init(
    _ file: SourceMap.File, identity: @escaping @Sendable (String) -> String, tree: FileTree,
    forms: [Form], groups: [Form],
    findings: [LocatedFinding],
    omittedCount: Int
  ) {
    (path, source) = file
    names = tree.forms.compactMap(TopLevelName.init)
    identityOfPath = identity
    self.models = forms
    // Forms of other runs may use the groups of a file that has nothing else, and may be `codable`.
    self.groups = groups.map { group in
      var group: Form = group
      group.isCodable = !tree.forms.contains { !$0.isGroup }
      return group
    }
    self.findings = findings
    self.omittedCount = omittedCount
  }

  /// The same for all paths that lead to its file. It asks the disk, and only imports need it.
  package var identity: String { identityOfPath(path) }

  package var hasErrors: Bool {
    findings.contains { !$0.rule.isWarning }
  }

  package var formNames: [Word] {
    names.filter { $0.keyword == .form }.map(\.word)
  }

  package var report: FileFindings {
    FileFindings(path: path, findings: findings, omittedCount: omittedCount)
  }

  func importing(_ specs: [CheckedSpec]) -> CheckedSpec {
    var spec: CheckedSpec = self
    spec.imported = specs
    return spec
  }

  /// Reports a problem that only shows beside other specs.
  mutating func add(_ error: LocatedFinding) {
    (models, groups) = ([], [])
    let offset: Int = error.location.span.start
    if hasErrors, findings.count >= FindingLog.capacity {
      omittedCount += 1
    } else {
      findings.insert(error, at: findings.count { $0.location.span.start <= offset })
    }
  }
}
