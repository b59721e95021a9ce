import FormDiagnostics

enum UnusedAllow: AuditRule {
  static let name = RuleName(warning: "unusedAllow")
  static let explanation = Explanation(
    summary: "A `formc:allow` names no rule, or silences nothing.",
    details: """
      The rule is misspelled, or the fault is gone and the comment would hide the next one.
      """,
    broken: """
      struct Note: View {
        @Binding var title: String
        var body: some View {
          TextField("Title", text: $title)  // formc:allow deadAction
        }
      }
      """,
    fixed: """
      struct Note: View {
        @Binding var title: String
        var body: some View {
          TextField("Title", text: $title)
        }
      }
      """)

  static func faults(in app: AppContext) -> [Fault] {
    let rules: [String] = AuditCatalogue.all.map { $0.name.rawValue }
    // Without its spec, the rules that compare a view with it could not speak. Nor can any in an unused view.
    let unjudged: Set<AppFile> = Set(
      app.finder.specBindings.filter { app.spec(of: $0) == nil }.map(\.place.file)
    ).union(app.finder.unusedViews.flatMap(\.extents).map(\.file))
    let comments: [Allowances.Comment] = app.files.filter(\.isInApp).flatMap(
      app.allowances.unused)
    return comments.compactMap { comment in
      guard let rule = comment.words.first(where: rules.contains) else {
        return fault(
          "this comment names no rule of the audit", at: comment.place,
          help: comment.words.first.flatMap { Suggestions(for: $0, among: rules).question }
            ?? "name the rule after it, as in '// formc:allow noWayOn'")
      }
      guard !unjudged.contains(comment.place.file) else { return nil }
      return fault(
        "this comment silences nothing: there is no '\(rule)' on its line or the next",
        at: comment.place, help: "remove it, or move it to the line of the finding")
    }
  }
}

extension UnusedAllow {
  static let examples: [RuleExample] = [
    .message(
      "this comment silences nothing: there is no 'deadAction' on its line or the next",
      marking: "// formc:allow"),
    .fault(
      """
      // formc:allow noWayOut
      <a>
      """),
    .fault(
      """
      // formc:allow
      <a>
      """),
    .trap(
      "a fault that is still there",
      "<a>«.submitLabel(.go)¦»  // formc:allow deadAction"),
  ]
}
