nonisolated extension Formc {
  /// Why a value is not accepted.
  public nonisolated struct ValidationError: Swift.Error, Hashable, Sendable,
    Swift.CustomStringConvertible
  {
    public nonisolated enum Kind: Hashable, Sendable {
      case required, mustBeOn, notAnInteger, notANumber, invalidEmail, invalidURL, invalidPhone,
        mismatch
      case tooShort(minimum: Int)
      case tooLong(maximum: Int)
      case tooSmall(minimum: Foundation.Decimal)
      case tooLarge(maximum: Foundation.Decimal)
      case tooFewRows(minimum: Int)
      case tooManyRows(maximum: Int)
      /// From the app or a server.
      case custom
    }

    public let kind: Kind
    /// The spec's `message` or the app's text, which replaces the default wording.
    public var message: String?
    /// Whether only the bound itself passes, as with `length: 6`.
    var isExact: Bool = false

    public static func custom(_ message: String) -> Self {
      Self(kind: .custom, message: message)
    }

    /// In English, or as the spec's `message` has it.
    public var description: String {
      text(locale: .current) { $0.key }
    }

    func text(of name: String = "", locale: Foundation.Locale, lookUp: (Phrase) -> String) -> String
    {
      if let message {
        return kind == .custom ? message : lookUp(Phrase(id: "\(name).message", key: message))
      }
      let (phrase, exact, number): (Phrase, Phrase?, String) = wording
      var text: String = lookUp(phrase)
      // An app that has translated only the general wording keeps its translation.
      if isExact, let exact, text == phrase.key || lookUp(exact) != exact.key {
        text = lookUp(exact)
      }
      let shown: String = number.replacingOccurrences(of: ".", with: locale.decimalSeparator ?? ".")
      return text.replacingOccurrences(of: "%@", with: shown)
    }

    private var wording: (phrase: Phrase, exact: Phrase?, number: String) {
      switch kind {
      case .required: (.required, nil, "")
      case .mustBeOn: (.mustBeOn, nil, "")
      case .notAnInteger: (.notAnInteger, nil, "")
      case .notANumber: (.notANumber, nil, "")
      case .invalidEmail: (.invalidEmail, nil, "")
      case .invalidURL: (.invalidURL, nil, "")
      case .invalidPhone: (.invalidPhone, nil, "")
      case .mismatch: (.mismatch, nil, "")
      case .tooShort(let count): (.tooShort, .exactLength, "\(count)")
      case .tooLong(let count): (.tooLong, count == 1 ? .oneCharacter : .exactLength, "\(count)")
      case .tooSmall(let bound): (.tooSmall, .exactNumber, "\(bound)")
      case .tooLarge(let bound): (.tooLarge, .exactNumber, "\(bound)")
      case .tooFewRows(let count): (.tooFewRows, .exactRows, "\(count)")
      case .tooManyRows(let count): (.tooManyRows, .exactRows, "\(count)")
      case .custom: (.custom, nil, "")
      }
    }
  }

  /// The errors of one form: at most one for each of its items.
  public nonisolated struct Errors<Field: Hashable & Sendable>: Swift.Error, Equatable, Sendable {
    public var fields: [Field: ValidationError]
    /// Those of toggles, pickers, dates and repeats, by their names in the spec.
    public var others: [String: ValidationError] = [:]

    public init(_ fields: [Field: ValidationError] = [:]) {
      self.fields = fields
    }

    public var isEmpty: Bool { fields.isEmpty && others.isEmpty }

    public subscript(field: Field) -> ValidationError? {
      get { fields[field] }
      set { fields[field] = newValue }
    }
  }

  /// A text that people read.
  public nonisolated struct Phrase: Hashable, Sendable {
    /// Stays the same when the wording changes, such as `email.label` or `error.required`.
    public let id: String
    /// The text in the spec or the default wording, which is also its localisation key.
    public let key: String
  }
}
