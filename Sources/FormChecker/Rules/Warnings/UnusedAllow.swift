import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum UnusedAllow: Rule {
  static let name: RuleName = .unusedAllow
  static let explanation: Explanation = Explanation(
    summary: "An `allow` silences nothing.",
    details: """
      The problem that it excused is gone, and it would hide the next one of that kind.
      """,
    broken: """
      form Login {
        field email { allow: backwardJump }
      }
      """,
    mended: """
      form Login {
        field email
      }
      """)

  static func check(_ context: RuleContext) {
    // A rule that stayed quiet might have needed the `allow`.
    guard context.isResolved, !context.hasCycle else { return }
    check(context.resolved.origin.attributes, on: nil, context)
    for index in context.origins.indices where context.origins[index].attributes.has(.allow) {
      check(context.origins[index].attributes, on: index, context)
    }
  }

  private static func check(_ attributes: Attributes, on field: Int?, _ context: RuleContext) {
    guard let words = attributes.names(.allow), let whole = attributes.span(of: .allow) else {
      return
    }
    for word in words where !context.usedAllows.contains(word.span) {
      context.report(name, on: field) {
        Finding(
          name, "there is no \(word.text.quoted) warning to silence here", at: word.span,
          help: "remove it from 'allow'",
          fix: Fix(
            removing: words.count == 1 ? whole : word.span, from: context.source, isCertain: true))
      }
    }
  }
}
