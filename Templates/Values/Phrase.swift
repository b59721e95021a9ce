nonisolated extension Formc {
  /// A text that people read.
  public nonisolated struct Phrase: Hashable, Sendable {
    /// Stays the same when the wording changes, such as `email.label` or `error.required`.
    public let id: String
    /// The text in the spec or the default wording, which is also its localisation key.
    public let key: String
  }
}
