import Foundation

/// What the file system records about a file. `FileManager` would also look up the owner's name, which
/// crashes a static program on Linux if that is not in /etc/passwd.
package struct FileStatus: Sendable {
  /// The same for every path that leads to one file.
  package struct Identity: Hashable {
    let device: dev_t
    let inode: ino_t
  }

  private var record = stat()

  /// Follows symbolic links. Nil if nothing is there.
  package init?(of path: String) {
    guard stat(path, &record) == 0 else { return nil }
  }

  package var identity: Identity { Identity(device: record.st_dev, inode: record.st_ino) }
  package var isFolder: Bool { record.st_mode & S_IFMT == S_IFDIR }
  package var isRegularFile: Bool { record.st_mode & S_IFMT == S_IFREG }
  package var hasOtherNames: Bool { record.st_nlink > 1 }

  /// Gives another file this one's owner, group and permissions. False if the system refuses.
  package func copyOwnership(to file: Descriptor) -> Bool {
    var current = stat()
    guard fstat(file.number, &current) == 0 else { return false }
    // Some file systems refuse even a change to what a file has already.
    let isOwned: Bool = current.st_uid == record.st_uid && current.st_gid == record.st_gid
    return (isOwned || fchown(file.number, record.st_uid, record.st_gid) == 0)
      && fchmod(file.number, record.st_mode & 0o7777) == 0
  }
}
