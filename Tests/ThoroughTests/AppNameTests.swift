import FormCompiler
import Foundation
import TestSupport
import Testing

/// Generated code beside an app whose own types have the names that it uses.
struct AppNameTests {
  private static let modules = [
    "Swift", "_Concurrency", "Foundation", "SwiftUI", "UIKit", "AppKit", "ObjectiveC",
    "FormcRuntime",
  ]
  private static let exempt = [
    "Formc", "String", "Int", "Double", "Bool", "Void", "Array", "Dictionary", "Optional", "UUID",
    "MainActor", "Hashable", "Equatable", "Sendable", "Codable", "CaseIterable", "Identifiable",
  ]

  private let forms: String
  /// The capitalised names that the output uses without a module, apart from its top-level types.
  private let names: [String]

  init() throws {
    forms = try Generator([compile(WideSpec.text(id: "Int"))]).swift(.views, access: .public)
    let code = forms.replacingOccurrences(
      of: #"//.*|"(\\.|[^"\\\n])*"|\. *\n? *[A-Z]\w*"#, with: " ", options: .regularExpression)
    let words = Set(code.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init))
    // No type can be called `Self` or `Any`.
    names = words.subtracting(Self.modules + Self.exempt + ["Self", "Any"]).sorted().filter {
      $0.first?.isUppercase == true && !$0.hasPrefix("Wide") && !$0.hasPrefix("Plain")
    }
  }

  @Test(arguments: [StandIn.iOS15, StandIn.macOS15])
  func theAppMayDeclareEachOfThem(target: StandIn.Target) throws {
    #expect(names.contains("Field") && names.contains("Walker"), "\(names)")
    let usual = "Content Context Character Set Collection Error Result Body Data Date Locale Range"
    let types = Set(names + usual.split(separator: " ").map(String.init)).map { "struct \($0) {}" }
    let functions = ["max", "min", "zip", "assert", "sequence"].map { "var \($0): Int { 0 }" }
    let app = """
      import SwiftUI
      \(types.joined(separator: "\n"))
      extension SwiftUI.View { \(functions.joined(separator: "; ")) }
      extension SwiftUI.ViewModifier { \(functions.joined(separator: "; ")) }
      extension Swift.Character { var digit: Int? { nil } }
      """
    try StandIn.typecheck(["Forms.swift": forms, "App.swift": app], for: target)
  }

  @Test func eachOfThemMayBeARowID() throws {
    let ids = names + ["ID", "Body", "R0Row", "SizeOption"]
    let repeats = Set(ids).sorted().enumerated().map { "repeat r\($0) { id: \($1), field f\($0) }" }
    let spec =
      "form A { input size: [s]; field a { enabled: size == s }; \(repeats.joined(separator: ";")) }"
    try StandIn.typecheck(
      [
        "Forms.swift": Generator([compile(spec)]).swift(.views),
        "App.swift": Set(ids).map { "struct \($0): Hashable, Codable {}\n" }.joined(),
      ], for: StandIn.iOS15)
  }

  @Test func theManualListsTheExemptNames() throws {
    let page = try Project.read("Sources/formc/Documentation.docc/BuildSettings.md")
    for name in Self.modules + Self.exempt { #expect(page.contains("`\(name)`"), "\(name)") }
  }
}
