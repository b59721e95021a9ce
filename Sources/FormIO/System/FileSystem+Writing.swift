import Foundation

// Writes files so that a full disk or an interrupt leaves the old ones whole. Foundation's atomic write
// does that for one file, but replaces a link to it, and drops its owner and its attributes.
extension FileSystem {
  /// New bytes that are complete on disk, beside the file that they are for.
  private struct Draft {
    let path: String
    let target: String
    /// False if renaming would lose the target's owner, other names or attributes.
    let isSafeToRename: Bool

    func save() throws(SystemError) -> String? {
      try TemporaryFiles.save(path)
    }
  }

  /// Changes no file until the drafts of all are complete. A file keeps its owner, group,
  /// permissions, extended attributes, and the hard and symbolic links to it.
  package static func replace(_ files: [(path: String, bytes: some Collection<UInt8>)])
    throws(Failure)
  {
    try Interruption.postponed { () throws(Failure) in
      var temporaries = TemporaryFiles()
      defer { temporaries.removeAll() }
      var drafts: [Draft] = []
      for (path, bytes) in files {
        drafts.append(try draft(bytes, for: path, among: &temporaries))
      }

      // Writing in place can still fail and be undone, so it comes before any renaming.
      var writer = InPlaceWriter()
      for (file, draft) in zip(files, drafts) where !draft.isSafeToRename {
        try writer.write(file.bytes, to: file.path, savingCopy: draft.save)
      }
      for (file, draft) in zip(files, drafts) where draft.isSafeToRename {
        if temporaries.move(draft.path, to: draft.target) { continue }
        // A file that is mounted by itself, as into a container, cannot be renamed over.
        try writer.write(file.bytes, to: file.path, savingCopy: draft.save)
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

  private static func draft(
    _ bytes: some Collection<UInt8>, for path: String, among temporaries: inout TemporaryFiles
  ) throws(Failure) -> Draft {
    let old: FileStatus? = FileStatus(of: path)
    let target: String = old == nil ? path : resolved(path)
    guard old?.isRegularFile != false else {
      throw Failure(
        "cannot write '\(path)': it is not a regular file",
        help: "name a file, or - for standard input and output")
    }
    do throws(SystemError) {
      try Interruption.check()
      // Renaming would replace a read-only file, which its owner has asked us not to do.
      guard old == nil || access(target, W_OK) == 0 else { throw SystemError() }
      let temporary: String = try temporaries.newPath(in: target.folder)
      var isSafeToRename: Bool = true
      // The old file may be private, so nobody else may read the draft until it has its permissions.
      try Descriptor.using(
        temporary, flags: O_WRONLY | O_CREAT | O_EXCL, permissions: old == nil ? 0o666 : 0o600
      ) { file throws(SystemError) in
        try file.writeAll(bytes)
        guard let old else { return }
        isSafeToRename =
          !old.hasOtherNames && old.copyOwnership(to: file)
          && ExtendedAttributes.areEqual(target, temporary)
      }
      return Draft(path: temporary, target: target, isSafeToRename: isSafeToRename)
    } catch {
      throw Failure(writing: path, error)
    }
  }
}
