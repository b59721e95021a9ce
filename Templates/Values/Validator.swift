nonisolated extension Formc {
  /// Checks a form's live values one by one, and collects the first error of each.
  nonisolated struct Validator<Field: Hashable & Sendable> {
    let locale: Foundation.Locale
    private(set) var errors = Errors<Field>()

    init(locale: Foundation.Locale) {
      self.locale = locale
    }

    /// Checks a text, and returns it as it is submitted.
    mutating func text(_ text: String, of field: Field, rules: Rules = Rules()) -> String {
      let value: String = (rules.tidying ?? rules.format?.tidying ?? .asTyped).apply(to: text)
      var kind: ValidationError.Kind? = rules.problem(withText: value)
      if kind == nil, !Formc.trimmed(value).isEmpty { kind = rules.format?.problem(with: value) }
      // Equal text always matches: "a " matches "a ", even if only one of the fields trims it.
      if kind == nil, let other = rules.matches, text != other,
        value != rules.matchTidying.apply(to: other)
      {
        kind = .mismatch
      }
      record(kind, for: field, rules: rules)
      return value
    }

    mutating func decimal(
      _ text: String, of field: Field, rules: Rules = Rules()
    ) -> Foundation.Decimal? {
      number(text, of: field, rules: rules, unreadable: .notANumber) {
        Foundation.Decimal(string: $0)
      }
    }

    mutating func integer(_ text: String, of field: Field, rules: Rules = Rules()) -> Int? {
      number(text, of: field, rules: rules, unreadable: .notAnInteger) { Int($0) }
    }

    mutating func requireOn(_ isOn: Bool, name: String) {
      if !isOn { errors.others[name] = ValidationError(kind: .mustBeOn) }
    }

    mutating func requireRows(_ count: Int, in range: Swift.ClosedRange<Int>, name: String) {
      guard !range.contains(count) else { return }
      errors.others[name] = ValidationError(
        kind: count < range.lowerBound
          ? .tooFewRows(minimum: range.lowerBound) : .tooManyRows(maximum: range.upperBound),
        isExact: range.lowerBound == range.upperBound)
    }

    /// Adds the app's own errors, keeps those of live fields, and throws if any is left.
    func finish(
      with validate: (inout Errors<Field>) -> Void, isLive: (Field) -> Bool
    ) throws(Errors<Field>) {
      var all: Errors<Field> = errors
      validate(&all)
      all.fields = all.fields.filter { isLive($0.key) }
      if !all.isEmpty { throw all }
    }

    private mutating func number<Number>(
      _ text: String, of field: Field, rules: Rules, unreadable: ValidationError.Kind,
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
      record(kind, for: field, rules: rules)
      return value
    }

    private mutating func record(_ kind: ValidationError.Kind?, for field: Field, rules: Rules) {
      if let kind, errors[field] == nil {
        errors[field] = ValidationError(
          kind: kind, message: rules.message, isExact: rules.isExact(kind))
      }
    }
  }
}
