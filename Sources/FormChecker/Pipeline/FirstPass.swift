/// A spec as far as it can be checked by itself, which a run does as soon as it has read the file.
///
/// One that imports nothing goes through all stages, and its tree is gone before the next is parsed.
/// The others then go together, so that each import is read once.
package struct FirstPass: Sendable {
  private let file: LoadedSpecs.File
  /// Nil if it has imports.
  private let checked: CheckedSpec?

  package init(
    _ stored: ParsedSpecs.StoredFile, identity: @escaping @Sendable (String) -> String,
    keepsForms: Bool
  ) {
    file = LoadedSpecs.File(stored)
    let reader = SpecReader(identity: identity) { _ throws(SpecReader.Failure) in throw .missing }
    checked =
      file.importedPaths.isEmpty
      ? ParsedSpecs(LoadedSpecs([file], reader: reader)).check(0, keepsForms: keepsForms) : nil
  }

  /// Checks those that have imports, and returns all in their order.
  package static func finish(_ passes: [FirstPass], reader: SpecReader, keepsForms: Bool)
    -> [CheckedSpec]
  {
    let importers = LoadedSpecs(passes.filter { $0.checked == nil }.map(\.file), reader: reader)
    var together: ArraySlice<CheckedSpec> =
      ParsedSpecs(importers).checkAll(keepsForms: keepsForms)[...]
    return passes.compactMap { $0.checked ?? together.popFirst() }
  }
}
