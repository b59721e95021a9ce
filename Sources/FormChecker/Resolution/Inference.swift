import FormModel
import FormUtilities

extension Field {
  /// Whether it is known what the field holds.
  var isMeaningValid: Bool {
    $content.isValid && $value.isValid && $format.isValid && $range.isValid && $textMask.isValid
  }

  /// Fills in what is not written: from `defaults`, or else from the rest of the field.
  mutating func infer(defaults: Field?) {
    $isSecure.infer(
      isRevealable || content?.isPassword == true,
      fromValid: $content.isValid && $isRevealable.isValid)
    $requiredWhen.infer(defaults?.requiredWhen ?? .never)

    let traits: TypingTraits = inferTraits(
      keyboard: $keyboard.written ?? defaults?.$keyboard.written)
    $keyboard.infer(defaults?.$keyboard.written ?? traits.keyboard, fromValid: isMeaningValid)
    // `defaults { capitalization: words }` is meant for prose, and would spoil an email address.
    let isProse: Bool = traits.capitalization != .never
    $capitalization.infer(
      (isProse ? defaults?.$capitalization.written : nil) ?? traits.capitalization,
      fromValid: isMeaningValid)
    $autocorrects.infer(
      (isProse ? defaults?.$autocorrects.written : nil) ?? traits.autocorrects,
      fromValid: isMeaningValid)

    let defaultKey: ReturnKey? =
      defaults?.$returnKey.isValid == true ? defaults?.$returnKey.written : nil
    let typesLines: Bool = isMultiline && (submit == nil || submit == .return)
    $returnKey.infer(
      (isMultiline ? nil : defaultKey)
        ?? (typesLines ? .newline : isSkipped ? .dismiss : .next),
      fromValid: $isMultiline.isValid && $submit.isValid)
  }

  /// The first line that matches wins.
  private func inferTraits(keyboard: Keyboard?) -> TypingTraits {
    let family: ContentType.Family = content?.family ?? .other
    if needsMinusSign { return .signedNumber }
    if value != .text { return value == .integer ? .wholeNumber : .decimal }
    if family == .email || keyboard == .emailAddress || format == .email { return .email }
    if family == .url || keyboard == .url || format == .url { return .url }
    if family == .phone || format == .phone { return .phone }
    if family == .cardDigits { return .asciiDigits }
    if format?.isNumeric == true || textMask?.isNumeric == true {
      // Secure text is submitted as it is typed, and a card has ASCII digits on it.
      return isSecure || format?.isCardData == true ? .asciiDigits : .wholeNumber
    }
    if family == .credential || family == .cardExpiry || isSecure { return .credential }
    if family == .properName { return .properName }
    if family == .postalCode || mask != nil { return .capitals }
    return .prose
  }
}
