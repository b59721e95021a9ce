#if os(Linux)
  import FormCompiler
  import FormUtilities
  import Foundation
  import TestSupport
  import Testing

  /// Generated SwiftUI, run against the stand-in. The steps are in Tests/StandIn/Scenarios.
  struct ScenarioTests {
    private static let folder = "Tests/StandIn/Scenarios"
    private static let program = Result { try build() }

    /// Found in the source, so that a new scenario cannot be forgotten.
    static let names = Project.files(in: folder, suffix: "Scenarios.swift").flatMap { path in
      ((try? Project.read(path)) ?? "").split(separator: "\n").compactMap { line in
        line.firstRange(of: "func ").flatMap { keyword in
          line.hasPrefix(" ") ? nil : String(line[keyword.upperBound...].prefix { $0 != "(" })
        }
      }
    }

    private static func build() throws -> Sandbox {
      let paths =
        Project.cases.filter { $0.contains("/basics/") || $0.contains("/real/") }
        + ["Specs/Booking.form", "Specs/Checkout.form"]
        + Project.files(in: folder, suffix: ".form")
      let table = (names + ["forgottenText", "aMismatchIsLoggedByDefault"]).map {
        "\"\($0)\": \($0)"
      }.joined(separator: ", ")
      var files = try Project.sources(in: folder)
      files["Table.swift"] = "@MainActor let scenarios: [String: Scenario] = [\(table)]"
      // Values and views take the longest to build, so a spec gets them only if a scenario uses them.
      let code = files.values.joined()
      var specs = try paths.map(Project.compile)
      let split = specs.partition { spec in
        spec.forms.contains { code.contains($0.name + "Values") || code.contains($0.name + "Form") }
      }
      files["Modifiers.swift"] = try Generator(Array(specs[..<split])).importingRuntime()
        .swift(.swiftui)
      let sandbox = try Program.build(Generator(Array(specs[split...])), with: files)
      try sandbox.write(
        "Strings/en.lproj/Forms.strings",
        #""Name" = "Vorname"; "Enter %@ or less." = "Höchstens %@.";"#)
      try sandbox.write(
        "Strings/en.lproj/Keys.strings",
        """
        "Tour.lead#2.label" = "Fahrer"; "Tour.lead#2.message" = "Wer fährt?";
        "Tour.stop.town.message" = "Wohin?"; "formc.error.mustBeOn" = "Einschalten.";
        "Tour.stops.add" = "Mehr"; "formc.submit" = "Senden";
        """)
      return sandbox
    }

    /// An old system takes the branches for iOS 15.
    @Test(arguments: Effort.isThorough ? ["new", "old"] : ["new"], names)
    func scenario(system: String, name: String) throws {
      let output = try Self.program.get().run(["./program", name, system])
      #expect(output.out + output.error.prefix(500) == "done\n")
    }

    @Test func forgettingTextAsserts() throws {
      let output = try Self.program.get().run(["./program", "forgottenText"])
      #expect(output.error.contains("Pass text: for the multiline field text."))
    }

    @Test func aMismatchIsLoggedAndNeverTraps() throws {
      let output = try Self.program.get().run(["./program", "aMismatchIsLoggedByDefault"])
      #expect(
        output.out == """
          formc: A view shows DriftField.country, which the spec hides now. \
          Give the view the spec's condition.
          done

          """)
    }
  }
#endif
