import FormAudit
import FormChecker
import FormDiagnostics
import FormIO
import FormSyntax
import FormUtilities

enum Explain {
  /// Each once, though `check` and `audit` share some.
  private static let names: [String] = (RuleName.allCases + AuditCatalogue.names).map(\.rawValue)
    .uniqued()

  static let command = Command(
    name: "explain", summary: "Explain a rule, or list them all",
    operands: .word("RULE", choices: names, isRequired: false),
    examples: [
      ("formc explain", "List the rules"),
      ("formc explain chainCycle", "Show what goes wrong, and how to fix it"),
    ],
    run: run)

  /// A name that both `check` and `audit` have gets both pages.
  private static func run(_ invocation: Invocation) throws(Failure) -> ExitStatus {
    let specRules: [RuleDescription] = RuleCatalogue.descriptions
    let auditRules: [RuleDescription] = AuditCatalogue.descriptions
    let parts: [String]
    if let name = invocation.operands.first {
      parts =
        specRules.filter { $0.name.rawValue == name }.map {
          page(of: $0, kind: $0.name.severity, about: "spec")
        }
        + auditRules.filter { $0.name.rawValue == name }.map {
          page(of: $0, kind: "warning of audit", about: "view")
        }
    } else {
      parts = [
        list("Errors", specRules.filter { !$0.name.isWarning }),
        list("Warnings", specRules.filter(\.name.isWarning)),
        list("Warnings of audit", auditRules),
      ].compactMap { $0 }
    }
    try Terminal.print(parts.joined(separator: "\n"))
    return .fine
  }

  private static func list(_ title: String, _ rules: [RuleDescription]) -> String? {
    rules.isEmpty
      ? nil : Command.table(title, rules.map { ($0.name.rawValue, $0.explanation.summary) }) + "\n"
  }

  private static func page(of rule: RuleDescription, kind: String, about subject: String) -> String
  {
    let explanation: Explanation = rule.explanation
    func indented(_ source: String) -> String {
      source.lines.map { $0.isEmpty ? "" : "    " + $0 }.joined(separator: "\n")
    }
    let paragraphs: [String] = [
      "\(rule.name) (\(kind))", wrapped(explanation.summary), wrapped(explanation.details),
      "This \(subject) has the problem:", indented(explanation.broken), "This one does not:",
      indented(explanation.fixed),
    ]
    return paragraphs.joined(separator: "\n\n") + "\n"
  }

  private static func wrapped(_ text: String) -> String {
    var lines: [String] = []
    for word in text.split(separator: " ") {
      if let last = lines.last, last.count + word.count < 80 {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
    return lines.joined(separator: "\n")
  }
}
