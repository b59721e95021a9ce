/// A text that people read in a ready-made form.
package struct Phrase: Hashable, Sendable {
  /// Stays the same when the wording changes, such as `email.label`.
  package let id: String
  /// As the spec has it, or in English. It is also the key in a table of translations.
  package let text: String
}
