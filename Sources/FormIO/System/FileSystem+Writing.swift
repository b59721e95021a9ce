import FormUtilities
import Foundation

// Writes files so that a full disk or an interrupt leaves the old ones whole. Foundation's atomic write
// does that for one file, but replaces a link to it, and drops its owner and its attributes.
extension FileSystem {
  /// Changes no file until the drafts of all are complete. A file keeps its owner, group,
  /// permissions, extended attributes, and the hard and symbolic links to it.
  package static func replace(_ files: [(path: String, bytes: some Collection<UInt8> & Sendable)])
    throws(Failure)
  {
    try Interruption.postponed { () throws(Failure) in
      var temporaries = TemporaryFiles()
      defer { temporaries.removeAll() }
      let drafts: [Draft] = try files.map { file throws(Failure) in
        try Draft(for: file.path, among: &temporaries)
      }
      let isSafeToRename: [Bool] = try write(files, to: drafts)

      var writer = InPlaceWriter()
      func writeInPlace(_ index: Int) throws(Failure) {
        try writer.write(files[index].bytes, to: files[index].path) { () throws(SystemError) in
          try temporaries.save(drafts[index].path)
        }
      }
      // Writing in place can still fail and be undone, so it comes before any renaming.
      for index in files.indices where !isSafeToRename[index] { try writeInPlace(index) }
      for (index, draft) in drafts.enumerated() where isSafeToRename[index] {
        do {
          try temporaries.move(draft.path, to: draft.target)
        } catch {
          // A file that is mounted by itself, as into a container, cannot be renamed over.
          try writeInPlace(index)
        }
      }
    }
  }

  /// False if the file exists already. A write that fails leaves no file.
  package static func create(_ path: String, bytes: some Collection<UInt8>) throws(Failure) -> Bool
  {
    do {
      try Descriptor.using(path, flags: O_WRONLY | O_CREAT | O_EXCL) { file throws(SystemError) in
        do throws(SystemError) {
          try file.writeAll(bytes)
        } catch {
          unlink(path)
          throw error
        }
      }
      return true
    } catch {
      guard error.isNameTaken else { throw Failure(writing: path, error) }
      return false
    }
  }

  /// Removes the temporary files that killed runs left in a folder.
  package static func removeAbandonedDrafts(in folder: String) {
    TemporaryFiles.removeAbandoned(in: folder)
  }

  /// Removes those beside these files, or beside what they link to.
  package static func removeAbandonedDrafts(beside files: [String]) {
    for folder in Set(files.filter { $0 != "-" }.map { resolved($0).folder }) {
      removeAbandonedDrafts(in: folder)
    }
  }

  package static func remove(_ path: String) throws(Failure) {
    guard unlink(path) == 0 || errno == ENOENT else { throw Failure(writing: path, SystemError()) }
  }

  /// Works on all cores. Returns for each draft whether it is safe to rename.
  private static func write(
    _ files: [(path: String, bytes: some Collection<UInt8> & Sendable)], to drafts: [Draft]
  ) throws(Failure) -> [Bool] {
    let results: [Result<Bool, Failure>] = Array(zip(files, drafts)).concurrentMap { file, draft in
      Result { () throws(SystemError) in try draft.write(file.bytes) }
        .mapError { Failure(writing: file.path, $0) }
    }
    return try results.map { result throws(Failure) in try result.get() }
  }
}
