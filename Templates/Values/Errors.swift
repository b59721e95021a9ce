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
      let (id, key, number): (String, String, String) = wording
      let shown: String = number.replacingOccurrences(of: ".", with: locale.decimalSeparator ?? ".")
      return lookUp(Phrase(id: "error.\(id)", key: key)).replacingOccurrences(of: "%@", with: shown)
    }

    private var wording: (id: String, key: String, number: String) {
      switch kind {
      case .required: ("required", "This is required.", "")
      case .mustBeOn: ("mustBeOn", "Turn this on to continue.", "")
      case .notAnInteger: ("notAnInteger", "Enter a whole number.", "")
      case .notANumber: ("notANumber", "Enter a number.", "")
      case .invalidEmail: ("invalidEmail", "Enter an email address, like name@example.com.", "")
      case .invalidURL: ("invalidURL", "Enter a web address, like example.com.", "")
      case .invalidPhone: ("invalidPhone", "Enter a phone number.", "")
      case .mismatch: ("mismatch", "The two entries do not match.", "")
      case .tooShort(let count): ("tooShort", "Use %@ or more characters.", "\(count)")
      case .tooLong(let count): ("tooLong", "Use %@ or fewer characters.", "\(count)")
      case .tooSmall(let bound): ("tooSmall", "Enter %@ or more.", "\(bound)")
      case .tooLarge(let bound): ("tooLarge", "Enter %@ or less.", "\(bound)")
      case .tooFewRows(let count): ("tooFewRows", "Add at least %@.", "\(count)")
      case .tooManyRows(let count): ("tooManyRows", "Keep at most %@.", "\(count)")
      case .custom: ("custom", "This is not valid.", "")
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
