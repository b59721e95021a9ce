#if os(Linux)
  import FormCompiler
  import TestSupport
  import Testing

  struct DeviceStepTests {
    /// What `Tests/Device/run` does in a simulator, but for the driver and the app's entry point.
    @Test func theyPassOnTheStandIn() throws {
      let specs = Project.specs + Project.files(in: "Tests/Device", suffix: ".form")
      let files = try Project.sources(
        in: "Tests/Device/Screens", "Tests/Device/Steps", "Tests/Device/StandInDriver")
      let printed = try Program.output(of: Generator(specs.map(Project.compile)), with: files)
      #expect(printed == "done\n")
    }
  }
#endif
