import FormChecker
import FormDiagnostics
import FormSyntax
import FormUtilities

enum Explain {
  static let command = Command(
    name: "explain", summary: "Explain a rule, or list them all",
    operands: .word("RULE", choices: RuleName.allCases.map(\.rawValue), isRequired: false),
    examples: [
      ("formc explain", "List the rules"),
      ("formc explain chainCycle", "Show what goes wrong, and how to mend it"),
    ]
  ) { invocation throws(Failure) in
    let rule: RuleDescription? = RuleCatalogue.descriptions.first {
      $0.name.rawValue == invocation.operands.first
    }
    try Terminal.print(rule.map(page) ?? list)
    return .fine
  }

  private static var list: String {
    [false, true].map { isWarning in
      let rules: [RuleDescription] = RuleCatalogue.descriptions.filter {
        $0.name.isWarning == isWarning
      }
      return Command.table(
        isWarning ? "Warnings" : "Errors", rules.map { ($0.name.rawValue, $0.explanation.summary) })
        + "\n"
    }.joined(separator: "\n")
  }

  private static func page(of rule: RuleDescription) -> String {
    let explanation: Explanation = rule.explanation
    func indented(_ spec: String) -> String {
      spec.lines.map { "    " + $0 }.joined(separator: "\n")
    }
    let paragraphs: [String] = [
      "\(rule.name) (\(rule.name.severity))", wrapped(explanation.summary),
      wrapped(explanation.details), "This spec has the problem:", indented(explanation.broken),
      "This one does not:",
      indented(explanation.mended),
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
