nonisolated extension Formc {
  /// Checks a form's live values one by one, and collects the first error of each.
  nonisolated struct Validator<Field: Hashable & Sendable> {
    let locale: Foundation.Locale
    private(set) var errors: Errors<Field> = Errors()

    init(locale: Foundation.Locale) {
      self.locale = locale
    }

    mutating func text(_ text: String, _ field: Field, _ rules: Rules = Rules()) -> String {
      let value: String = (rules.tidying ?? rules.format?.tidying ?? .asTyped).apply(to: text)
      var kind: ValidationError.Kind? = rules.problem(withText: value)
      if kind == nil, !Formc.trimmed(value).isEmpty { kind = rules.format?.problem(with: value) }
      // The same keystrokes match, even where only one of the two fields is tidied.
      if kind == nil, let other = rules.matches, text != other,
        value != rules.matchTidying.apply(to: other)
      {
        kind = .mismatch
      }
      record(kind, field, rules)
      return value
    }

    mutating func decimal(_ text: String, _ field: Field, _ rules: Rules = Rules()) -> Foundation
      .Decimal?
    {
      number(text, field, rules, unreadable: .notANumber) { Foundation.Decimal(string: $0) }
    }

    mutating func integer(_ text: String, _ field: Field, _ rules: Rules = Rules()) -> Int? {
      number(text, field, rules, unreadable: .notAnInteger) { Int($0) }
    }

    mutating func requireOn(_ isOn: Bool, _ name: String) {
      if !isOn { errors.others[name] = ValidationError(kind: .mustBeOn) }
    }

    mutating func requireRows(_ count: Int, in range: Swift.ClosedRange<Int>, _ name: String) {
      guard !range.contains(count) else { return }
      errors.others[name] = ValidationError(
        kind: count < range.lowerBound
          ? .tooFewRows(minimum: range.lowerBound) : .tooManyRows(maximum: range.upperBound),
        isExact: range.lowerBound == range.upperBound)
    }

    /// Adds the app's own errors, keeps those of live fields, and throws if any is left.
    func finish(with hook: (inout Errors<Field>) -> Void, isLive: (Field) -> Bool) throws(Errors<
      Field
    >) {
      var all: Errors<Field> = errors
      hook(&all)
      all.fields = all.fields.filter { isLive($0.key) }
      if !all.isEmpty { throw all }
    }

    private mutating func number<Number>(
      _ text: String, _ field: Field, _ rules: Rules, unreadable: ValidationError.Kind,
      read: (String) -> Number?
    ) -> Number? {
      let plain: String? = Formc.plainNumber(text, locale: locale)
      let value: Number? = plain.flatMap(read)
      var kind: ValidationError.Kind? = rules.problem(withText: Tidying.trim.apply(to: text))
      if kind == nil, !Formc.trimmed(text).isEmpty {
        kind = value == nil ? unreadable : plain.flatMap(rules.problem(withNumber:))
      }
      if kind == nil, let other = rules.matches, plain != Formc.plainNumber(other, locale: locale) {
        kind = .mismatch
      }
      record(kind, field, rules)
      return value
    }

    private mutating func record(_ kind: ValidationError.Kind?, _ field: Field, _ rules: Rules) {
      if let kind, errors[field] == nil {
        errors[field] = ValidationError(
          kind: kind, message: rules.message, isExact: rules.isExact(kind))
      }
    }
  }

  /// The validation attributes of one field. Bounds are text, because a literal would be a `Double`.
  nonisolated struct Rules {
    var required: Bool = false
    var length: Swift.ClosedRange<Int> = 0...Int.max
    var minimum: String?
    var maximum: String?
    var format: Format?
    /// Nil where the format decides.
    var tidying: Tidying?
    /// The text of the field to match, while that is live.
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
