/// How a run ends.
package enum ExitStatus: Int32, Comparable, Sendable {
  case fine = 0
  /// Problems in a spec, or stale output.
  case problems = 1
  /// Wrong usage, or a file that cannot be read or written.
  case failure = 2

  package static func < (left: ExitStatus, right: ExitStatus) -> Bool {
    left.rawValue < right.rawValue
  }
}
