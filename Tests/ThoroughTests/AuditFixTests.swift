import FormAudit
import FormDiagnostics
import TestSupport
import Testing

/// What the audit's fixes write compiles wherever the file did.
@MainActor
struct AuditFixTests {
  private static let state = """
    enum Field { case a, b }
    @State var a = ""
    @State var b = ""

    """

  private func fixed(_ swift: String, platforms: String) throws -> String {
    let audit = Audit([AppFile(SourceText(swift), path: "")], extent: .wholeProject) { _ in
      Platforms(manifest: platforms)
    }
    return try #require(SwiftRepair(audit, includesGuesses: true, select: \.faults).changes.first)
      .new.source.text
  }

  /// Each in a file of its own, so that their names can be the same.
  private func files(_ views: [String]) -> [String: String] {
    Dictionary(
      uniqueKeysWithValues: views.enumerated().map { index, view in
        (
          "View\(index).swift",
          "import SwiftUI\n" + view.replacing("struct ", with: "private struct ")
        )
      })
  }

  @Test func everyCorrectionCompiles() throws {
    let views = try AuditCatalogue.examples.compactMap { _, example -> String? in
      guard case .correction(_, let swift) = example else { return nil }
      return try fixed(screen(example: swift.faulty, adding: Self.state), platforms: ".iOS(.v15)")
    }
    try StandIn.typecheck(files(views), for: StandIn.iOS15)
  }

  @Test(arguments: [StandIn.iOS15, StandIn.macOS12])
  func aSharedFileStillCompilesForEachPlatform(target: StandIn.Target) throws {
    let bodies = [
      #"TextField("Email", text: $a)"#,
      #"HStack { TextField("Host", text: $a).padding(); Spacer() }"#,
      #"VStack { TextField("Port", text: $a); TextField("Price", text: $b) }"#,
      "VStack {\n  TextField(\"Port\", text: $a)  // a note\n  <b>\n}",
      #"SecureField("Password", text: $a); TextField("Username", text: $b); Button("") { signIn() }"#,
    ]
    let views = try bodies.map {
      try fixed(
        screen(example: $0, adding: Self.state + "func signIn() { isTyping = false; a = b }"),
        platforms: ".iOS(.v15), .macOS(.v12)")
    }
    try StandIn.typecheck(files(views), for: target)
  }
}
