import FormCompiler
import TestSupport
import Testing

/// Whatever a spec looks like, its Swift compiles without a warning.
struct SpecShapeTests {
  @Test(arguments: zip(Swiftc.dialects, [Access.internal, .package, .public, .public]))
  func awkwardNamesCompileWithTheRealFoundation(dialect: [String], access: Access) throws {
    let specs = try Project.specs.map(Project.compile) + [compile(AwkwardSpec.text)]
    try Swiftc.check(try Generator(specs).swift(.views, access: access), flags: dialect)
  }

  @Test(arguments: [AwkwardSpec.text, StructuredSpec.awkward])
  func awkwardNamesCompile(spec: String) throws {
    try StandIn.typecheck(Generator([compile(spec)]), .views, for: StandIn.iOS15)
  }

  @Test func awkwardNamesCompileWithTheLibrary() throws {
    try Program.check(
      Generator([compile(AwkwardSpec.text), Project.compile("Tests/Fixtures/AwkwardRules.form")]))
  }

  @Test func theViewsOfRandomFormsAndTheCasesCompile() throws {
    func cases(in folder: String) throws -> [Compilation] {
      try Project.files(in: "Tests/Fixtures/Cases/\(folder)", suffix: ".form")
        .map(Project.compile).filter { !$0.hasErrors }
    }
    for specs in try [
      cases(in: "basics") + cases(in: "real"),
      cases(in: "structure") + SampleOutput.structuredForms.prefix(25).map(\.spec),
      Array(SampleOutput.randomSpecs.prefix(25)),
    ] {
      try StandIn.typecheck(Generator(specs), .views, for: StandIn.iOS15)
    }
  }

  @Test func filesOfEveryKindShareAModule() throws {
    func generator(_ names: String...) throws -> Generator {
      let forms = names.map { "form \($0) { input isNew; field a; if isNew { field b } }" }
      return try Generator([compile(forms.joined(separator: "\n"))])
    }
    let files = try [
      "One.swift": generator("One", "Two").swift(.swift, access: .public),
      "Three.swift": generator("Three").swift(.swift, includesSupport: false),
      "Four.swift": generator("Four").swift(.views),
      "Five.swift": generator("Five").swift(.swiftui, includesSupport: false),
      "App.swift": """
      struct Walker {}
      let labels: [FourNavigation.SubmitLabel] = [FiveNavigation.SubmitLabel.go]
      let others: [OneNavigation.SubmitLabel] = [TwoNavigation.SubmitLabel.go]
      """,
    ]
    try StandIn.typecheck(files, for: StandIn.iOS15)
  }
}
