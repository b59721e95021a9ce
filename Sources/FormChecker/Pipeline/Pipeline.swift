import FormDiagnostics
import FormModel
import FormSyntax

/// The name of a form or a group. They share one namespace, as both give Swift types.
typealias TopLevelName = (word: Word, keyword: Keyword)

/// The stages from a file's bytes to its checked forms:
///
/// ```text
/// decode → parse a batch of forms → check them on all cores → gather them in source order
/// ```
struct Pipeline {
  let source: SourceText
  let log = FindingLog()
  /// Empty unless they are to be kept. They are whole only if the log has no error.
  private(set) var forms: [Model.Form] = []
  private(set) var names: [TopLevelName] = []
  /// Whether the trees held all of the text.
  private(set) var isParsed: Bool

  /// With annotations, forms are checked one by one, and `observe` sees each tree and its model.
  init(
    bytes: [UInt8], keepsForms: Bool, annotations: Annotations?,
    observe: (Declaration, Model.Form) -> Void
  ) {
    let decoded: (source: SourceText, failure: Finding?) = SourceText.decode(bytes)
    (source, isParsed) = (decoded.source, decoded.failure == nil)
    if let failure = decoded.failure {
      log.report(failure)
      return
    }

    var checker = FileChecker(
      source, log: log, reserveSteps: Limits.reserveSteps, annotations: annotations)
    defer { checker.finish() }
    var batches = FormBatches(source)
    var upcoming: [FormBatches.Entry]? = batches.next()
    var spent: [FormBatches.Entry] = []
    while let batch = upcoming {
      defer { spent = batch }
      let trees: [FormTree] = batch.compactMap(\.tree)
      checker.readGroups(in: trees)
      let drafts: [FileChecker.Draft?] = checker.drafts(of: trees, keepsForms: keepsForms) {
        // Neither freeing nor parsing can be shared out, but both can overlap the checking.
        spent.removeAll()
        upcoming = batches.next()
      }
      for (index, entry) in batch.enumerated() {
        guard report(syntaxErrors: entry.errors), let tree = entry.tree else { return }
        let keyword: Keyword = tree.declaration.keyword
        if let name = tree.declaration.name { names.append((name, keyword)) }
        guard let form = checker.check(tree, draft: drafts[index]) else { continue }
        if keepsForms, keyword == .form, log.errorCount == 0 { forms.append(form) }
        observe(tree.declaration, form)
      }
    }
  }

  /// False if the log is full after one of them. Such a file is hardly a spec, so the rest of it is
  /// left unread.
  private mutating func report(syntaxErrors: [Finding]) -> Bool {
    for error in syntaxErrors {
      isParsed = false
      log.report(error)
      guard log.hasRoomForErrors else { return false }
    }
    return true
  }
}
