import FormDiagnostics
import FormModel
import FormSyntax

extension CheckedSpec {
  /// Adds an error to each spec that declares a form or group which an earlier spec has too.
  package static func rejectSharedNames(in specs: inout [CheckedSpec]) {
    guard specs.count > 1 else { return }
    var owners: [String: (spec: Int, name: TopLevelName)] = [:]
    var files: [Int: SourceFile] = [:]
    func file(_ spec: Int) -> SourceFile {
      let file: SourceFile = files[spec] ?? SourceFile(specs[spec].source, path: specs[spec].path)
      files[spec] = file
      return file
    }
    for index in specs.indices {
      for name in specs[index].names {
        let first: (spec: Int, name: TopLevelName) = owners[name.word.text.formKey] ?? (index, name)
        owners[name.word.text.formKey] = first
        guard first.spec != index else { continue }
        var finding: Finding = DuplicateName.finding(
          form: name.word, earlier: first.name.word, keyword: first.name.keyword)
        finding.notes = finding.notes.map {
          Finding.Note($0.message, at: $0.span, in: file(first.spec))
        }
        let error = LocatedFinding(finding, in: file(index))
        specs[index].add(error)
      }
    }
  }
}
