import FormChecker
import FormDiagnostics
import FormGenerators
@_exported import FormModel
import FormSyntax
import FormUtilities

/// One spec, read and checked. It does no input or output.
///
/// ```swift
/// let spec = Compilation(text: "form Login { field email }", path: "Login.form")
/// for diagnostic in spec.diagnostics { print(diagnostic) }
/// ```
public struct Compilation: Sendable {
  /// The path of a spec that is read from standard input.
  package static let standardInput: String = "<stdin>"

  /// The name that diagnostics and generated headers give the spec.
  public let path: String
  /// The checked forms. Empty if the spec has an error.
  public private(set) var forms: [Form] = []
  /// Errors and warnings, in source order.
  public private(set) var diagnostics: [Diagnostic] = []
  /// How many more problems there are than ``diagnostics`` holds.
  public private(set) var omittedCount: Int = 0

  package let source: SourceText
  /// The name of each form, also where the spec has errors.
  package private(set) var formNames: [Word] = []
  /// Whether the tree holds all of the text.
  package private(set) var isParsed: Bool = false

  public var hasErrors: Bool {
    diagnostics.contains { $0.severity == .error }
  }

  /// What the files that are made from a spec without errors are named after.
  package var stem: String {
    if path == Self.standardInput { return forms[0].name }
    let name: String = path.fileName
    return name.lowercased().hasSuffix(".form") ? String(name.dropLast(".form".count)) : name
  }

  public init(text: String, path: String) {
    self.init(bytes: Array(text.utf8), path: path)
  }

  /// Takes a file as it is stored: UTF-8, or UTF-16 with a byte order mark.
  public init(bytes: [UInt8], path: String) {
    self.init(bytes: bytes, path: path, keepsForms: true)
  }

  /// `observe` sees each form's tree and model, also where the spec has errors.
  package init(
    bytes: [UInt8], path: String, keepsForms: Bool, annotations: Annotations? = nil,
    observe: ((Declaration, Form) -> Void)? = nil
  ) {
    let (source, failure): (SourceText, Finding?) = SourceText.decode(bytes)
    let log: FindingLog = FindingLog()
    self.path = path
    self.source = source

    var result: Pipeline = Pipeline()
    if let failure {
      log.report(failure)
    } else if let observe {
      result = Pipeline(
        source, log: log, keepsForms: keepsForms, annotations: annotations, observe: observe)
    } else {
      result =
        Pipeline(cleanPiecesOf: source, keepsForms: keepsForms)
        ?? Pipeline(source, log: log, keepsForms: keepsForms)
    }
    (forms, formNames, isParsed) = (result.forms, result.formNames, result.isParsed)

    guard log.errorCount + log.warningCount > 0 else { return }
    let locator: Locator = Locator(source, path: path)
    diagnostics = log.sorted.map { Diagnostic($0, locator: locator) }
    omittedCount = log.errorCount + log.warningCount - diagnostics.count
    if hasErrors { forms = [] }
  }

  /// Reports a problem that only shows beside other specs.
  mutating func add(_ error: Diagnostic) {
    forms = []
    let offset: Int = error.location.start.offset
    if hasErrors, diagnostics.count >= Limits.findingsPerFile {
      omittedCount += 1
    } else {
      diagnostics.insert(error, at: diagnostics.count { $0.location.start.offset <= offset })
    }
  }
}
