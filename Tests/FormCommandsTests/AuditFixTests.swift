import Foundation
import TestSupport
import Testing

struct AuditFixTests {
  /// The first field's content type decides its fix. That of the second rests on its label.
  private static let view = """
    struct Invite: View {
    \tvar body: some View {
    \t\tTextField("", text: $a)  // é
    \t\t\t.textContentType(.username)«
    \t\t\t.textInputAutocapitalization(.never)
    \t\t\t.autocorrectionDisabled()¦»
    \t\tTextField("Token", text: $b)GUESS
    \t}
    }

    """
  private static let broken = view.faulty.replacing("GUESS", with: "")
  private static let safe = view.healthy.replacing("GUESS", with: "")
  private static let guessed = view.healthy.replacing(
    "GUESS", with: "\n\t\t\t.textInputAutocapitalization(.never)\n\t\t\t.autocorrectionDisabled()")

  @Test func guessesNeedTheirFlagAndWhatIsLeftIsReported() throws {
    let sandbox = try Sandbox(["A.swift": Self.broken])
    let output = try sandbox.formc("audit", "--fix", "--strict")
    #expect(try (output.status, sandbox.read("A.swift")) == (1, Self.safe))
    #expect(
      output.error.hasPrefix("A.swift:3: fixed: give 'a' ")
        && output.error.contains("A.swift:7:3: warning: 'Token'"))
    #expect(try sandbox.formc("audit", "--fix", "--unsafe-fixes", "--strict").status == 0)
    #expect(try sandbox.read("A.swift") == Self.guessed)
  }

  @Test func eachFixNamesItsLineInTheNewFile() throws {
    let titles = ["Port", "Server URL", "Username"]
    let fields = titles.enumerated().map { "TextField(\"\($1)\", text: $text\($0))\n" }.joined()
    let sandbox = try Sandbox([
      "A.swift":
        "struct A: View {\n@State var x = 0\nvar body: some View { VStack {\n\(fields)} }\n}\n"
    ])
    let said = try sandbox.formc("audit", "--fix", "--unsafe-fixes").error.lines
    let lines = try sandbox.read("A.swift").components(separatedBy: "\n")
    for title in titles {
      let line = try #require(lines.firstIndex { $0.contains("TextField(\"\(title)") }) + 1
      #expect(said.contains { $0.hasPrefix("A.swift:\(line): fixed: give '\(title)'") }, "\(said)")
    }
  }

  @Test func aPatchWritesNothingAndGivesWhatFixingDoes() throws {
    func stored(_ text: String) -> [UInt8] {
      Array(("\u{FEFF}" + text.replacing("\n", with: "\r\n")).utf8)
    }
    let sandbox = try Sandbox()
    for name in ["A.swift", "Other/A.swift"] { try sandbox.write(name, bytes: stored(Self.broken)) }
    try sandbox.shell(
      "formc audit --diff --unsafe-fixes A.swift > fixes.patch; formc audit --fix --unsafe-fixes Other"
    )
    #expect(try sandbox.bytes("A.swift") == stored(Self.broken))
    #expect(try sandbox.shell("git apply -p0 fixes.patch").status == 0)
    #expect(
      try [sandbox.bytes("A.swift"), sandbox.bytes("Other/A.swift")] == [
        stored(Self.guessed), stored(Self.guessed),
      ])
  }

  @Test func sarifHasTheEdits() throws {
    let runs = try Sandbox(["A.swift": Self.broken]).formc("audit", "--format", "sarif").json[
      "runs"]
    func first(_ key: String, of list: Any?) -> Any? { (list as? [[String: Any]])?.first?[key] }
    let changes = first("artifactChanges", of: first("fixes", of: first("results", of: runs)))
    let edits = first("replacements", of: changes)
    #expect(
      first("deletedRegion", of: edits) as? [String: Int] == [
        "startLine": 4, "startColumn": 31, "endLine": 4, "endColumn": 31,
      ])
    #expect(
      (first("insertedContent", of: edits) as? [String: String])?["text"]?.hasSuffix(
        ".autocorrectionDisabled()") == true)
  }

  @Test func onlyWhatIsReportedAndWholeIsFixed() throws {
    let other = Self.broken.replacing("Invite", with: "Other")
    let half = Self.broken.replacing("Invite", with: "Half") + "struct More {"
    let sandbox = try Sandbox([
      "Package.swift": ".iOS(.v17)", "A.swift": Self.broken, "B.swift": other, "C.swift": half,
    ])
    try sandbox.formc("audit", "--fix", "A.swift", "C.swift")
    #expect(try ["A.swift", "B.swift", "C.swift"].map(sandbox.read) == [Self.safe, other, half])
  }

  @Test func aFileThatChangesMeanwhileIsLeftAlone() throws {
    let sandbox = try Sandbox(["A.swift": Self.broken])
    // formc opens its baseline after it has read the sources, and then waits for it.
    let output = try sandbox.shell(
      """
      mkfifo known.json
      { echo '// new' >> A.swift; echo '{"findings": []}'; } > known.json &
      formc audit --fix --baseline known.json
      """)
    #expect(output.status == 2 && output.error.contains("has changed since it was read"))
    #expect(try sandbox.read("A.swift") == Self.broken + "// new\n")
  }

  @Test(arguments: [
    ("Package.swift", "platforms: [.iOS(.v14)]", "\t\t\t.autocapitalization(.none)\n"),
    (
      "Package.swift", "platforms: [.iOS(.v16), .macOS(.v13)]",
      "\t\t\t#if os(iOS)\n\t\t\t.textInputAutocapitalization(.never)\n"
    ),
    (
      "A.xcodeproj/project.pbxproj", "IPHONEOS_DEPLOYMENT_TARGET = 14.0;",
      "\t\t\t.autocapitalization(.none)\n"
    ),
  ])
  func aFixSuitsTheProjectsPlatforms(path: String, settings: String, added: String) throws {
    let sandbox = try Sandbox(["App/A.swift": Self.broken, path: settings])
    try sandbox.formc("audit", "--fix", "App")
    #expect(try sandbox.read("App/A.swift").contains("(.username)\n" + added))
  }

  @Test(arguments: [
    ("SDKROOT = macosx;", false), ("SDKROOT = macosx; SDKROOT = iphoneos;", true),
  ])
  func aMacAppHasNoKeyboardToFix(settings: String, isFixed: Bool) throws {
    let sandbox = try Sandbox([
      "App/A.swift": Self.broken, "App Watch/B.swift": Self.broken,
      "A.xcodeproj/project.pbxproj": settings,
    ])
    try sandbox.formc("audit", "--fix")
    #expect(try (sandbox.read("App/A.swift") != Self.broken) == isFixed)
    #expect(try sandbox.read("App Watch/B.swift") == Self.broken)
  }

  @Test func aWrapperOfAPackageBeatsItsNamesakeInAnotherApp() throws {
    func entry(_ access: String, _ modifiers: String) -> String {
      """
      \(access) struct Entry: View {
        @Binding var text: String
        var body: some View { TextField("", text: $text)\(modifiers) }
      }
      """
    }
    let sandbox = try Sandbox([
      "Shop_Admin/Home.swift":
        "struct Home: View { var body: some View { Entry(text: $username) } }",
      "Shop_User/Entry.swift": entry("", ""),
      "ShopCore/Entry.swift": entry(
        "public", ".autocapitalization(.none).autocorrectionDisabled()"),
    ])
    #expect(try sandbox.formc("audit", "--strict").status == 0)
  }

  /// A bare formatter shows no fraction, but it still reads one.
  @Test func noFixTakesTheFractionFromADouble() throws {
    let view = """
      struct A: View {
        @State var weight = 0.5
        var body: some View { TextField("Weight", value: $weight, formatter: NumberFormatter()) }
      }
      """
    let sandbox = try Sandbox(["App/A.swift": view])
    try sandbox.formc("audit", "--fix", "--unsafe-fixes")
    #expect(try sandbox.read("App/A.swift").contains(".keyboardType(.decimalPad)"))
  }

  @Test func aMacAppMayStillAllowAKeyboardRule() throws {
    let sandbox = try Sandbox([
      "App/A.swift": """
      struct A: View {
        var body: some View { TextField("Email", text: $email) }  // formc:allow capitalizedAddress
      }
      """,
      "A.xcodeproj/project.pbxproj": "SDKROOT = macosx;",
    ])
    #expect(try sandbox.formc("audit", "--strict").status == 0)
  }

  @Test func aViewThatTheAppNeverShowsIsLeftOutUnlessItIsNamed() throws {
    func view(_ name: String, _ more: String = "") -> String {
      """
      struct \(name): View {
        var body: some View { TextField("Email", text: $email); \(more) }
      }
      """
    }
    let sandbox = try Sandbox([
      "A.xcodeproj/project.pbxproj": "", "App/Home.swift": view("Home"),
      "App/Main.swift":
        "@main struct Main: App { var body: some Scene { WindowGroup { Home() } } }",
      "App/Old.swift": view("Old", "Part()") + "\n#Preview { Old() }",
      "App/Part.swift": view("Part", "// formc:allow capitalizedAddress\n"),
      "App/Test.swift": "import XCTest\n" + view("Sample"),
    ])
    func files(_ paths: String...) throws -> [String] {
      let output = try sandbox.run(["formc", "audit"] + paths)
      return ["Home", "Old", "Part", "Test"].filter {
        (output.out + output.error).contains("App/\($0).swift:2")
      }
    }
    #expect(try files() == ["Home"])
    #expect(try files("App") == ["Home", "Old"])
    #expect(try files("App/Old.swift") == ["Old"])
    let verbose = try sandbox.formc("audit", "--verbose")
    #expect(verbose.error.contains("not read: this field, since the app never shows its view"))
  }
}
