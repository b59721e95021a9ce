import FormDiagnostics
import FormUtilities

/// Ends a run with a message and ``ExitStatus/failure``.
package struct Failure: Error {
  let message: String
  let help: String?

  package init(_ message: String, help: String?) {
    self.message = message
    self.help = help
  }

  package init(_ value: String, isNotAmong choices: [String], for owner: String) {
    self.init(
      "\(value.quoted) is not a value of \(owner)",
      help: Suggestions(for: value, among: choices).question
        ?? "use \(choices.listed(with: "or", atMost: 30))")
  }
}
