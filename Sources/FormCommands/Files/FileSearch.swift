import FormIO
import FormUtilities

/// Finds the files of some kinds among a command's arguments, and in the folders that they name.
package struct FileSearch {
  private let suffixes: [String]
  private let passesOver: (_ folderName: String) -> Bool
  private let onUnlistable: ((Failure) -> Void)?

  /// Hidden files and folders are always passed over. A folder that cannot be listed ends the
  /// search, unless there is an `onUnlistable`.
  package init(
    suffixes: [String], passingOver passesOver: @escaping (String) -> Bool = { _ in false },
    onUnlistable: ((Failure) -> Void)? = nil
  ) {
    self.suffixes = suffixes
    self.passesOver = passesOver
    self.onUnlistable = onUnlistable
  }

  /// Each file once, in the order of the arguments and then by name. A named file may be of any kind.
  package func paths(under roots: [String]) throws(Failure) -> [String] {
    var paths: [String] = []
    // Knowing a file by its inode also ends a loop of symbolic links.
    var seen: Set<FileStatus.Identity> = []
    var pending: [(path: String, isNamed: Bool)] = roots.reversed().map { ($0, true) }
    while let (path, isNamed) = pending.popLast() {
      let status: FileStatus? = path == "-" ? nil : FileSystem.status(of: path)
      let isFolder: Bool = status?.isFolder == true
      guard isNamed || (isFolder ? !passesOver(path.fileName) : isWanted(path, status)) else {
        continue
      }
      if let status, !seen.insert(status.identity).inserted { continue }
      if isFolder {
        pending += try names(in: path).reversed().filter { !$0.hasPrefix(".") }
          .map { (path.appending(name: $0), false) }
      } else if path != "-" || !paths.contains("-") {
        paths.append(path)
      }
    }
    return paths
  }

  private func isWanted(_ path: String, _ status: FileStatus?) -> Bool {
    suffixes.contains(where: path.lowercased().hasSuffix) && status?.isRegularFile != false
  }

  private func names(in folder: String) throws(Failure) -> [String] {
    do {
      return try FileSystem.names(in: folder)
    } catch {
      guard let onUnlistable else { throw error }
      onUnlistable(error)
      return []
    }
  }
}
