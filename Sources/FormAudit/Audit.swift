import FormChecker
import FormDiagnostics

/// The faults in an app's forms. It does no input or output.
///
/// ```text
/// parse each file → index the app → observe each form → run the rules → place the findings
/// ```
package struct Audit {
  /// Only for files that have any, in the order of the files.
  package let findings: [FileFindings]
  package let formCount: Int
  /// How many of the forms have something that could not be read.
  package let partialCount: Int
  /// The specs that a view uses, and that cannot be compared with it for their errors.
  package var brokenSpecs: [String] { app.brokenSpecs }

  private let app: AppContext

  /// Without `seesAllCallers`, as for a single file, any view may have a host that is not read.
  package init(_ files: [AppFile], specs: [CheckedSpec], seesAllCallers: Bool) {
    let survey = Survey(files, seesAllCallers: seesAllCallers)
    let forms: [ObservedForm] = survey.allForms()
    app = AppContext(survey, forms: forms, specs: specs)
    var report = Report()
    for rule in AuditCatalogue.all { report.add(rule.problems(in: app), of: rule.name) }
    for form in forms {
      let context = FormContext(form, in: app)
      for rule in AuditCatalogue.all { report.add(rule.problems(in: context), of: rule.name) }
    }
    findings = files.compactMap(report.findings)

    let distinct: [[Place]: [ObservedForm]] = Dictionary(grouping: forms) { $0.fields.map(\.place) }
    formCount = distinct.count
    partialCount = distinct.values.count { uses in uses.allSatisfy { !$0.gaps.isEmpty } }
  }
}
