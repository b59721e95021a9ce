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
  /// The path from `base` to each folder that a spec has been in.
  private var knownFolders: [String: String] = [:]

  init(from folder: String) {
    base = FileSystem.resolved(folder)
  }

  mutating func path(to spec: String) -> String {
    let folder: String = spec.folder
    let way: String = knownFolders[folder] ?? FileSystem.path(to: absolute(folder), from: base)
    knownFolders[folder] = way
    return way.isEmpty ? spec.fileName : way.appending(name: spec.fileName)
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
