import FormCompiler
import TestSupport
import Testing

/// Code that people write against formc, for iOS and for macOS: the manual's, and that of releases.
struct WrittenCodeTests {
  private static let targets = [StandIn.iOS15, StandIn.macOS15]

  @Test(arguments: ManualPage.all.filter { !$0.texts("swift").isEmpty })
  func theManualsExamplesTypecheck(page: ManualPage) throws {
    let forms = try Generator(page.play().specs.map(compile).filter { !$0.hasErrors })
    for target in Self.targets { try StandIn.typecheck(forms, .views, app: page.app, for: target) }
  }

  @Test(arguments: targets)
  func theExampleScreenTypechecks(target: StandIn.Target) throws {
    let folder = "Tests/Example/Sources/SignUp"
    let forms = try Generator(Project.files(in: folder, suffix: ".form").map(Project.compile))
    let files = try Project.files(in: folder, suffix: ".swift").map { ($0, try Project.read($0)) }
    try StandIn.typecheck(
      forms, .views, access: .public, app: Dictionary(uniqueKeysWithValues: files), for: target)
  }

  @Test(arguments: targets)
  func theProgramsOfTheFirstReleaseTypecheck(target: StandIn.Target) throws {
    let folder = "Tests/Fixtures/Release1"
    let forms = try Generator([Project.compile("\(folder)/Shop.form")])
    var app = ["Modifiers.swift": try Project.read("\(folder)/ModifiersProgram.swift")]
    try StandIn.typecheck(forms, .swiftui, app: app, for: target)
    app["Views.swift"] = try Project.read("\(folder)/ViewsProgram.swift")
    try StandIn.typecheck(forms, .views, app: app, for: target)
  }
}
