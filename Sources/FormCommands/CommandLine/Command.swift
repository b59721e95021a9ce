import FormIO

/// A command, declared once: parsing, help and completions all come from this.
package struct Command: Sendable {
  package enum Operands: Sendable {
    case none
    /// Any number of files and folders.
    case paths
    /// The same, for an app's Swift.
    case sources
    /// Exactly one file.
    case file
    /// At most one word.
    case word(String, choices: [String], isRequired: Bool)
  }

  package let name: String
  package let summary: String
  package let operands: Operands
  package let options: [Option]
  let examples: [(line: String, meaning: String)]
  let run: @Sendable (Invocation) throws(Failure) -> ExitStatus

  package init(
    name: String, summary: String, operands: Operands, options: [Option] = [],
    examples: [(line: String, meaning: String)],
    run: @escaping @Sendable (Invocation) throws(Failure) -> ExitStatus
  ) {
    self.name = name
    self.summary = summary
    self.operands = operands
    self.options = options
    self.examples = examples
    self.run = run
  }
}

package struct Option: Sendable {
  package enum Value: Sendable {
    case none
    case choice([String])
    case path(String)
    case text(String)
  }

  /// With its two hyphens.
  package let name: String
  package let short: String?
  package let value: Value
  package let summary: String

  package init(_ name: String, short: String? = nil, _ value: Value = .none, _ summary: String) {
    self.name = name
    self.short = short
    self.value = value
    self.summary = summary
  }

  package static let help = Option("--help", short: "-h", .none, "Show this help")

  package var spellings: [String] { [short, name].compactMap { $0 } }
}

extension Option.Value {
  package static func choice<Choice: CaseIterable & RawRepresentable<String>>(of _: Choice.Type)
    -> Self
  {
    .choice(Choice.allCases.map(\.rawValue))
  }
}
