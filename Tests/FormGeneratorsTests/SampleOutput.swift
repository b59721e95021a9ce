import FormCompiler
import TestSupport

/// Generated Swift for Specs/, the cases, random forms and the specs that are made to be hard.
enum SampleOutput {
  static let randomSpecs = (5000..<5400).map {
    compile(RandomForm(seed: $0, isDetailed: $0.isMultiple(of: 2)).text)
  }.filter { !$0.hasErrors }

  static let structuredForms: [(seed: Int, spec: Compilation)] = Array(
    (7000...).lazy.filter { StructuredForm(seed: $0).isSmall }.map {
      ($0, compile(StructuredForm(seed: $0).text))
    }
    .filter { !$0.1.hasErrors }.prefix(60))

  static let specs = Result {
    let stored = Project.specs + Project.cases + ["Tests/Fixtures/Release1/Shop.form"]
    let made =
      [WideSpec.text(id: "Guest.ID"), AwkwardSpec.text, StructuredSpec.text] + BranchTests.hardSpecs
    return try stored.map(Project.compile).filter { !$0.hasErrors } + made.map(compile)
      + randomSpecs + structuredForms.map(\.spec)
  }

  /// The lines of each spec's forms, and of the support code.
  static func lines(_ layer: SwiftLayer, _ access: Access) throws -> [String] {
    let forms = try specs.get().map {
      try Generator([$0]).swift(layer, access: access, includesSupport: false)
    }
    let support = try Generator([compile("form A { field a }")]).swift(layer, access: access)
    return (forms + [support]).flatMap { $0.utf8.split(separator: 10).compactMap(String.init) }
  }
}
