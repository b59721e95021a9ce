import FormDiagnostics

extension [CheckedSpec] {
  /// The files that these import and that are none of them, each once.
  package var onlyImported: [CheckedSpec] {
    let imported: [CheckedSpec] = filter { !$0.hasErrors }.flatMap(\.imported)
    var seen = Set<String>(imported.isEmpty ? [] : map(\.identity))
    return imported.filter { seen.insert($0.identity).inserted }
  }
}

extension CheckedSpec {
  /// Adds an error to each spec that declares a form or group which an earlier spec has too.
  /// Returns the files that they only import, whose names count too.
  package static func rejectSharedNames(inModule specs: inout [CheckedSpec]) -> [CheckedSpec] {
    var all: [CheckedSpec] = specs.onlyImported + specs
    rejectSharedNames(in: &all)
    specs = Array(all.suffix(specs.count))
    return all.dropLast(specs.count)
  }

  private static func rejectSharedNames(in specs: inout [CheckedSpec]) {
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
        let first: (spec: Int, name: TopLevelName) = owners[name.key] ?? (index, name)
        owners[name.key] = first
        guard first.spec != index else { continue }
        // Specs that were checked apart share no offsets, so each place is found in its own file.
        var finding: Finding = DuplicateName.finding(name, earlier: first.name)
        let notes: [LocatedFinding.Note] = finding.notes.map {
          LocatedFinding.Note($0.message, at: file(first.spec).locate($0.span))
        }
        finding.notes = []
        var error = LocatedFinding(finding, locate: file(index).locate)
        error.notes = notes
        specs[index].add(error)
      }
    }
  }
}
