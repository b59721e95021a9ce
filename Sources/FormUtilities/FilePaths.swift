// A path is read by its bytes. As characters, a slash and an accent after it would be one.
extension String {
  private static let slash: UInt8 = UInt8(ascii: "/")

  package var startsWithSlash: Bool { utf8.first == Self.slash }
  package var endsWithSlash: Bool { utf8.last == Self.slash }

  /// The names in a path.
  package var pathParts: [Substring] {
    utf8.split(separator: Self.slash).map(Substring.init)
  }

  /// The last component of a path.
  package var fileName: String {
    pathParts.last.map(String.init) ?? self
  }

  package var fileExtension: String {
    split(separator: ".").last.map(String.init) ?? ""
  }

  /// A path without its last component.
  package var folder: String {
    // Joining a slice makes the runtime search for its conformances, which a short run notices.
    let parent: String = pathParts.dropLast().map(String.init).joined(separator: "/")
    return startsWithSlash ? "/" + parent : parent.isEmpty ? "." : parent
  }

  /// `a/./b/../c` gives `a/c`.
  package var withoutDotSteps: String {
    var steps: [Substring] = []
    for step in pathParts where step != "." {
      if step == "..", steps.last ?? ".." != ".." { steps.removeLast() } else { steps.append(step) }
    }
    return (startsWithSlash ? "/" : "") + steps.joined(separator: "/")
  }

  /// Whether this path is a folder's or lies under it, both being resolved.
  package func isWithin(_ folder: String) -> Bool {
    pathParts.starts(with: folder.pathParts)
  }

  package func appending(name: String) -> String {
    self == "." ? name : endsWithSlash ? self + name : "\(self)/\(name)"
  }

  /// Where a path leads from this folder. An absolute one stays as it is.
  package func following(path: String) -> String {
    path.startsWithSlash ? path : appending(name: path)
  }
}
