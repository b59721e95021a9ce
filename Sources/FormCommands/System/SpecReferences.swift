import FormGenerators
import FormUtilities

/// The ways from an output folder to specs, by which a later run finds out whether they are gone.
///
/// A way keeps the symbolic links in a spec's path, so `Specs/A.form` stays one spec wherever it
/// points. Only links to the current or the output folder, or above them, are resolved, so that
/// the way does not depend on how the project was reached.
struct SpecReferences {
  private let base: String
  private let current: String = Files.resolved(".")
  private var knownFolders: [String: String] = [:]

  init(from folder: String) {
    base = Files.resolved(folder)
  }

  mutating func way(to spec: String) -> String {
    let folder: String = knownFolders[spec.folder] ?? absolute(spec.folder)
    knownFolders[spec.folder] = folder
    return Files.path(to: folder.appending(name: spec.fileName), from: base)
  }

  private func absolute(_ folder: String) -> String {
    var start: String = folder
    var kept: [String] = []
    // Where `link/..` leads, only the file system knows.
    while start != start.folder, start.fileName != "..", !isAboveProject(Files.resolved(start)) {
      if start.fileName != "." { kept.append(start.fileName) }
      start = start.folder
    }
    return kept.reversed().reduce(Files.resolved(start)) { $0.appending(name: $1) }
  }

  private func isAboveProject(_ folder: String) -> Bool {
    base.isWithin(folder) || current.isWithin(folder)
  }
}
