import FormCompiler

/// Generated Swift for Specs/, the cases, random forms and the specs that are made to be hard.
package enum SampleOutput {
  package static let randomSpecs = (5000..<5400).map {
    compile(RandomForm(seed: $0, isDetailed: $0.isMultiple(of: 2)).text)
  }.filter { !$0.hasErrors }

  package static let structuredForms: [(seed: Int, spec: Compilation)] = Array(
    (7000...).lazy.filter { StructuredForm(seed: $0).isSmall }.map {
      ($0, compile(StructuredForm(seed: $0).text))
    }
    .filter { !$0.1.hasErrors }.prefix(Effort.seeds(quick: 25, thorough: 60)))

  package static let specs = Result {
    let stored =
      Project.specs + Project.cases
      + ["Release1/Shop", "AwkwardRules"].map { "Tests/Fixtures/\($0).form" }
    let made =
      [WideSpec.text(id: "Guest.ID"), AwkwardSpec.text, StructuredSpec.text] + LadderSpecs.texts
    return try stored.map(Project.compile).filter { !$0.hasErrors } + made.map(compile)
      + randomSpecs + structuredForms.map(\.spec)
  }
}
