import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum Conflict: Rule {
  static let name: RuleName = .conflict
  static let explanation = Explanation(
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

  /// Reports a conflict at an attribute, or at the field's name if that is not written.
  private typealias Report = (Span?, _ message: String, _ help: String) -> Void

  static func check(_ context: RuleContext) {
    for id in context.fields.indices {
      func report(_ span: Span?, _ message: String, help: String) {
        context.report(name, on: id) {
          Finding(name, message, at: span ?? context.fields[id].nameSpan, help: help)
        }
      }
      checkShape(of: context.fields[id], report: report)
      guard context.fields[id].$value.isValid else { continue }
      checkValidation(of: context.fields[id], report: report)
      if let other = context.fields[id].matches, context.fields[other].$value.isValid {
        checkMatch(of: context.fields[id], with: context.fields[other], report: report)
      }
    }
  }

  private static func checkShape(of field: Model.Field, report: Report) {
    if field.$isSecure.valid == true, field.isMultiline {
      report(
        field.$isMultiline.span, "a secure field cannot be multiline",
        "remove 'multiline', or say 'secure: false'")
    }
    if field.$isMultiline.valid == false {
      if field.lines != nil {
        report(field.$lines.span, "'lines' needs a multiline field", "add 'multiline'")
      }
      if field.returnKey == .newline {
        report(field.$returnKey.span, "only a multiline field can type a line", "add 'multiline'")
      }
    }
    if field.scope != .form {
      let written: [(String, Span?)] = [
        ("next", field.$next.span), ("focus", field.$focus.span), ("skip", field.$isSkipped.span),
      ]
      for case (let key, let span?) in written {
        report(
          span, "a field of a repeat cannot have '\(key)'",
          key == "skip"
            ? "put 'skip' on the repeat"
            : "remove it; rows are visited in order, each with its own focus")
      }
    } else if field.isSkipped, let span = field.$next.span {
      report(
        span, "a 'skip' field is outside the chain, so it has no 'next'", "remove one of the two")
    }
  }

  private static func checkValidation(of field: Model.Field, report: Report) {
    if field.value == .text, field.range != nil {
      report(
        field.$range.span, "'range' needs a number, but the field holds text",
        "add 'value: integer' or 'value: decimal', or limit its characters with 'length'")
    } else if field.value != .text, field.format != nil {
      report(
        field.$format.span, "'format' needs text, but the field holds a number",
        "remove 'format' or 'value'")
    } else if field.value == .integer, field.wholeRange?.isEmpty == true {
      report(
        field.$range.span, "no whole number is in this range", "widen it, or say 'value: decimal'")
    } else if let most = field.length?.maximum, most < field.shortestText {
      report(
        field.$length.span,
        "no valid text is this short: the field needs a length of at least \(field.shortestText)",
        "raise the limit")
    }
  }

  private static func checkMatch(of field: Model.Field, with other: Model.Field, report: Report) {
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
      field.$matches.span,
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

extension Model.Field {
  /// The whole numbers of `range`.
  fileprivate var wholeRange: Bounds<Int>? {
    range.map { Bounds(minimum: $0.minimum?.roundedUp, maximum: $0.maximum?.roundedDown) }
  }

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
