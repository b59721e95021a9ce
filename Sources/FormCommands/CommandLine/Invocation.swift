import FormDiagnostics
import FormIO
import FormSyntax
import FormUtilities

/// A command's arguments, parsed.
package struct Invocation {
  package private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  init(_ arguments: [String], for command: Command) throws(Failure) {
    var rest: ArraySlice<String> = arguments[...]
    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        break
      } else if argument.hasPrefix("-"), argument != "-" {
        try readOption(argument, rest: &rest, of: command)
      } else {
        operands.append(argument)
      }
    }
    if !has(.help) { try checkOperands(of: command) }
  }

  package func has(_ option: Option) -> Bool {
    values[option.name] != nil
  }

  /// The last value wins, so that an alias can be overridden.
  package func value(of option: Option) -> String? {
    values[option.name]?.last
  }

  package func values(of option: Option) -> [String] {
    values[option.name] ?? []
  }

  package func choice<Choice: RawRepresentable<String>>(_ option: Option) -> Choice? {
    value(of: option).flatMap(Choice.init)
  }

  private mutating func readOption(
    _ argument: String, rest: inout ArraySlice<String>, of command: Command
  )
    throws(Failure)
  {
    let parts: [String] = argument.split(
      separator: "=", maxSplits: 1, omittingEmptySubsequences: false
    ).map(String.init)
    let options: [Option] = command.options + [.help]
    guard let option = options.first(where: { $0.spellings.contains(parts[0]) }) else {
      throw Failure(
        "\(command.name) has no option \(parts[0].quoted)",
        help: Suggestions(for: parts[0], among: options.map(\.name)).question ?? command.helpHint)
    }
    if case .none = option.value {
      guard parts.count == 1 else {
        throw Failure("\(option.name) takes no value", help: "write \(option.name) alone")
      }
      values[option.name] = []
      return
    }
    let isNextValue: Bool = parts.count == 1 && rest.first?.hasPrefix("--") == false
    guard let value = isNextValue ? rest.popFirst() : parts.dropFirst().first, !value.isEmpty else {
      throw Failure(
        "\(parts[0]) needs a value", help: "write it as: \(parts[0]) \(option.value.placeholder)")
    }
    if case .choice(let choices) = option.value {
      try Self.check(value, among: choices, for: option.name)
    }
    values[option.name, default: []].append(value)
  }

  private func checkOperands(of command: Command) throws(Failure) {
    let allowed: ClosedRange<Int> =
      switch command.operands {
      case .none: 0...0
      case .paths, .sources: 0...Int.max
      case .file, .word(_, _, isRequired: true): 1...1
      case .word: 0...1
      }
    guard allowed.contains(operands.count) else {
      let problem: String =
        operands.last.map { "did not expect \($0.quoted)" } ?? "needs an argument"
      throw Failure("\(command.name) \(problem)", help: "usage: \(command.usage)")
    }
    if case .word(_, let choices, _) = command.operands, !choices.isEmpty, let word = operands.first
    {
      try Self.check(word, among: choices, for: command.name)
    }
  }

  package static func check(_ value: String, among choices: [String], for owner: String)
    throws(Failure)
  {
    if !choices.contains(value) { throw Failure(value, isNotAmong: choices, for: owner) }
  }
}
