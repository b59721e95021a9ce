import FormIO
import FormUtilities

/// The paths from an output folder to specs, by which a later run finds out whether they are gone.
///
/// Such a path keeps its symbolic links, so `Specs/A.form` stays one spec wherever it
/// points. Only links to the current or the output folder, or above them, are resolved, so that
/// it does not depend on how the project was reached.
struct SpecReferences {
  private let base: String
  private let current: String = FileSystem.resolved(".")
  private var knownFolders: [String: String] = [:]

  init(from folder: String) {
    base = FileSystem.resolved(folder)
  }

  mutating func path(to spec: String) -> String {
    let folder: String = knownFolders[spec.folder] ?? absolute(spec.folder)
    knownFolders[spec.folder] = folder
    return FileSystem.path(to: folder.appending(name: spec.fileName), from: base)
  }

  private func absolute(_ folder: String) -> String {
    var start: String = folder
    var kept: [String] = []
    // Where `link/..` leads, only the file system knows.
    while start != start.folder, start.fileName != "..", !isAboveProject(FileSystem.resolved(start))
    {
      if start.fileName != "." { kept.append(start.fileName) }
      start = start.folder
    }
    return kept.reversed().reduce(FileSystem.resolved(start)) { $0.appending(name: $1) }
  }

  private func isAboveProject(_ folder: String) -> Bool {
    base.isWithin(folder) || current.isWithin(folder)
  }
}
