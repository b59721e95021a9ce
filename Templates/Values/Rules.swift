nonisolated extension Formc {
  /// The validation attributes of one field.
  nonisolated struct Rules {
    var required: Bool = false
    var length: Swift.ClosedRange<Int> = 0...Int.max
    /// The ends of `range` are text, because a literal such as 0.1 would be rounded to a `Double`.
    var minimum: String?
    var maximum: String?
    var format: Format?
    /// Nil where the format decides.
    var tidying: Tidying?
    /// The text of the field to match, while that is shown and enabled.
    var matches: String?
    var matchTidying: Tidying = .asTyped
    var message: String?

    /// Whether the bound that an error names is the only value that passes.
    func isExact(_ kind: ValidationError.Kind) -> Bool {
      switch kind {
      case .tooShort, .tooLong: length.lowerBound == length.upperBound
      case .tooSmall, .tooLarge: minimum == maximum
      default: false
      }
    }

    func problem(withText text: String) -> ValidationError.Kind? {
      if Formc.trimmed(text).isEmpty { return required ? .required : nil }
      if text.count < length.lowerBound { return .tooShort(minimum: length.lowerBound) }
      return text.count > length.upperBound ? .tooLong(maximum: length.upperBound) : nil
    }

    func problem(withNumber plain: String) -> ValidationError.Kind? {
      let numbers: [Foundation.Decimal?] = [plain, minimum, maximum].map {
        $0.flatMap { Foundation.Decimal(string: $0) }
      }
      guard let value = numbers[0] else { return .notANumber }
      if let bound = numbers[1], value < bound { return .tooSmall(minimum: bound) }
      if let bound = numbers[2], value > bound { return .tooLarge(maximum: bound) }
      return nil
    }
  }
}
