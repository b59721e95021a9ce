import FormDiagnostics
import FormUtilities

/// How a run gets at the files that specs import. The checker does no input or output of its own.
package struct SpecReader {
  /// Why a file cannot be imported, as in "cannot import 'A.form': it is a folder".
  package struct Failure: Error, Sendable {
    package let reason: String
    package let help: String

    package init(_ reason: String, help: String) {
      self.reason = reason
      self.help = help
    }

    package static let missing = Failure(
      "there is no such file", help: "correct the path, which starts at the folder of this file")
  }

  /// For a spec that stands alone.
  package static var withoutFiles: SpecReader { SpecReader { _ throws(Failure) in throw .missing } }

  /// The same for all paths that lead to one file.
  package let identity: @Sendable (_ path: String) -> String
  package let read: (_ path: String) throws(Failure) -> [UInt8]

  package init(
    identity: @escaping @Sendable (String) -> String = \.withoutDotSteps,
    read: @escaping (String) throws(Failure) -> [UInt8]
  ) {
    self.identity = identity
    self.read = read
  }

  /// The file that an import names, which lies beside the importing file itself and not beside a link
  /// to it. Its path looks like the importer's, where that leads to the same file.
  package func file(imported written: String, by importer: String) -> (
    path: String, identity: String
  ) {
    let real: String = identity(identity(importer).folder.following(path: written))
    let plain: String = importer.folder.following(path: written).withoutDotSteps
    return (identity(plain) == real ? plain : real, real)
  }
}
