import FormChecker
import FormDiagnostics
import FormGenerators
import FormModel
import FormSyntax
import FormUtilities

/// Text to checked forms. Each tree is dropped once its form is checked, which keeps memory flat.
struct Pipeline: Sendable {
  /// Smaller pieces than this are not worth a thread.
  private static let pieceSize: Int = 16 << 10

  private(set) var forms: [Form] = []
  private(set) var formNames: [Word] = []
  private(set) var isParsed: Bool = false
  private var commentCount: Int = 0
  private var hasDecidedAll: Bool = true

  init() {}

  init(
    _ source: SourceText, log: FindingLog, keepsForms: Bool,
    reserveSteps: Int = Limits.reserveSteps, annotations: Annotations? = nil,
    observe: (Declaration, Form) -> Void = { _, _ in }
  ) {
    var parser: Parser = Parser(source, log: log)
    var checker: FileChecker = FileChecker(
      source, log: log, reserveSteps: reserveSteps, annotations: annotations)
    while let tree = parser.nextForm() {
      let form: Form = checker.check(tree)
      if keepsForms, log.errorCount == 0 { forms.append(form) }
      if let name = tree.declaration.name { formNames.append(name) }
      observe(tree.declaration, form)
    }
    (isParsed, commentCount) = (!parser.hasErrors, parser.commentCount)
    hasDecidedAll = checker.hasDecidedAll
  }

  /// Runs the pieces of a large file on all cores. Nil if any has a problem: then a cut may have
  /// been wrong, and only one run over the whole file reports exactly.
  init?(cleanPiecesOf source: SourceText, keepsForms: Bool) {
    let spans: [Span] = Self.pieces(of: source)
    guard spans.count > 1 else { return nil }
    let results: [Pipeline?] = spans.concurrentMap { span in
      let log: FindingLog = FindingLog()
      // The reserve is the whole file's, so a form that needs it calls for the one run too.
      let piece: Pipeline = Pipeline(
        source.copy(of: span), log: log, keepsForms: keepsForms, reserveSteps: 0)
      return log.errorCount + log.warningCount == 0 && piece.hasDecidedAll ? piece : nil
    }
    for (span, result) in zip(spans, results) {
      guard let result else { return nil }
      forms += result.forms
      commentCount += result.commentCount
      formNames += result.formNames.map { $0.moved(by: span.start) }
    }
    guard commentCount <= Limits.commentsPerFile,
      Set(formNames.map(\.text.formKey)).count == formNames.count
    else { return nil }
    isParsed = true
  }

  /// Cuts after a `}` that has a line to itself, which in a tidy file ends a form.
  private static func pieces(of source: SourceText) -> [Span] {
    var starts: [Int] = [0]
    var offset: Int = pieceSize
    while offset < source.bytes.count - pieceSize {
      if source.bytes[offset] == UInt8(ascii: "}"), source.bytes[offset - 1].isLineEnd,
        source.bytes[offset + 1].isLineEnd
      {
        starts.append(offset + 1)
        offset += pieceSize
      }
      offset += 1
    }
    return zip(starts, starts.dropFirst() + [source.bytes.count]).map(Span.init)
  }
}
