import FormDiagnostics
import FormIO
import FormSyntax
import FormUtilities

/// The command line: picks a command, runs it, and exits.
package enum Tool {
  static let version: String = "0.1.0"

  /// Each is made on demand, since making all takes a fifth of a short run.
  private static let makers: [@Sendable () -> Command] = [
    { Check.command }, { Gen.command }, { WalkCommand.command }, { Preview.command },
    { Fmt.command }, { Explain.command }, { Init.command }, { AuditCommand.command },
    { ImportCommand.command }, { LSP.command },
    { Completions.command(for: makers.dropLast().map { $0() }) },
  ]
  private static var commands: [Command] { makers.map { $0() } }

  package static func main() -> Never {
    Terminal.run(run)
  }

  private static func run(_ arguments: [String]) throws(Failure) -> ExitStatus {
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

  private static func command(named name: String) throws(Failure) -> Command {
    for make in makers {
      let command: Command = make()
      if command.name == name { return command }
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
