import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum Conflict: Rule {
  static let name: RuleName = .conflict
  static let explanation: Explanation = Explanation(
    summary: "Attributes contradict each other, or ask for text that nobody can type.",
    details: """
      A secure field has one line. `lines` and `return: newline` need `multiline`. A `skip` field \
      has no `next`, and a repeat's field has no `next`, `focus` or `skip` of its own. `range` \
      needs a number, and `format` needs text. Validation that no text can pass would leave people \
      unable to submit: an empty range, a `length` too short for the `format` or the `range`, or \
      two fields that must match and cannot.
      """,
    broken: """
      form Order {
        field quantity { range: 1...9 }
      }
      """,
    mended: """
      form Order {
        field quantity { value: integer, range: 1...9 }
      }
      """)

  /// Every conflict involves one of these.
  private static let keys: [AttributeKey] = [
    .multiline, .lines, .return, .next, .focus, .skip, .range, .format, .length, .matches,
  ]

  static func check(_ context: RuleContext) {
    for index in context.fields.indices where context.origins[index].attributes.hasAny(of: keys) {
      let origin: Origin = context.origins[index]
      func report(_ key: AttributeKey, _ message: String, help: String) {
        context.report(name, on: index) {
          Finding(name, message, at: origin.span(of: key), help: help)
        }
      }
      checkShape(of: context.fields[index], origin.attributes, report: report)
      guard origin.attributes.isCertain(.value) else { continue }
      checkValidation(of: context.fields[index], report: report)
      if let other = context.fields[index].matches,
        context.origins[other].attributes.isCertain(.value)
      {
        checkMatch(of: context.fields[index], with: context.fields[other], report: report)
      }
    }
  }

  private typealias Report = (AttributeKey, String, _ help: String) -> Void

  private static func checkShape(of field: Field, _ attributes: Attributes, report: Report) {
    if field.isSecure, field.isMultiline, attributes.isCertain(.secure) {
      report(
        .multiline, "a secure field cannot be multiline",
        "remove 'multiline', or say 'secure: false'")
    }
    if !field.isMultiline, attributes.isCertain(.multiline) {
      if field.lines != nil { report(.lines, "'lines' needs a multiline field", "add 'multiline'") }
      if field.returnKey == .newline {
        report(.return, "only a multiline field can type a line", "add 'multiline'")
      }
    }
    if field.repeatIndex != nil {
      for key in [AttributeKey.next, .focus, .skip] where attributes.has(key) {
        report(
          key, "a field of a repeat cannot have '\(key.rawValue)'",
          key == .skip
            ? "put 'skip' on the repeat"
            : "remove it; rows are visited in order, each with its own focus")
      }
    } else if field.isSkipped, attributes.has(.next) {
      report(
        .next, "a 'skip' field is outside the chain, so it has no 'next'", "remove one of the two")
    }
  }

  private static func checkValidation(of field: Field, report: Report) {
    if field.value == .text, field.range != nil {
      report(
        .range, "'range' needs a number, but the field holds text",
        "add 'value: integer' or 'value: decimal', or limit its characters with 'length'")
    } else if field.value != .text, field.format != nil {
      report(
        .format, "'format' needs text, but the field holds a number", "remove 'format' or 'value'")
    } else if field.value == .integer, field.wholeRange?.isEmpty == true {
      report(.range, "no whole number is in this range", "widen it, or say 'value: decimal'")
    } else if let most = field.length?.maximum, most < field.shortestText {
      report(
        .length,
        "no valid text is this short: the field needs a length of at least \(field.shortestText)",
        "raise the limit")
    }
  }

  private static func checkMatch(of field: Field, with other: Field, report: Report) {
    let cause: String
    if let mine = field.length, let theirs = other.length, mine.intersection(theirs).isEmpty {
      cause = "lengths"
    } else if let mine = field.range, let theirs = other.range, mine.intersection(theirs).isEmpty {
      cause = "ranges"
    } else if let mine = field.format, let theirs = other.format, mine != theirs {
      cause = "formats"
    } else {
      return
    }
    report(
      .matches,
      "\(field.name.quoted) can never match \(other.name.quoted): their \(cause) exclude each other",
      "validate the first field only; the second need only match it")
  }

  static func finding(emptyRangeAt span: Span) -> Finding {
    Finding(name, "this range is empty", at: span, help: "put the smaller number first")
  }

  static func finding(focusOfRow word: Word, declaredAt span: Span) -> Finding {
    Finding(
      name, "\(word.text.quoted) is the focus case of a row, which cannot be shared", at: word.span,
      notes: [Finding.Note("the row's field is here", at: span)], help: "choose another name")
  }
}

extension Field {
  /// The fewest characters of a text that is not empty and passes `format` and `range`.
  fileprivate var shortestText: Int {
    if let format { return format.shortestExample.count }
    guard let range else { return 1 }
    // The digits before the point are a lower bound for a decimal too.
    if let least = range.minimum?.roundedDown, least > 0 { return String(least).count }
    if let most = range.maximum?.roundedUp, most < 0 { return String(most).count }
    return 1
  }
}

extension TextFormat {
  fileprivate var shortestExample: String {
    switch self {
    case .email: "a@b.c"
    case .url: "a.b"
    case .phone: "112"
    }
  }
}
