import FormCompiler
import FormDiagnostics
import FormGenerators
import FormSyntax
import FormUtilities

/// Finding and reading the specs that a command names.
enum Specs {
  /// Each spec once, in the order of the arguments and then by name.
  static func find(_ arguments: [String]) throws(Failure) -> [String] {
    let roots: [String] =
      arguments.isEmpty ? [FileSystem.isFolder("Specs") ? "Specs" : "."] : arguments
    var paths: [String] = []
    // Knowing a file by its inode also ends a loop of symbolic links.
    var seen: Set<FileStatus.Identity> = []
    var pending: [(path: String, isNamed: Bool)] = roots.reversed().map { ($0, true) }
    while let (path, isNamed) = pending.popLast() {
      let status: FileStatus? = path == "-" ? nil : FileSystem.status(of: path)
      let isSpec: Bool =
        isNamed || (path.lowercased().hasSuffix(".form") && status?.isRegularFile != false)
      guard isSpec || status?.isFolder == true else { continue }
      if let status, !seen.insert(status.identity).inserted { continue }
      if status?.isFolder == true {
        pending += try FileSystem.names(in: path).reversed()
          .filter { !$0.hasPrefix(".") }
          .map { (path.appending(name: $0), false) }
      } else if path != "-" || !paths.contains("-") {
        paths.append(path)
      }
    }
    guard !paths.isEmpty else {
      throw Failure(
        "there is no .form file in \(roots.map(\.quoted).listed(with: "or"))",
        help: "name a spec or its folder, or start one with 'formc init'")
    }
    return paths
  }

  /// Reads a little past the size limit at most, so that the compiler can report it.
  static func read(_ path: String) throws(Failure) -> [UInt8] {
    path == "-"
      ? try Terminal.readAll(limit: Limits.fileBytes)
      : try FileSystem.read(path, limit: Limits.fileBytes)
  }

  static func displayName(of path: String) -> String {
    path == "-" ? SourceFile.standardInput : path
  }

  static func compile(_ path: String, keepsForms: Bool = true) throws(Failure) -> Compilation {
    Compilation(bytes: try read(path), path: displayName(of: path), keepsForms: keepsForms)
  }

  /// Works on all cores and answers in the order of the paths. A path that fails is reported and
  /// left out, so that one unreadable file does not hide the problems of the others.
  static func process<Output: Sendable>(
    _ paths: [String], _ work: @Sendable (String) throws(Failure) -> Output
  ) -> (outputs: [Output], status: ExitStatus) {
    let results: [Result<Output, Failure>] = paths.concurrentMap { path in
      Result { () throws(Failure) in try work(path) }
    }
    for case .failure(let failure) in results { Terminal.report(failure) }
    let outputs: [Output] = results.compactMap { try? $0.get() }
    return (outputs, outputs.count == paths.count ? .fine : .failure)
  }
}
