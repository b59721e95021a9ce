import FormUtilities
import Foundation

/// The temporary files of one write.
///
/// In each folder it keeps an empty `.formc-123.tmp` locked while `.formc-123-0.tmp` and so on
/// exist. The system unlocks it when the process dies, which tells a later run that they are
/// abandoned. A process id could not: it means nothing in another container.
struct TemporaryFiles {
  private static let prefix: String = ".formc-"
  private static let suffix: String = ".tmp"

  private var claims: [String: (stem: String, lock: Descriptor)] = [:]
  private var count: Int = 0
  /// Those that still have their temporary name.
  private var paths: Set<String> = []

  mutating func newPath(in folder: String) throws(SystemError) -> String {
    let claim: (stem: String, lock: Descriptor) =
      if let held = claims[folder] { held } else { try Self.claim(folder) }
    claims[folder] = claim
    let path: String = "\(claim.stem)-\(count)\(Self.suffix)"
    count += 1
    paths.insert(path)
    return path
  }

  mutating func move(_ path: String, to target: String) throws(SystemError) {
    guard rename(path, target) == 0 else { throw SystemError() }
    paths.remove(path)
  }

  func removeAll() {
    for path in paths { unlink(path) }
    for (stem, lock) in claims.values {
      unlink(stem + Self.suffix)
      close(lock.number)
    }
  }

  /// Gives a temporary file a name that is not hidden, and that no run removes: `formc-123-0.saved`.
  mutating func save(_ path: String) throws(SystemError) -> String {
    let saved: String = path.folder.appending(
      name: String(path.fileName.dropFirst().dropLast(Self.suffix.count)) + ".saved")
    try move(path, to: saved)
    return saved
  }

  /// Removes the files of runs that hold no lock any more. A file system without locks cannot
  /// tell, so there they stay.
  static func removeAbandoned(in folder: String) {
    for name in (try? FileSystem.names(in: folder)) ?? [] {
      guard let run = run(of: name) else { continue }
      let claim: String = folder.appending(name: prefix + run + suffix)
      let lock: Descriptor? = try? Descriptor(opening: claim, flags: O_RDONLY | O_NONBLOCK)
      if lock?.tryLock(isShared: true) == .taken || FileSystem.isGone(claim) {
        unlink(folder.appending(name: name))
      }
      if let lock { close(lock.number) }
    }
  }

  /// `123` for `.formc-123.tmp` and `.formc-123-0.tmp`; nil for a name that formc never gives.
  private static func run(of name: String) -> String? {
    guard name.hasPrefix(prefix), name.hasSuffix(suffix) else { return nil }
    let numbers: [Substring] = name.dropFirst(prefix.count).dropLast(suffix.count)
      .split(separator: "-", maxSplits: 1, omittingEmptySubsequences: false)
    return numbers.allSatisfy { UInt64($0) != nil } ? numbers.first.map(String.init) : nil
  }

  private static func claim(_ folder: String) throws(SystemError) -> (String, Descriptor) {
    while true {
      let stem: String = folder.appending(name: "\(prefix)\(UInt64.random(in: 0 ... .max))")
      let lock = try Descriptor(
        opening: stem + suffix, flags: O_WRONLY | O_CREAT | O_EXCL)
      // Until it is locked, another run may take the new file for an abandoned one.
      if lock.tryLock() != .busy, !FileSystem.isGone(stem + suffix) { return (stem, lock) }
      unlink(stem + suffix)
      close(lock.number)
    }
  }
}
