import FormModel

/// What each kind of evidence says that a field is for. They may disagree, which is a fault itself.
struct Clues {
  /// By its content type, its format or its secure half.
  private(set) var declared: Purpose?
  private(set) var byKeyboard: Purpose?
  private(set) var byUse: Purpose?
  private(set) var byWording: Purpose?
  private var isWhole: Bool = false
  private var mayHaveLetters: Bool = false

  /// For an item that is no field.
  init() {}

  init(about field: ObservedItem, finder: FormFinder) {
    byWording = field.purposeByWording
    (isWhole, mayHaveLetters) = (field.countsWholeUnits, field.namesCodeWithLetters)
    if byWording?.keyboard == .decimalPad, isWhole {
      byWording = Purpose(.wholeNumber)
    }
    let isSecure: Bool = field.kind == .secureField || field.kind == .revealPair
    let valueType: String? = field.format.flatMap { _ in
      field.value.flatMap(finder.property)?.typeName
    }
    // A secret that is typed on a pad, such as a PIN, needs it when it is revealed too.
    let secret = Purpose(.secret, keyboard: field.hasPad ? field.traits.keyboard.value : nil)
    declared =
      (isSecure ? secret : nil) ?? field.traits.content.value.map(purpose(of:))
      ?? field.format.flatMap { purpose(ofFormat: $0, valueType: valueType) }
    declared?.evidence = .declaration
    // A search or a message may be tried as a link or a number, and is none for that. And a
    // keyboard may be meant for its neighbours.
    guard byWording?.kind.isWords != true else { return }
    if byWording?.kind == .code, field.textUses.keepsOnlyDigits {
      byWording = Purpose(.code, keyboard: .numberPad)
    }
    byKeyboard = field.traits.keyboard.value.flatMap(purpose(of:))?.shown(by: .declaration)
    if field.textUses.keepsOnlyDigits, byWording?.kind.isNumber == true { isWhole = true }
    byUse = purpose(of: field.textUses.parses, isMultiline: field.isMultiline)?.shown(by: .use)
  }

  /// By the strongest evidence. Nil if there is none.
  var purpose: Purpose? { declared ?? byKeyboard ?? byUse ?? byWording }

  /// What a keyboard can be held to.
  var purposeApartFromKeyboard: Purpose? { declared ?? byUse ?? byWording }

  /// The wording, if it is of one of these kinds and so says the same more exactly.
  private func refining(_ kinds: Purpose.Kind...) -> Purpose {
    byWording.flatMap { kinds.contains($0.kind) ? $0 : nil } ?? Purpose(kinds[0])
  }

  private func purpose(of content: ContentType) -> Purpose {
    switch (content.family, content.name) {
    case (.email, _): refining(.email, .username)
    case (.url, _): refining(.url, .host)
    case (.phone, _): Purpose(.phone)
    case (.cardDigits, _): Purpose(.wholeNumber, keyboard: TypingTraits.asciiDigits.keyboard)
    // AutoFill wants this for whatever names the account.
    case (_, "username"): refining(.username, .email, .url, .host, .phone)
    // It also keeps AutoFill out of a field for something else.
    case (_, "oneTimeCode"):
      byWording.flatMap { $0.kind == .code || $0.kind == .secret ? nil : $0 }
        ?? Purpose(.code, keyboard: mayHaveLetters ? nil : .numberPad)
    case (.credential, _): Purpose(.secret)
    case (_, "name"), (_, "givenName"), (_, "middleName"), (_, "familyName"): Purpose(.personName)
    default: Purpose(.prose)
    }
  }

  private func purpose(of keyboard: Keyboard) -> Purpose? {
    switch keyboard {
    case .emailAddress: refining(.email, .username, .code, .secret, .host, .url)
    case .url: refining(.url, .host, .username, .code, .secret, .email)
    default: nil
    }
  }

  private func purpose(ofFormat format: String, valueType: String?) -> Purpose? {
    if valueType == "URL" || format.hasWord(among: ["url"]) { return Purpose(.url) }
    let kind: ValueKind? = valueType.flatMap(ValueKind.init(swiftType:))
    if kind == .integer || format.includes("fractionLength(0)") { return number(.wholeNumber) }
    if format.includes("noDecimal") { return number(.wholeNumber) }
    if format.hasWord(among: ["currency", "percent", "fraction", "places"]) {
      return number(.decimal)
    }
    if kind == .decimal { return floatingNumber }
    guard format.hasWord(among: ["number", "decimal"]) else { return nil }
    var purpose: Purpose = refining(.decimal, .wholeNumber)
    purpose.isKeyboardKnown = isNumberNamed
    return purpose
  }

  private func purpose(of parses: [TextUses.Parse], isMultiline: Bool) -> Purpose? {
    let results: Set<TextUses.Parse.Result> = Set(parses.filter { !$0.isPartial }.map(\.result))
    // An address or a code may be tried as a number too.
    let mayBeNumber: Bool = !isMultiline && byWording?.kind.isIdentifier != true
    return switch results {
    case [.url] where !isMultiline || byWording != nil:
      refining(.url, .host, .code, .username, .email, .secret)
    case [.wholeNumber] where mayBeNumber: number(.wholeNumber)
    case [.decimal] where mayBeNumber, [.decimal, .wholeNumber] where mayBeNumber:
      floatingNumber
    case [.other]: refining(.code, .secret)
    default: nil
    }
  }

  /// Whether its wording says what number it is.
  var isNumberNamed: Bool {
    byWording.map { $0.kind.isNumber && $0.isKeyboardKnown } == true
  }

  /// Apps keep counts in a `Double` too.
  private var floatingNumber: Purpose { number(isWhole ? .wholeNumber : .decimal) }

  /// Only the wording tells whether it needs a minus sign.
  private func number(_ kind: Purpose.Kind) -> Purpose {
    let signed: Keyboard = TypingTraits.signedNumber.keyboard
    return Purpose(kind, keyboard: byWording?.keyboard == signed ? signed : nil)
  }
}

extension ObservedItem {
  /// Nil if nothing tells.
  package var purpose: Purpose? { clues.purpose }
}
