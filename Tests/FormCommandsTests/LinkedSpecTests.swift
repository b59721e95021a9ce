import FormUtilities
import TestSupport
import Testing

struct LinkedSpecTests {
  private static let gen = "formc gen --swift --json Specs -o Out"
  /// Each has `%` for the version that it points to.
  private static let links = [
    "ln -sfn ../v%/A.form Specs/A.form", "ln -sfn ../v%/Other.txt Specs/A.form",
    "ln -sfn ../v% Specs/Linked",
  ]

  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox([
      "Specs/B.form": "form B { field b }",
      "v1/A.form": "form A { field one }", "v1/Other.txt": "form A { field one }",
      "v2/A.form": "form A { field two }", "v2/Other.txt": "form Renamed { field two }",
    ])
  }

  private func point(_ link: String, to version: Int) throws {
    try sandbox.shell(link.replacingOccurrences(of: "%", with: "\(version)"))
  }

  @Test(arguments: links)
  func aLinkCanBeRepointedAndDeleted(link: String) throws {
    try point(link, to: 1)
    try sandbox.shell(Self.gen)
    try point(link, to: 2)
    #expect(try sandbox.shell(Self.gen).status == 0)
    #expect(try sandbox.read("Out/A.form.swift").contains("case two"))

    try sandbox.shell("rm -f Specs/A.form Specs/Linked")
    #expect(try sandbox.shell(Self.gen + " --check").error.contains("A.form.swift: error: left"))
    try sandbox.shell(Self.gen)
    #expect(try sandbox.names(in: "Out") == ["B.form.json", "B.form.swift"])
  }

  @Test(arguments: links, [1, 2])
  func outputThatNamesALinksTargetIsTakenOver(link: String, version: Int) throws {
    try point(link, to: 1)
    try sandbox.shell(Self.gen)
    let target = link.contains("Other") ? "../v1/Other.txt" : "../v1/A.form"
    for file in ["Out/A.form.swift", "Out/A.form.json"] {
      let text = try sandbox.read(file).replacingOccurrences(
        of: #"\.\./Specs/.*A\.form"#, with: target, options: .regularExpression)
      try sandbox.write(file, text)
    }
    try point(link, to: version)
    #expect(try sandbox.shell(Self.gen).status == 0)
    #expect(try sandbox.read("Out/A.form.swift").contains("// Spec: ../Specs/"))
  }

  @Test func aLinkDoesNotTakeTheOutputOfAnotherForm() throws {
    try sandbox.formc("gen", "--swift", "v1", "-o", "Out")
    try point(Self.links[1], to: 2)
    #expect(try sandbox.shell(Self.gen).error.contains("output of another spec"))
  }

  @Test func outputDoesNotDependOnHowTheProjectIsReached() throws {
    try sandbox.shell("\(Self.gen); ln -s . here; ln -s v1 down")
    for paths in ["$PWD/here/Specs -o Out", "./Specs/. -o here/Out", "down/../Specs -o Out"] {
      #expect(try sandbox.shell("formc gen --swift --json \(paths) --check").status == 0)
    }
  }
}
