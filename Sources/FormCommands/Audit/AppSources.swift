import FormAudit
import FormChecker
import FormDiagnostics
import FormIO
import FormSyntax
import FormUtilities

/// The Swift files and specs under a command's paths, read and parsed on all cores.
///
/// The project around a named file is read too, and so is what is excluded, since they may hold a view's
/// wrappers and callers. Nothing is said about those files.
struct AppSources {
  /// Progress is shown between batches.
  private static let filesPerBatch: Int = 200

  /// False if a wanted file or folder could not be read. Each has been named on standard error.
  private(set) var isComplete: Bool = true
  private var files: [AppFile] = []
  private var specs: [CheckedSpec] = []
  private let wanted: Set<String>
  private let extent: FormFinder.Extent
  private let projects = Projects()
  /// The named paths, and the projects around them.
  let roots: [String]

  init(_ arguments: [String], excluding exclusions: [Glob] = []) throws(Failure) {
    let roots: [String] = arguments.isEmpty ? ["."] : arguments
    var unlisted: [Failure] = []
    let named: [String] = try Self.search { unlisted.append($0) }.paths(under: roots)
    for failure in unlisted { Terminal.report(failure) }
    let swiftPaths: [String] = named.filter { !Self.isSpec($0) }
    guard !swiftPaths.isEmpty else {
      throw Failure(
        "there is no .swift file in \(roots.map(\.quoted).listed(with: "or"))",
        help: "name the folder that holds the app's sources")
    }
    let around: [String] = Self.folders(around: roots, by: projects)
    let all: [String] =
      around.isEmpty ? named : try Self.search { _ in }.paths(under: roots + around)
    wanted = Set(
      named.filter { path in !exclusions.contains { $0.matches(path) } }.map(Specs.displayName))
    let isOneFile: Bool = around.isEmpty && swiftPaths.count == 1 && roots.contains(swiftPaths[0])
    extent =
      isOneFile ? .oneFile : roots.allSatisfy(projects.isWhole) ? .wholeProject : .partOfProject
    (self.roots, isComplete) = (roots + around, unlisted.isEmpty)

    specs = process(all.filter(Self.isSpec)) { path throws(Failure) in try Specs.check(path) }
    files = process(all.filter { !Self.isSpec($0) }, Self.parse)
    for place in files.filter(isWanted).compactMap(\.damage) {
      let note: String = "this is unpaired or nested too deeply, so the file is read only in part"
      Terminal.printError("\(place.file.visible):\(place.line):\(place.column): note: \(note)\n")
    }
  }

  func audit(readsValues: Bool = false) -> Audit {
    Audit(
      files, specs: specs, extent: extent, readsValues: readsValues,
      platforms: projects.platforms)
  }

  /// Whether the command is about a file, which may else be read only for its code.
  func isWanted(_ file: AppFile) -> Bool { wanted.contains(file.path) }

  private static func search(onUnlistable: @escaping (Failure) -> Void) -> FileSearch {
    FileSearch(
      suffixes: [".swift", ".form"], passingOver: ForeignCode.isFolder, onUnlistable: onUnlistable)
  }

  /// The projects of the Swift files among the roots, each spelled as its file is.
  private static func folders(around roots: [String], by projects: Projects) -> [String] {
    let files: [String] = roots.filter {
      $0 != "-" && !isSpec($0) && FileSystem.status(of: $0)?.isRegularFile == true
    }
    let folders: [String] = files.compactMap { file in
      projects.root(around: file).map { root in
        let relative: String = FileSystem.path(to: root, from: FileSystem.resolved("."))
        return file.startsWithSlash ? root : relative.isEmpty ? "." : relative
      }
    }
    return Set(folders).sorted()
  }

  private mutating func process<Output: Sendable>(
    _ paths: [String], _ work: @Sendable (String) throws(Failure) -> Output?
  ) -> [Output] {
    var progress = Progress(total: paths.count)
    defer { progress.erase() }
    var outputs: [Output] = []
    for start in stride(from: 0, to: paths.count, by: Self.filesPerBatch) {
      progress.show(done: start)
      let batch: (outputs: [Output?], status: ExitStatus) = Specs.process(
        Array(paths[start...].prefix(Self.filesPerBatch))
      ) { [wanted] path throws(Failure) in
        wanted.contains(Specs.displayName(of: path)) ? try work(path) : try? work(path)
      }
      outputs += batch.outputs.compactMap { $0 }
      if batch.status != .fine { isComplete = false }
    }
    return outputs
  }

  private static func isSpec(_ path: String) -> Bool { path.lowercased().hasSuffix(".form") }

  /// Nil for a generated file.
  private static func parse(_ path: String) throws(Failure) -> AppFile? {
    let name: String = Specs.displayName(of: path)
    let (source, failure): (SourceText, Finding?) = SourceText.decode(try Specs.read(path))
    if ForeignCode.isGenerated(source, path: path) { return nil }
    if let failure {
      throw Failure(
        "cannot read '\(name)': \(failure.message)",
        help: failure.rule == .limit ? failure.help : "save it as plain text in UTF-8")
    }
    return AppFile(source, path: name)
  }
}
