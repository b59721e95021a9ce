import FormDiagnostics
import FormIO

extension Tool {
  /// The commands for specs, then the others. `auditRules` are for `explain`.
  package init(
    specCommandsAnd others: @autoclosure @escaping () -> [Command],
    auditRules: @autoclosure @escaping () -> [RuleDescription]
  ) {
    let frequent: [Command] = [Check.command, Gen.command]
    self.init(frequent) {
      let rest: [Command] =
        [
          WalkCommand.command, Preview.command, Fmt.command,
          Explain.command(auditRules: auditRules()), Init.command,
        ] + others()
      return rest + [Completions.command(for: frequent + rest)]
    }
  }
}
