import FormChecker
import FormDiagnostics
import FormModel
import FormSyntax

extension Compilation {
  /// Adds an error to each spec that declares a form which an earlier spec has too.
  static func rejectSharedNames(in specs: inout [Compilation]) {
    guard specs.count > 1 else { return }
    var owners: [String: (spec: Int, name: Word)] = [:]
    var files: [Int: SourceFile] = [:]
    func file(_ spec: Int) -> SourceFile {
      let file: SourceFile = files[spec] ?? SourceFile(specs[spec].source, path: specs[spec].path)
      files[spec] = file
      return file
    }
    for index in specs.indices {
      for name in specs[index].formNames {
        let first: (spec: Int, name: Word) = owners[name.text.formKey] ?? (index, name)
        owners[name.text.formKey] = first
        guard first.spec != index else { continue }
        var finding: Finding = DuplicateName.finding(form: name, earlier: first.name)
        finding.notes = finding.notes.map {
          Finding.Note($0.message, at: $0.span, in: file(first.spec))
        }
        let diagnostic = Diagnostic(LocatedFinding(finding, in: file(index)))
        specs[index].add(diagnostic)
      }
    }
  }
}
