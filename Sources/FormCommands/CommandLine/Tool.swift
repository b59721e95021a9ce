import FormDiagnostics
import FormIO
import FormSyntax
import FormUtilities

/// The command line: picks a command, runs it, and exits.
package struct Tool {
  package static let version: String = "0.1.0"

  private let frequent: [Command]
  private let others: () -> [Command]
  private var commands: [Command] { frequent + others() }

  /// `others` are only declared when none of the `frequent` commands is asked for, since declaring
  /// them takes as long as checking a small spec.
  package init(_ frequent: [Command], others: @escaping () -> [Command] = { [] }) {
    self.frequent = frequent
    self.others = others
  }

  package func main() -> Never {
    Terminal.run(run)
  }

  private func run(_ arguments: [String]) throws(Failure) -> ExitStatus {
    switch arguments.first {
    case nil:
      Terminal.printError(Command.overview(of: commands))
      return .failure
    case "--version":
      try Terminal.print("formc \(Self.version)\n")
    case "--help", "-h", "help":
      try Terminal.print(
        arguments.count > 1 ? try command(named: arguments[1]).help : Command.overview(of: commands)
      )
    case let name?:
      let command: Command = try command(named: name)
      let invocation = try Invocation(Array(arguments.dropFirst()), for: command)
      guard invocation.has(.help) else { return try command.run(invocation) }
      try Terminal.print(command.help)
    }
    return .fine
  }

  private func command(named name: String) throws(Failure) -> Command {
    let isNamed: (Command) -> Bool = { $0.name == name }
    if let command = frequent.first(where: isNamed) ?? others().first(where: isNamed) {
      return command
    }
    let names: [String] = commands.map(\.name)
    let help: String =
      name.hasSuffix(".form")
      ? "to check a spec, run: formc check \(name)"
      : Suggestions(for: name, among: names + ["--help", "--version"]).question
        ?? "the commands are \(names.listed(with: "and"))"
    throw Failure("there is no command \(name.quoted)", help: help)
  }
}
