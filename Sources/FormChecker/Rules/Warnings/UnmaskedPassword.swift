import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum UnmaskedPassword: Rule {
  static let name: RuleName = .unmaskedPassword
  static let explanation: Explanation = Explanation(
    summary: "A field with password content has `secure: false`.",
    details: """
      Anyone who can see the screen can read the password. For the visible half of a "show \
      password" switch, say `allow: unmaskedPassword`.
      """,
    broken: """
      form Login {
        field password { content: password, secure: false }
      }
      """,
    mended: """
      form Login {
        field password { content: password }
      }
      """)

  static func check(_ context: RuleContext) {
    for index in context.fields.indices
    where !context.fields[index].isSecure && context.fields[index].content?.isPassword == true {
      context.report(name, on: index) {
        Finding(
          name, "\(context.fields[index].name.quoted) shows a password as plain text",
          at: context.origins[index].span(of: .secure),
          help: "remove 'secure: false', or say 'allow: unmaskedPassword' if this is meant")
      }
    }
  }
}
