import FormAudit
import FormIO
import FormSyntax
import FormUtilities

/// Finds the package or the Xcode project that a file belongs to.
final class Projects {
  private let home: String? = FileSystem.home
  private var platformsByFolder: [String: Platforms?] = [:]

  /// The resolved folder of the nearest repository, or else of the nearest package or Xcode project.
  func root(around file: String) -> String? {
    let folders: [String] = folders(around: file)
    return folders.first { FileSystem.status(of: $0.appending(name: ".git")) != nil }
      ?? folders.first { platforms(declaredIn: $0) != nil }
  }

  /// Whether a path is a folder, and no project reaches beyond it.
  func isWhole(_ path: String) -> Bool {
    FileSystem.isFolder(path)
      && root(around: path.appending(name: "any")).map { $0 == FileSystem.resolved(path) } != false
  }

  /// The platforms of the project nearest to a file.
  func platforms(of file: String) -> Platforms {
    folders(around: file).lazy.compactMap(platforms(declaredIn:)).first ?? Platforms()
  }

  /// From the inside out. The home folder may be a repository of settings, and is never a project.
  private func folders(around file: String) -> [String] {
    Array(
      sequence(first: FileSystem.resolved(file).folder, next: \.folder)
        .prefix { $0 != "/" && home?.isWithin($0) != true })
  }

  private func platforms(declaredIn folder: String) -> Platforms? {
    if let known = platformsByFolder[folder] { return known }
    func text(_ name: String) -> String? {
      FileSystem.readRegularFile(folder.appending(name: name), limit: Limits.fileBytes).map {
        String(decoding: $0, as: UTF8.self)
      }
    }
    let projects: [String] = ((try? FileSystem.names(in: folder)) ?? []).filter {
      $0.hasSuffix(".xcodeproj")
    }
    let settings: String = projects.compactMap { text($0 + "/project.pbxproj") }.joined()
    let platforms: Platforms? =
      projects.isEmpty
      ? text("Package.swift").map(Platforms.init(manifest:)) : Platforms(xcodeProject: settings)
    platformsByFolder[folder] = platforms
    return platforms
  }
}
