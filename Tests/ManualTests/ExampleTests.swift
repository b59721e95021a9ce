import FormCompiler
import Foundation
import TestSupport
import Testing

/// The examples of the README and the manual. On each page:
///
/// - a `form` block is saved under its form's name, and must be clean unless the page checks it
/// - a `console` block is run, and must print what it shows
/// - `swift` blocks are type-checked with the page's forms, and functions named `tour…` are run
/// - a `swift` block that starts with a comment like `// App/Login.swift` is also saved there
/// - specs that the commands write into `Forms` count among the page's forms
/// - a block after `<!-- from PATH -->` must be part of that file, which something else builds
struct ExampleTests {
  private struct Block {
    let language: String
    let source: String?
    var text = ""
  }

  static let pages =
    ["README.md"] + Project.files(in: "Sources/formc/Documentation.docc", suffix: ".md")

  private func blocks(of page: String) throws -> [Block] {
    var blocks: [Block] = []
    var isInside = false
    var source: String?
    for line in try Project.read(page).components(separatedBy: "\n") {
      if line.hasPrefix("```") {
        if !isInside { blocks.append(Block(language: String(line.dropFirst(3)), source: source)) }
        (isInside, source) = (!isInside, nil)
      } else if isInside {
        blocks[blocks.count - 1].text += line + "\n"
      } else if line.hasPrefix("<!-- from ") {
        source = line.components(separatedBy: " ")[2]
      }
    }
    return blocks
  }

  @Test(arguments: pages)
  func examplesWork(page: String) throws {
    let all = try blocks(of: page)
    for block in all {
      guard let source = block.source else { continue }
      func flat(_ text: String) -> String {
        text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      }
      #expect(try flat(Project.read(source)).contains(flat(block.text)), "\(block.text)")
    }
    func texts(_ language: String) -> [String] {
      all.filter { $0.language == language && $0.source == nil }.map(\.text)
    }

    let sandbox = try Sandbox()
    try sandbox.run(["mkdir", "-p", "Tests/Example"])
    for folder in ["Specs", "Tests/Example/Handmade"] {
      try sandbox.run(["cp", "-R", Project.path(folder), folder])
    }
    for text in texts("form") {
      let file = try #require(compile(text).checked.formNames.first).text + ".form"
      try sandbox.write(file, text)
      if !texts("console").joined().contains("formc check \(file)") {
        #expect(compile(text).rules == [], "\(text)")
      }
    }
    for text in texts("swift") {
      let first = text.prefix { $0 != "\n" }
      if first.hasPrefix("// "), first.hasSuffix(".swift") {
        try sandbox.write(String(first.dropFirst(3)), text)
      }
    }
    for session in texts("console") {
      for step in ("\n" + session).components(separatedBy: "\n$ ").dropFirst() {
        let command = String(step.prefix { $0 != "\n" })
        let printed = try sandbox.shell("exec 2>&1; " + command).out
        #expect(
          printed.trimmingCharacters(in: .newlines)
            == step.dropFirst(command.count).trimmingCharacters(in: .newlines))
      }
    }
    let drafts = try ((try? sandbox.names(in: "Forms")) ?? []).filter { $0.hasSuffix(".form") }
      .map { try sandbox.read("Forms/" + $0) }
    if !texts("swift").isEmpty { try check(texts("swift"), forms: texts("form") + drafts) }
  }

  private func check(_ examples: [String], forms: [String]) throws {
    let generator = try Generator(forms.map(compile).filter { !$0.hasErrors })
    let app = ["Examples.swift": (["import SwiftUI\n"] + examples).joined()]
    for target in [StandIn.iOS15, StandIn.macOS15] {
      try StandIn.typecheck(generator, .views, app: app, for: target)
    }

    let tours = examples.filter { $0.hasPrefix("func tour") }
    guard !tours.isEmpty else { return }
    let calls = tours.map {
      ($0.contains("throws {") ? "try " : "") + $0.dropFirst(5).prefix { $0 != "(" } + "()\n"
    }
    _ = try Swiftc.output(of: [
      "Forms.swift": generator.swift(.views), "main.swift": (tours + calls).joined(),
    ])
  }
}
