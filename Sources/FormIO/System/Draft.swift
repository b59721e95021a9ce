import FormUtilities
import Foundation

/// New bytes in a temporary file, beside the file that they are for.
struct Draft: Sendable {
  let path: String
  /// The file that it is for, and not a link to that.
  let target: String
  private let old: FileStatus?

  /// Only names the draft.
  init(for file: String, among temporaries: inout TemporaryFiles) throws(Failure) {
    old = FileStatus(of: file)
    target = old == nil ? file : FileSystem.resolved(file)
    guard old?.isRegularFile != false else {
      throw Failure(
        "cannot write '\(file)': it is not a regular file",
        help: "name a file, or - for standard input and output")
    }
    do throws(SystemError) {
      // Renaming would replace a read-only file, which its owner has asked us not to do.
      guard old == nil || access(target, W_OK) == 0 else { throw SystemError() }
      path = try temporaries.newPath(in: target.folder)
    } catch {
      throw Failure(writing: file, error)
    }
  }

  /// Returns whether it is safe to rename: that must not lose the target's owner, other names or attributes.
  func write(_ bytes: some Collection<UInt8>) throws(SystemError) -> Bool {
    try Interruption.check()
    var isSafeToRename: Bool = true
    // The old file may be private, so nobody else may read the draft until it has its permissions.
    try Descriptor.using(
      path, flags: O_WRONLY | O_CREAT | O_EXCL, permissions: old == nil ? 0o666 : 0o600
    ) { file throws(SystemError) in
      try file.writeAll(bytes)
      guard let old else { return }
      isSafeToRename =
        !old.hasOtherNames && old.copyOwnership(to: file)
        && ExtendedAttributes.areEqual(target, path)
    }
    return isSafeToRename
  }
}
