import FormModel
import FormUtilities

// What is written wins over `defaults`, and `defaults` over what the rest of the field implies.

extension Field {
  /// `isRowSkipped` is nil outside a repeat.
  mutating func apply(_ attributes: Attributes, defaults: Attributes, isRowSkipped: Bool?) {
    attributes.forEachKey { applyWritten($0, of: attributes) }
    isSecure = attributes.bool(.secure) ?? content?.isPassword ?? false
    isRequired = attributes.bool(.required) ?? defaults.bool(.required) ?? false
    isSkipped = isRowSkipped ?? isSkipped

    let chosenKeyboard: Keyboard? = attributes.choice(.keyboard) ?? defaults.choice(.keyboard)
    let inferred: Traits = inferTraits(keyboard: chosenKeyboard)
    keyboard = chosenKeyboard ?? inferred.keyboard
    // `defaults { capitalization: words }` is meant for prose, and would spoil an email address.
    let typingDefaults: Attributes = inferred.capitalization == .never ? Attributes() : defaults
    capitalization =
      attributes.choice(.capitalization) ?? typingDefaults.choice(.capitalization)
      ?? inferred.capitalization
    autocorrects =
      attributes.bool(.autocorrect) ?? typingDefaults.bool(.autocorrect) ?? inferred.autocorrects

    let typesLines: Bool = isMultiline && (submit == nil || submit == .return)
    returnKey = attributes.choice(.return) ?? (typesLines ? .newline : isSkipped ? .dismiss : .next)
  }

  /// The keys that nothing else implies. A field has few, so they are not asked for one by one.
  private mutating func applyWritten(_ key: AttributeKey, of attributes: Attributes) {
    switch key {
    case .content: content = attributes.content
    case .value: value = attributes.choice(key) ?? value
    case .format: format = attributes.choice(key)
    case .multiline: isMultiline = attributes.bool(key) ?? isMultiline
    case .lines: lines = attributes.count(key)
    case .prompt: prompt = attributes.string(key)
    case .skip: isSkipped = attributes.bool(key) ?? isSkipped
    case .submit: submit = attributes.choice(key)
    case .autofocus: autofocus = attributes.condition(key) ?? autofocus
    case .enabled: enabled = attributes.condition(key) ?? enabled
    case .length: length = attributes.count(key)
    case .range: range = attributes.numbers(key)
    case .message: message = attributes.string(key)
    default: break
    }
  }

  private typealias Traits = (
    keyboard: Keyboard, capitalization: Capitalization, autocorrects: Bool
  )

  /// The first line that matches wins.
  private func inferTraits(keyboard: Keyboard?) -> Traits {
    let family: ContentType.Family = content?.family ?? .other
    if needsMinusSign { return (.numbersAndPunctuation, .never, false) }
    if value != .text { return (value == .integer ? .numberPad : .decimalPad, .never, false) }
    if family == .email || keyboard == .emailAddress || format == .email {
      return (.emailAddress, .never, false)
    }
    if family == .url || keyboard == .url || format == .url { return (.url, .never, false) }
    if family == .phone || format == .phone { return (.phonePad, .never, false) }
    if family == .cardDigits { return (.asciiCapableNumberPad, .never, false) }
    if family == .credential || family == .cardExpiry || isSecure {
      return (.default, .never, false)
    }
    if family == .properName { return (.default, .words, false) }
    if family == .postalCode { return (.default, .characters, false) }
    return (.default, .sentences, true)
  }
}

extension Form {
  mutating func apply(_ attributes: Attributes) {
    autofocus = attributes.condition(.autofocus) ?? autofocus
    end = attributes.choice(.end) ?? end
    submit = attributes.choice(.submit) ?? submit
    wraps = attributes.bool(.wrap) ?? wraps
    toolbar = attributes.choice(.toolbar) ?? toolbar
    keepsKeyboard = attributes.bool(.keepKeyboard) ?? keepsKeyboard
    avoidance = attributes.choice(.avoidance) ?? avoidance
    scrollDismiss = attributes.choice(.scrollDismiss) ?? scrollDismiss
  }
}

extension Control {
  mutating func apply(_ attributes: Attributes) {
    defaultValue = attributes.bool(.default).map(StateValue.bool) ?? defaultValue
    isRequired = attributes.bool(.required) ?? isRequired
    parts = attributes.choice(.parts) ?? parts
    enabled = attributes.condition(.enabled) ?? enabled
  }
}

extension Repeat {
  mutating func apply(_ attributes: Attributes) {
    idType = attributes.string(.id) ?? idType
    minimumRows = attributes.count(.rows)?.minimum ?? minimumRows
    maximumRows = attributes.count(.rows)?.maximum
    grows = attributes.bool(.grow) ?? grows
    isSkipped = attributes.bool(.skip) ?? isSkipped
  }
}
