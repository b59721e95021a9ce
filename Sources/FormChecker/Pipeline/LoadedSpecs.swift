import FormDiagnostics
import FormSyntax
import FormUtilities

/// The text of the specs that a run names, and after those of each file that they import, once.
struct LoadedSpecs: Sendable {
  struct File: Sendable {
    let path: String
    let source: SourceText
    /// Why it is no text.
    let failure: Finding?
    let importedPaths: [String]
    /// For each path that it imports, as it is written: the index of that file.
    var imports: [String: Result<Int, SpecReader.Failure>] = [:]

    init(_ stored: ParsedSpecs.StoredFile) {
      path = stored.path
      (source, failure) = SourceText.decode(stored.bytes)
      importedPaths = source.importedPaths
    }

    var importedFiles: [Int] { Set(imports.values.compactMap { try? $0.get() }).sorted() }
  }

  private(set) var files: [File]
  let namedCount: Int
  let identity: @Sendable (_ path: String) -> String
  /// By the identity of each file.
  private var indices: [String: Int] = [:]

  init(_ named: [File], reader: SpecReader) {
    (files, namedCount, identity) = (named, named.count, reader.identity)
    guard named.contains(where: { !$0.importedPaths.isEmpty }) else { return }
    indices = Dictionary(zip(named.map { identity($0.path) }, named.indices)) { first, _ in first }
    var index: Int = 0
    while index < files.count {
      for written in files[index].importedPaths {
        let result: Result<Int, SpecReader.Failure> = load(
          reader.file(imported: written, by: files[index].path), reader: reader)
        files[index].imports[written] = result
      }
      index += 1
    }
  }

  /// Every file that one imports, at any remove. It is among them itself only in a circle.
  func reach(of index: Int) -> Set<Int> {
    var reached: Set<Int> = []
    var pending: [Int] = files[index].importedFiles
    while let next = pending.popLast() {
      if reached.insert(next).inserted { pending += files[next].importedFiles }
    }
    return reached
  }

  private mutating func load(_ file: (path: String, identity: String), reader: SpecReader)
    -> Result<Int, SpecReader.Failure>
  {
    if let known = indices[file.identity] { return .success(known) }
    guard files.count - namedCount < Limits.importedFiles else {
      return .failure(
        .init(
          "more than \(Limits.importedFiles) files are imported",
          help: "put their groups into fewer files"))
    }
    do {
      files.append(File((file.path, try reader.read(file.path))))
      indices[file.identity] = files.count - 1
      return .success(files.count - 1)
    } catch {
      return .failure(error)
    }
  }
}
