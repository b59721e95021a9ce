import FormCompiler
import FormUtilities
import Foundation
import TestSupport
import Testing

struct SwiftTextTests {
  /// The fuller layers are on record in Tests/FormcRuntimeTests/Generated.
  @Test func readsAsRecorded() throws {
    let text = try Generator([Project.compile("Specs/SignUp.form")]).swift(.swift)
    #expect(
      try text == Project.snapshot("Tests/Fixtures/Generated/SignUp.swift.txt", recording: text))
  }

  @Test func theFormsOfTheRuntimesTestsAreCurrent() throws {
    let folder = "Tests/FormcRuntimeTests"
    let text = try Generator([Project.compile("\(folder)/Forms.form")]).importingRuntime()
      .swift(.views)
    #expect(try text == Project.snapshot("\(folder)/Generated/Forms.swift", recording: text))
  }

  /// A debug build gives each copy of the values a place of its own on the stack.
  @Test func aLongFormValidatesOnASmallStack() throws {
    let fields = (0..<120).map { "field f\($0)" }.joined(separator: "; ")
    let main = """
      import Foundation
      let thread = Thread {
        print(AValues().errors().isEmpty)
        exit(0)
      }
      thread.stackSize = 192 << 10
      thread.start()
      Thread.sleep(forTimeInterval: 60)
      """
    let forms = try Generator([compile("form A { \(fields) }")])
    #expect(try Program.output(of: forms, with: ["main.swift": main]) == "true\n")
  }

  @Test func aLongTextIsNeverCut() throws {
    let words = String(repeating: #"a, (b) && \"c\" ? [d] "#, count: 8)
    let spec = compile(
      "/// \(words)\nform A { field a \"\(words)\" { message: \"\(words)\", required } }")
    let long = try Generator([spec]).swift(.views).lines.filter { $0.count > 120 }
    #expect(long.count > 3 && long.allSatisfy { $0.components(separatedBy: "[d]").count == 9 })
  }

  @Test func supportCodeOfAnotherVersionIsOneClearError() throws {
    let forms = try Generator([compile("form A { field a }")])
    let files = [
      "Forms.swift": forms.swift(.swiftui, includesSupport: false),
      "Support.swift": try Generator([]).swift(.swiftui).replacingOccurrences(
        of: "let v2:", with: "let v3:"),
    ]
    let output = try Sandbox(files).run(["swiftc", "-typecheck"] + files.keys.sorted())
    let errors = output.error.lines.filter { $0.hasPrefix("Forms.swift") && $0.contains("error:") }
    #expect(errors.count == 1 && errors[0].contains("different versions of formc"), "\(errors)")
  }

  @Test func textCannotLeaveItsCommentOrString() throws {
    let spec = Compilation(text: AwkwardSpec.text, path: "a\nfatalError().form")
    let text = try Generator([spec]).swift(.swift)
    #expect(!text.unicodeScalars.contains { $0 != "\n" && $0.isUnsafeToShow })
    #expect(text.lines.filter { $0.contains("fatalError") }.allSatisfy { $0.hasPrefix("//") })
  }

  @Test func outputGrowsInStepWithAnElseIfLadder() throws {
    func size(_ count: Int) throws -> Int {
      let inputs = (0..<count).map { "input i\($0)" }.joined(separator: "\n")
      let ladder = (0..<count).map { "if i\($0) { field f\($0) }" }.joined(separator: " else ")
      let generator = try Generator([compile("form A { \(inputs)\n\(ladder) }")])
      return generator.swift(.swift).utf8.count + generator.json().utf8.count
    }
    #expect(try size(500) < size(50) * 11)
  }

  @Test func embeddedTemplatesAreCurrent() throws {
    let sandbox = try Sandbox()
    try sandbox.run([Project.path("Templates/embed.sh"), "Templates.swift"])
    let isCurrent =
      try sandbox.read("Templates.swift") == Project.read("Sources/FormGenerators/Templates.swift")
    #expect(isCurrent, "run Templates/embed.sh")
  }
}
