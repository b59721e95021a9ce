import FormDiagnostics
import FormModel

enum KeyboardMismatch: Rule {
  static let name: RuleName = .keyboardMismatch
  static let explanation = Explanation(
    summary: "A field's keyboard does not suit what it holds.",
    details: """
      A pad cannot type an email address, a URL or the minus sign that a negative `range` needs, \
      and only `decimalPad` among the pads has a decimal separator. \
      No pad has the letters that a `mask` or a `pattern` may need. \
      A phone number wants a pad or `numbersAndPunctuation`, and a one-time \
      code or other digits neither the email nor the URL keyboard. Without `keyboard:`, formc \
      picks one that fits.
      """,
    broken: """
      form Tip {
        field amount { value: decimal, keyboard: numberPad }
      }
      """,
    fixed: """
      form Tip {
        field amount { value: decimal }
      }
      """)

  static func check(_ context: RuleContext) {
    for id in context.fields.indices {
      guard let (holding, better) = mismatch(of: context.fields[id]) else { continue }
      let field: Field = context.fields[id]
      guard field.$keyboard.isValid, field.isMeaningValid else { continue }
      context.report(name, on: id) {
        Finding(
          name, "the \(field.keyboard.rawValue) keyboard does not suit \(holding)",
          at: field.span(of: \.$keyboard), help: "say 'keyboard: \(better.rawValue)'")
      }
    }
  }

  private static func mismatch(of field: Field) -> (holding: String, better: Keyboard)? {
    let keyboard: Keyboard = field.keyboard
    // On a number, `format` is a conflict.
    let format: TextFormat? = field.value == .text ? field.format : nil
    if keyboard.isPad {
      if field.needsMinusSign { return ("a negative number", .numbersAndPunctuation) }
      if format == .email { return ("an email address", .emailAddress) }
      if format == .url { return ("a URL", .url) }
      if field.textMask?.needsLetter == true, format == nil {
        return ("a mask with letters", .asciiCapable)
      }
    }
    if field.needsMoreThanDigits, [.numberPad, .asciiCapableNumberPad].contains(keyboard) {
      return ("a pattern that needs more than digits", .default)
    }
    if keyboard == .emailAddress || keyboard == .url, format?.isNumeric == true {
      return ("digits", .numberPad)
    }
    if let mismatch = field.content?.mismatch(with: keyboard) { return mismatch }
    let lacksSeparator: Bool = field.value == .decimal && keyboard.isPad && keyboard != .decimalPad
    return lacksSeparator ? ("a decimal number", .decimalPad) : nil
  }
}

extension Field {
  /// Beside a number, a format or a mask, such a pattern is left to `conflict`.
  fileprivate var needsMoreThanDigits: Bool {
    textPattern?.takesDigitsAlone == false && value == .text && format == nil && mask == nil
  }
}
