import FormDiagnostics
import FormIO
import FormUtilities

/// The Git repository that the current folder is in, or else that folder. GitHub takes the relative
/// paths of a report to start at its top, wherever formc has run.
struct Repository {
  let root: String =
    sequence(first: FileSystem.resolved(".")) { $0 == $0.folder ? nil : $0.folder }
    .first { FileSystem.status(of: $0.appending(name: ".git")) != nil } ?? FileSystem.resolved(".")

  /// Absolute for a file outside it. GitHub cannot show a line of a symbolic link, so this names the
  /// file behind one.
  func path(to file: String) -> String {
    guard file != SourceFile.standardInput else { return file }
    let path: String = FileSystem.resolved(file)
    return path.isWithin(root) ? FileSystem.path(to: path, from: root) : path
  }
}
