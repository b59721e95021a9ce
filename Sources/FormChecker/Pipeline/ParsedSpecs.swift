import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

/// Specs and their imports, parsed. The stages from their bytes to their checked forms are:
///
/// ```text
/// decode and load imports → map → parse → index the groups → resolve and check each form → locate the findings
/// ```
///
/// Files go through each stage side by side. Every file is parsed before any is checked, and checked
/// after those that it imports. Within a file everything happens in source order, so no result
/// depends on timing.
package struct ParsedSpecs: Sendable {
  package typealias StoredFile = (path: String, bytes: [UInt8])

  /// The files that were given, and then those that are only imported.
  package let sources: SourceMap
  /// One for each file of ``sources``.
  package let trees: [FileTree]
  private let loaded: LoadedSpecs
  /// For each file, all that it imports at any remove.
  private let reaches: [Set<Int>]

  package init(_ files: [StoredFile], reader: SpecReader = .withoutFiles) {
    self.init(LoadedSpecs(files.map(LoadedSpecs.File.init), reader: reader))
  }

  init(_ loaded: LoadedSpecs) {
    let sources = SourceMap(loaded.files.map { ($0.path, $0.source) })
    (self.loaded, self.sources) = (loaded, sources)
    reaches = loaded.files.indices.map(loaded.reach)
    trees = Array(loaded.files.indices).concurrentMap { index in
      let source: SourceText = sources.files[index].source
      guard let failure = loaded.files[index].failure else { return FileTree(parsing: source) }
      return FileTree(unreadable: source, because: failure)
    }
  }

  /// The files that were given. Without `keepsForms`, memory holds one form's model at a time, however
  /// much its groups add.
  package func checkAll(keepsForms: Bool) -> [CheckedSpec] {
    let checked: [Int: CheckedSpec] = check(Set(trees.indices), keepsForms: keepsForms)
    return (0..<loaded.namedCount).compactMap {
      checked[$0]?.importing(importedSpecs(of: $0, among: checked))
    }
  }

  package func check(_ index: Int, keepsForms: Bool, annotations: Annotations? = nil) -> CheckedSpec
  {
    let checked: [Int: CheckedSpec] = check(
      reaches[index].subtracting([index]), keepsForms: keepsForms)
    return check(index, after: checked, keepsForms: keepsForms, annotations: annotations)
      .importing(importedSpecs(of: index, among: checked))
  }

  private func importedSpecs(of index: Int, among checked: [Int: CheckedSpec]) -> [CheckedSpec] {
    reaches[index].subtracting([index]).sorted().compactMap { checked[$0] }
  }

  /// In rounds, each of the files whose imports are done. An import that leads back is an error, and
  /// is not waited for.
  private func check(_ indices: Set<Int>, keepsForms: Bool) -> [Int: CheckedSpec] {
    var checked: [Int: CheckedSpec] = [:]
    var waiting: [Int] = indices.sorted()
    while !waiting.isEmpty {
      let ready: [Int] = waiting.filter { index in
        loaded.files[index].importedFiles.allSatisfy {
          checked[$0] != nil || reaches[$0].contains(index)
        }
      }
      let results: [CheckedSpec] = ready.concurrentMap { [checked] in
        check($0, after: checked, keepsForms: keepsForms)
      }
      checked.merge(zip(ready, results)) { $1 }
      waiting.removeAll { checked[$0] != nil }
    }
    return checked
  }

  private func check(
    _ index: Int, after checked: [Int: CheckedSpec], keepsForms: Bool,
    annotations: Annotations? = nil
  ) -> CheckedSpec {
    var checker = FileChecker(
      trees[index], importing: imports(of: index, after: checked), in: sources,
      annotations: annotations)
    let forms: [Form] = checker.check(keepsForms: keepsForms)
    return CheckedSpec(
      sources.files[index], identity: loaded.identity, tree: trees[index],
      forms: forms,
      groups: keepsForms ? checker.ownGroups : [], findings: sources.locate(checker.log.sorted),
      omittedCount: checker.log.omittedCount)
  }

  private func imports(of index: Int, after checked: [Int: CheckedSpec]) -> ImportedGroups {
    var imports = ImportedGroups(into: trees[index])
    for declaration in trees[index].imports {
      // A path that did not parse has been reported.
      guard let word = declaration.label else {
        imports.isComplete = false
        continue
      }
      switch loaded.files[index].imports[word.text] ?? .failure(.missing) {
      case .failure(let failure): imports.refuse(BadImport.finding(word, failure))
      case .success(let other) where reaches[other].contains(index):
        imports.refuse(BadImport.finding(circleThrough: word, isItself: other == index))
      case .success(let other):
        if let error = checked[other]?.findings.first(where: { !$0.rule.isWarning }) {
          imports.refuse(BadImport.finding(word, having: error))
        } else {
          imports.add(
            trees[other], andItsImports: reaches[other].sorted().map { trees[$0] }, at: word)
        }
      }
    }
    return imports
  }
}
