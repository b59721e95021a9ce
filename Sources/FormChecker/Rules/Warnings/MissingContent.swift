import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum MissingContent: Rule {
  static let name: RuleName = .missingContent
  static let explanation: Explanation = Explanation(
    summary: "A secure field has no `content`.",
    details: """
      AutoFill has to guess whether to fill in a saved password or to suggest a new one. For a \
      secret that is no password, such as an API key, `content: none` says that this is meant.
      """,
    broken: """
      form Login {
        field password { secure }
      }
      """,
    mended: """
      form Login {
        field password { content: password }
      }
      """)

  static func check(_ context: RuleContext) {
    for index in context.fields.indices where context.fields[index].isSecure {
      let origin: Origin = context.origins[index]
      guard !origin.attributes.has(.content), origin.attributes.isCertain(.content) else {
        continue
      }
      context.report(name, on: index) {
        Finding(
          name, "the secure field \(context.fields[index].name.quoted) does not say what it holds",
          at: origin.span(of: .secure),
          help:
            "add 'content: password' or 'content: newPassword', or 'content: none' for another secret"
        )
      }
    }
  }
}
