import FormCompiler
import Foundation
import TestSupport
import Testing

struct LibraryAPITests {
  private static let modules = ["FormCompiler", "FormModel", "FormGenerators"]

  private func declarations(of module: String) throws -> [PublicDeclaration] {
    let found = try Project.files(in: "Sources/\(module)", suffix: ".swift")
      .flatMap { PublicDeclaration.all(in: try Project.read($0)) }
    try #require(!found.isEmpty)
    return found
  }

  @Test(arguments: modules)
  func everyPublicDeclarationHasADocComment(module: String) throws {
    #expect(try declarations(of: module).filter { !$0.isDocumented }.map(\.name) == [])
  }

  /// A type has a heading, and a member stands in backticks under its type's.
  @Test(arguments: modules)
  func everyPublicDeclarationIsOnThePage(module: String) throws {
    let sections = try Project.read("Sources/formc/Documentation.docc/LibraryAPI.md")
      .components(separatedBy: "\n### ")
    let missing = try declarations(of: module).filter { declaration in
      guard let section = sections.first(where: { $0.hasPrefix(declaration.type + "\n") }) else {
        return true
      }
      guard let member = declaration.member else { return false }
      return !section.contains("`\(member)`") && !section.contains("`\(member)(")
    }
    #expect(missing.map(\.name) == [])
  }

  @Test func declarationsAreReadFromSource() {
    let found = PublicDeclaration.all(
      in: """
        /// Documented.
        public enum A {
          case b(Int, Int), `c`
          /// Documented.
          @inlinable
          public static func d() {
            switch self {
            case .b: break
            }
          }
          package var e: Int { 0 }
        }
        extension A {
          public struct F<T> {
            public init?(g: Int) {}
          }
        }
        """)
    #expect(found.map(\.name) == ["A", "A.b", "A.c", "A.d", "A.F", "A.F.init"])
    #expect(found.filter(\.isDocumented).map(\.name) == ["A", "A.d"])
  }

  @Test func theProgramsInDocCommentsPrintWhatTheyShow() throws {
    func check(_ file: String, _ text: String, prints output: (Compilation) throws -> String) throws
    {
      let source = try Project.read("Sources/FormCompiler/\(file).swift")
      #expect(source.contains("Compilation(text: \"\(text)\""))
      #expect(
        source.contains("/// // \(try output(Compilation(text: text, path: "Login.form")))\n"))
    }
    try check("Compilation", "form Login { field email; field password }") {
      "\($0.hasErrors) \($0.forms[0].fields.map(\.label))"
    }
    try check("Diagnostic", "form Login { field email; field email }") { "\($0.diagnostics[0])" }
    try check("Generator", "form Login { field email }") {
      "\(try Generator([$0]).swiftFiles(.swiftui).map(\.name))"
    }
  }
}
