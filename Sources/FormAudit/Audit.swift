import FormChecker
import FormDiagnostics

/// The faults in an app's forms. It does no input or output.
///
/// ```text
/// parse each file → index the app → find its forms → run the rules → place the findings
/// ```
package final class Audit {
  package let finder: FormFinder
  /// Every form of the app. One that is used in several places is there for each.
  package let forms: [ObservedForm]

  private let app: AppContext
  private let specs: [CheckedSpec]
  /// By the place of their names.
  private lazy var views: [Place: AppType] = Dictionary(finder.views.map { ($0.place, $0) }) {
    first, _ in first
  }

  /// `platforms` gives those of the file at a path.
  package init(
    _ files: [AppFile], specs: [CheckedSpec] = [], extent: FormFinder.Extent,
    readsValues: Bool = false,
    platforms: @escaping (String) -> Platforms = { _ in Platforms() }
  ) {
    self.specs = specs
    finder = FormFinder(files, extent: extent, readsValues: readsValues)
    forms = finder.allForms()
    app = AppContext(files, finder: finder, forms: forms, specs: specs, platforms: platforms)
  }

  /// The audit of the same app, with other texts at some paths.
  func replacing(_ changed: [String: AppFile]) -> Audit {
    Audit(
      app.files.map { changed[$0.path] ?? $0 }, specs: specs, extent: finder.extent,
      platforms: app.platforms)
  }

  /// Each once, in the order of files and lines, without those that a comment allows.
  package private(set) lazy var faults: [Fault] = {
    var seen: [RuleName: Set<Place>] = [:]
    let all: [Fault] = forms.flatMap(faults(ofFieldsIn:)) + faultsOfApp
    let byFile: [AppFile: [Fault]] = Dictionary(
      grouping: all.filter { seen[$0.rule, default: []].insert($0.place).inserted },
      by: \.place.file)
    return app.files.flatMap {
      byFile[$0, default: []].sorted { $0.place.span.start < $1.place.span.start }
    }
  }()

  /// The faults of one form, and those of the app that stand in its view.
  package func faults(in form: ObservedForm) -> [Fault] {
    let own: [Fault] = faults(ofFieldsIn: form)
    let inView: [Fault] = faultsOfAppByFile[form.place.file, default: []].filter { fault in
      view(of: form)?.encloses(fault.place) == true && !own.contains { $0.place == fault.place }
    }
    return (own + inView).sorted {
      ($0.place.span.start, $0.message) < ($1.place.span.start, $1.message)
    }
  }

  /// As a report shows them, file by file.
  package func findings(for faults: [Fault]) -> [FileFindings] {
    let byFile: [AppFile: [Fault]] = Dictionary(grouping: faults, by: \.place.file)
    return app.files.compactMap { file in
      guard let all = byFile[file] else { return nil }
      let kept: [LocatedFinding] = all.prefix(FindingLog.capacity).map(located)
      return FileFindings(path: file.path, findings: kept, omittedCount: all.count - kept.count)
    }
  }

  package func coverage(within isWanted: (AppFile) -> Bool) -> Coverage {
    Coverage(of: forms, by: finder, within: isWanted)
  }

  /// The specs that a view uses, and that cannot be compared with it for their errors.
  package func brokenSpecs(within isWanted: (AppFile) -> Bool) -> [String] {
    app.brokenSpecs(of: finder.specBindings.filter { isWanted($0.place.file) })
  }

  /// The view that a form is named after.
  package func view(of form: ObservedForm) -> AppType? { views[form.place] }

  /// The view for one of an item's ``ObservedItem/parts``.
  package func view(ofPart id: Int) -> AppType? {
    finder.owners[id].flatMap { $0.isView ? $0 : nil }
  }

  /// Whether the file's project is built for the iPhone, for which all code is read.
  package func isForPhone(_ file: AppFile) -> Bool { app.platforms(file.path).includesPhone }

  package func locate(_ place: Place) -> SourceLocation { app.allowances.locate(place) }

  private lazy var faultsOfApp: [Fault] = run { $0.faults(in: app) }
  private lazy var faultsOfAppByFile: [AppFile: [Fault]] = Dictionary(
    grouping: faultsOfApp, by: \.place.file)

  private func faults(ofFieldsIn form: ObservedForm) -> [Fault] {
    let context = FormContext(form, in: app)
    let hasKeyboard: Bool = isForPhone(form.place.file)
    // Every rule runs, so that a comment which allows its fault still counts as used.
    return run { $0.faults(in: context) }.filter {
      hasKeyboard || ![.traits, .bar].contains($0.remedy)
    }
  }

  private func run(_ find: (any AuditRule.Type) -> [Fault]) -> [Fault] {
    AuditCatalogue.all.flatMap { rule in find(rule).filter { !app.allowances.silences($0) } }
  }

  private func located(_ fault: Fault) -> LocatedFinding {
    var finding = Finding(
      fault.rule, fault.message, at: fault.place.span, help: fault.help, fix: fault.fix())
    finding.state = fault.state?.settings
    var located = LocatedFinding(finding) { locate(Place(file: fault.place.file, span: $0)) }
    located.notes = fault.notes.filter { $0.place != fault.place }.map {
      LocatedFinding.Note($0.message, at: locate($0.place))
    }
    return located
  }
}
