/// A problem in a spec, placed by offsets. It gets lines and columns when it is shown.
package struct Finding: Error, Sendable {
  package struct Note: Sendable {
    package let message: String
    package let span: Span

    package init(_ message: String, at span: Span) {
      self.message = message
      self.span = span
    }
  }

  package let rule: RuleName
  package var message: String
  package let span: Span
  package var notes: [Note]
  package var help: String?
  /// Present where one edit is the likeliest cure.
  package var fix: Fix?
  /// A state that breaks the rule, with values spelled as `walk --set` takes them.
  package var state: [(name: String, value: String)]?

  package init(
    _ rule: RuleName, _ message: String, at span: Span, notes: [Note] = [], help: String? = nil,
    fix: Fix? = nil
  ) {
    self.rule = rule
    self.message = message
    self.span = span
    self.notes = notes
    self.help = help
    self.fix = fix
  }
}
