import FormCompiler
import FormGenerators
import FormUtilities

/// What must change on disk for generated files to be up to date. Making it writes nothing.
struct OutputPlan {
  private let folder: String
  private var missing: [(path: String, bytes: String.UTF8View)] = []
  private var stale: [(path: String, bytes: String.UTF8View)] = []
  private var leftOver: [String] = []
  /// The ways to this run's specs, by their file name and the extension of their output.
  private var specs: [[String]: [String]] = [:]

  init(file path: String, text: String) throws(Failure) {
    folder = path.folder
    try add(path, bytes: text.utf8)
  }

  /// Other runs may share the folder, so nothing that their files need is replaced or removed.
  init(folder: String, files: [GeneratedFile], dropsSupport: Bool) throws(Failure) {
    self.folder = folder
    let contents: [(name: String, bytes: String.UTF8View)] = files.map { ($0.name, $0.text.utf8) }
    for (name, bytes) in contents {
      guard let spec = Mark(in: bytes)?.spec else { continue }
      specs[[spec.fileName, name.fileExtension], default: []].append(spec)
    }
    let hasOtherSwift: Bool = try findLeftOvers(besides: Set(files.map(\.name)))

    for (name, bytes) in contents {
      let path: String = folder.appending(name: name)
      guard let old = try add(path, bytes: bytes) else { continue }
      let new: Mark? = Mark(in: bytes)
      if let spec = old.spec, isOfAnotherRun(spec, name: name),
        !isThroughSameLink(old, new, name: name)
      {
        throw Failure(
          "'\(path)' is the output of another spec, '\(spec)'",
          help:
            "generate both in one run, or rename one; if this spec replaces it, delete that file")
      }
      if hasOtherSwift, let new, old.supportsMore(than: new) {
        throw Failure(
          "'\(path)' serves other files with a fuller layer or wider access than this run's",
          help: "add --no-support, or generate all of the folder's specs in one run")
      }
    }
    let support: String = folder.appending(name: Generator.supportFileName)
    if dropsSupport, !hasOtherSwift, Self.mark(at: support) != nil { leftOver.append(support) }
  }

  func apply(inPlace: Bool = false) throws(Failure) {
    try Files.createFolder(folder)
    if inPlace {
      try FileWriter.overwrite(missing + stale)
    } else {
      TemporaryFiles.removeAbandoned(in: folder)
      TemporaryFiles.removeAbandoned(beside: stale.map(\.path))
      try FileWriter.replace(missing + stale)
    }
    for path in leftOver {
      try FileWriter.remove(path)
      Terminal.printError("\(path.visible): note: removed, because it was left over\n")
    }
  }

  func reportDifferences() -> ExitStatus {
    let lines: [String] =
      missing.map { "\($0.path): error: missing" } + stale.map { "\($0.path): error: stale" }
      + leftOver.map { "\($0): error: left over" }
    guard !lines.isEmpty else { return .fine }
    Terminal.printError(
      lines.map { $0.visible + "\n" }.joined() + "  help: run the same command without --check\n")
    return .problems
  }

  /// Returns whether Swift from other runs remains, which may need the support file.
  private mutating func findLeftOvers(besides names: Set<String>) throws(Failure) -> Bool {
    var hasOtherSwift: Bool = false
    for name in Files.isFolder(folder) ? try Files.names(in: folder) : [] {
      guard !names.contains(name), name != Generator.supportFileName,
        ["swift", "json"].contains(name.fileExtension)
      else { continue }
      let path: String = folder.appending(name: name)
      let mark: Mark? = Self.mark(at: path)
      if let mark, let spec = mark.spec, mark.isOwnName(name), !isOfAnotherRun(spec, name: name) {
        leftOver.append(path)
      } else if name.fileExtension == "swift", mark != nil || name.hasSuffix(".form.swift") {
        hasOtherSwift = true
      }
    }
    return hasOtherSwift
  }

  private func isOfAnotherRun(_ spec: String, name: String) -> Bool {
    let own: [String] = specs[[spec.fileName, name.fileExtension]] ?? []
    return !own.contains(spec) && !Files.isGone(folder.appending(name: spec))
      && !own.map(target).contains(target(of: spec))
  }

  /// Output of formc 0.1 names the target of a linked spec, and not the link. Once the link points
  /// elsewhere, the signs of that are a target with another file name, or the same first form.
  private func isThroughSameLink(_ old: Mark, _ new: Mark?, name: String) -> Bool {
    guard let new, let oldSpec = old.spec, let newSpec = new.spec,
      target(of: oldSpec) == oldSpec, target(of: newSpec) != newSpec
    else { return false }
    return !old.isOwnName(name) || old.hasSameFirstForm(as: new)
  }

  /// The way to a spec without any symbolic link.
  private func target(of spec: String) -> String {
    Files.path(to: Files.resolved(folder.appending(name: spec)), from: Files.resolved(folder))
  }

  private static func mark(at path: String) -> Mark? {
    Files.readRegularFile(path, limit: Mark.reach).flatMap(Mark.init)
  }

  /// Returns the mark of a file that is to be overwritten.
  @discardableResult
  private mutating func add(_ path: String, bytes: String.UTF8View) throws(Failure) -> Mark? {
    guard let status = FileStatus(of: path) else {
      missing.append((path, bytes))
      return nil
    }
    let old: [UInt8]? =
      status.isRegularFile ? try Files.read(path, limit: bytes.count + Mark.reach) : nil
    guard old?.elementsEqual(bytes) != true else { return nil }
    let mark: Mark? = old.flatMap(Mark.init)
    guard mark != nil || old == [] else {
      throw Failure(
        "'\(path)' was not generated by formc, so it is left as it is",
        help: "move it away, or choose another -o")
    }
    stale.append((path, bytes))
    return mark
  }
}
