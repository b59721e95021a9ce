nonisolated extension Formc {
  /// The errors of one form: at most one for each of its items.
  public nonisolated struct Errors<Field: Hashable & Sendable>: Swift.Error, Equatable, Sendable {
    /// The errors of text fields.
    public var fields: [Field: ValidationError]
    /// Those of toggles, pickers, dates and repeats, by their names or paths in the spec. In a row,
    /// the name takes the row's id: `isInfant[7]`.
    public var others: [String: ValidationError] = [:]

    /// Makes the errors that a submit handler throws.
    public init(_ fields: [Field: ValidationError] = [:]) {
      self.fields = fields
    }

    /// Whether nothing has an error.
    public var isEmpty: Bool { fields.isEmpty && others.isEmpty }

    /// The error of a field, if it has one.
    public subscript(field: Field) -> ValidationError? {
      get { fields[field] }
      set { fields[field] = newValue }
    }
  }
}
