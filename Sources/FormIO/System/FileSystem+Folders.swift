import FormUtilities
import Foundation

extension FileSystem {
  /// The user's folder, resolved.
  package static var home: String? { ProcessInfo.processInfo.environment["HOME"].map(resolved) }

  /// Follows symbolic links. Nil if nothing is there.
  package static func status(of path: String) -> FileStatus? {
    FileStatus(of: path)
  }

  /// False for a file that is there, and for one that cannot be looked for.
  package static func isGone(_ path: String) -> Bool {
    access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)
  }

  package static func isFolder(_ path: String) -> Bool {
    FileStatus(of: path)?.isFolder == true
  }

  /// Sorted, so that output does not depend on the file system.
  package static func names(in folder: String) throws(Failure) -> [String] {
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      throw Failure("cannot list the folder '\(folder)'", help: "check its permissions")
    }
    return names.sorted()
  }

  package static func createFolder(_ path: String) throws(Failure) {
    guard !isFolder(path) else { return }
    try? FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    guard isFolder(path) else {
      throw Failure(
        "cannot create the folder '\(path)'",
        help: "check that no file has its name, and that its parent can be written to")
    }
  }

  /// The relative path, such as `../Specs/A.form`. Both arguments must be resolved.
  package static func path(to file: String, from folder: String) -> String {
    let target: [Substring] = file.pathParts
    let base: [Substring] = folder.pathParts
    let shared: Int = zip(target, base).prefix { $0 == $1 }.count
    return (base.dropFirst(shared).map { _ in ".." } + target.dropFirst(shared)).joined(
      separator: "/")
  }
}
