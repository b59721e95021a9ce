import FormIO
import FormUtilities
import Foundation

/// A pattern for files, as in a `.gitignore`. Without a slash inside it matches at any depth, `**`
/// stands for any folders, and a folder stands for all that is in it.
struct Glob {
  /// Where the pattern starts.
  private let folder: String
  private let steps: [String]

  init(_ pattern: String, in folder: String) {
    let written: [String] = pattern.pathParts.map(String.init)
    let isAnchored: Bool = written.count > 1 || pattern.startsWithSlash
    let base: String = FileSystem.resolved(folder)
    // A shell may have made the pattern absolute.
    self.folder = pattern.startsWithSlash && pattern.isWithin(base) ? "/" : base
    steps = (isAnchored ? [] : ["**"]) + written.filter { $0 != "." }
  }

  func matches(_ file: String) -> Bool {
    let names: [String] = FileSystem.path(to: FileSystem.resolved(file), from: folder)
      .pathParts.map(String.init)
    // How many names the steps so far may have taken.
    var taken: [Int] = [0]
    for step in steps {
      guard let fewest = taken.first else { return false }
      taken =
        step == "**"
        ? Array(fewest...names.count)
        : taken.filter { $0 < names.count && fnmatch(step, names[$0], 0) == 0 }.map { $0 + 1 }
    }
    return !taken.isEmpty
  }
}
