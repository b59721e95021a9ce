import FormDiagnostics
import SwiftReader

/// One of an app's files, parsed. Two are equal only if they are the same object.
package final class AppFile: Sendable, Hashable {
  package let path: String
  package let source: SourceText
  let syntax: SwiftSource

  package init(_ source: SourceText, path: String) {
    self.path = path
    self.source = source
    syntax = SwiftSource(source)
  }

  /// The first bracket, string or comment that is never closed, or is nested too deeply.
  package var damage: SourceLocation? {
    syntax.damage.map { SourceFile(source, path: path).locate($0) }
  }

  package static func == (left: AppFile, right: AppFile) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  /// Those of other platforms, and of tests.
  private static let modulesOutsideApp: Set<String> = SwiftSource.absentModules.union([
    "XCTest", "Testing",
  ])

  /// Whether its imports let the app's build for the iPhone have it.
  var isInApp: Bool { Self.modulesOutsideApp.isDisjoint(with: syntax.imports) }

  var whole: Place { Place(file: self, span: source.span) }

  /// How likely another file is to be in the same module: how many steps their paths share.
  func closeness(to otherPath: String) -> Int {
    guard path != otherPath else { return .max }
    return zip(path.utf8, otherPath.utf8).lazy.prefix { $0 == $1 }
      .count { $0.0 == UInt8(ascii: "/") }
  }
}

/// A stretch of one of an app's files.
package struct Place: Hashable, Sendable {
  package let file: AppFile
  package let span: Span

  /// The Swift that stands there.
  package var text: String { file.source[span] }

  package func includes(_ text: String) -> Bool {
    file.source.bytes[span.start..<span.end].offset(of: text) != nil
  }

  package func contains(_ other: Place) -> Bool {
    file == other.file && span.start <= other.span.start && other.span.end <= span.end
  }
}
