import FormUtilities

extension String {
  package var fileExtension: String {
    split(separator: ".").last.map(String.init) ?? ""
  }

  /// A path without its last component.
  package var folder: String {
    // Joining a slice makes the runtime search for its conformances, which a short run notices.
    let parent: String = pathParts.dropLast().map(String.init).joined(separator: "/")
    return hasPrefix("/") ? "/" + parent : parent.isEmpty ? "." : parent
  }

  /// Whether this path is a folder's or lies under it, both being resolved.
  package func isWithin(_ folder: String) -> Bool {
    pathParts.starts(with: folder.pathParts)
  }

  package func appending(name: String) -> String {
    self == "." ? name : hasSuffix("/") ? self + name : "\(self)/\(name)"
  }
}
