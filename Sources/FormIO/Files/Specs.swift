import FormChecker
import FormDiagnostics
import FormSyntax
import FormUtilities

/// Reading and checking the specs that a command names.
package enum Specs {
  /// Reads a little past the size limit at most, so that the compiler can report it.
  package static func read(_ path: String) throws(Failure) -> [UInt8] {
    path == "-"
      ? try Terminal.readAll(limit: Limits.fileBytes)
      : try FileSystem.read(path, limit: Limits.fileBytes)
  }

  /// Reads what specs import. That is never a pipe or a device, which might not end.
  package static var reader: SpecReader {
    SpecReader(identity: FileSystem.resolved) { path throws(SpecReader.Failure) in
      guard !path.utf8.contains(0), let status = FileStatus(of: path) else { throw .missing }
      guard status.isRegularFile else {
        throw .init(
          status.isFolder ? "it is a folder" : "it is no regular file",
          help: "name one spec, as in: import \"Address.form\"")
      }
      guard let bytes = FileSystem.readRegularFile(path, limit: Limits.fileBytes) else {
        throw .init("it cannot be read", help: "check its permissions")
      }
      return bytes
    }
  }

  package static func displayName(of path: String) -> String {
    path == "-" ? SourceFile.standardInput : path
  }

  package static func check(_ path: String) throws(Failure) -> CheckedSpec {
    CheckedSpec(bytes: try read(path), path: displayName(of: path), reader: reader)
  }

  /// Checks each spec that can be read, and reports those that cannot.
  package static func check(_ paths: [String], keepsForms: Bool) -> (
    specs: [CheckedSpec], status: ExitStatus
  ) {
    let (passes, status): ([FirstPass], ExitStatus) = process(paths) { path throws(Failure) in
      FirstPass(
        (displayName(of: path), try read(path)), identity: reader.identity, keepsForms: keepsForms)
    }
    return (FirstPass.finish(passes, reader: reader, keepsForms: keepsForms), status)
  }

  /// Checks the specs of one module, and prints their problems. They are whole only if all is fine.
  package static func check(module paths: [String]) -> (specs: [CheckedSpec], status: ExitStatus) {
    var (specs, status): ([CheckedSpec], ExitStatus) = check(paths, keepsForms: true)
    let all: [CheckedSpec] =
      CheckedSpec.rejectSharedNames(inModule: &specs).filter(\.hasErrors) + specs
    TextReport.print(all.map(\.report))
    return (specs, max(status, all.contains(where: \.hasErrors) ? .problems : .fine))
  }

  /// Works on all cores and answers in the order of the paths. A path that fails is reported and
  /// left out, so that one unreadable file does not hide the problems of the others.
  package static func process<Output: Sendable>(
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
