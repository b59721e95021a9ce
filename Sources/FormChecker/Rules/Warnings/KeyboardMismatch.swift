import FormDiagnostics
import FormModel
import FormSyntax

enum KeyboardMismatch: Rule {
  static let name: RuleName = .keyboardMismatch
  static let explanation: Explanation = Explanation(
    summary: "A field's keyboard does not suit what it holds.",
    details: """
      A pad cannot type an email address, a URL or the minus sign that a negative `range` needs, \
      and only `decimalPad` among the pads has a decimal separator. \
      A phone number wants a pad or `numbersAndPunctuation`, and a one-time \
      code neither the email nor the URL keyboard. Without `keyboard:`, formc picks one that fits.
      """,
    broken: """
      form Tip {
        field amount { value: decimal, keyboard: numberPad }
      }
      """,
    mended: """
      form Tip {
        field amount { value: decimal }
      }
      """)

  static func check(_ context: RuleContext) {
    for index in context.fields.indices {
      guard
        let (holding, better) = mismatch(of: context.fields[index]),
        context.origins[index].attributes.isCertain(.keyboard, .content, .value, .format, .range)
      else { continue }
      context.report(name, on: index) {
        Finding(
          name, "the \(context.fields[index].keyboard.rawValue) keyboard does not suit \(holding)",
          at: context.origins[index].span(of: .keyboard), help: "say 'keyboard: \(better.rawValue)'"
        )
      }
    }
  }

  private static func mismatch(of field: Field) -> (holding: String, better: Keyboard)? {
    let keyboard: Keyboard = field.keyboard
    // On a number, `format` is a conflict.
    let format: TextFormat? = field.value == .text ? field.format : nil
    return switch field.content?.family {
    case _ where keyboard.isPad && field.needsMinusSign:
      ("a negative number", .numbersAndPunctuation)
    case _ where keyboard.isPad && format == .email: ("an email address", .emailAddress)
    case _ where keyboard.isPad && format == .url: ("a URL", .url)
    case .email where keyboard.isPad: ("an email address", .emailAddress)
    case .url where keyboard.isPad: ("a URL", .url)
    case .phone where !keyboard.isPad && keyboard != .numbersAndPunctuation:
      ("a telephone number", .phonePad)
    case .credential
    where (keyboard == .emailAddress || keyboard == .url) && field.content?.name == "oneTimeCode":
      ("a one-time code", .numberPad)
    case _ where field.value == .decimal && keyboard.isPad && keyboard != .decimalPad:
      ("a decimal number", .decimalPad)
    default: nil
    }
  }
}
