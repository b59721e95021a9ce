package struct Edit: Sendable {
  package let span: Span
  package let replacement: String

  package init(_ span: Span, _ replacement: String) {
    self.span = span
    self.replacement = replacement
  }
}

package struct Fix: Sendable {
  /// What the edit does, in the imperative.
  package let title: String
  package let edit: Edit
  /// True if the author cannot have meant anything else. Any other fix is only a suggestion.
  package let isCertain: Bool

  package init(_ title: String, _ edit: Edit, isCertain: Bool) {
    self.title = title
    self.edit = edit
    self.isCertain = isCertain
  }
}
