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
      has no `next`, and a repeat's field has no `next`, `focus` or `skip` of its own. A \
      group's field has no `focus`, and the declarations of one field have one `value`. `range` \
      needs a number, and `format` needs text. Validation that no text can pass would leave people \
      unable to submit: an empty range, a `length` too short for the `format` or the `range`, or \
      two fields that must match and cannot.

      `pattern` and `mask` need text too, and must leave some text that passes the other rules. A \
      mask, a card or an expiry is one line with no `limit`. `advance` needs something to \
      complete, `reveal` a secure field, and a `default` must be what the field can hold.

      A time has no range of days, the app's options have no default and no other beside them, and \
      `was` names nothing that is still stored. A secret has no `transform`. `to` needs a model, \
      and no two items write one property.
      """,
    broken: """
      form Order {
        field quantity { range: 1...9 }
      }
      """,
    fixed: """
      form Order {
        field quantity { value: integer, range: 1...9 }
      }
      """)

  /// Reports a conflict at an attribute, or at the field's name if that is not written.
  typealias Report = (Span?, _ message: String, _ help: String) -> Void

  static func check(_ context: RuleContext) {
    for id in context.fields.indices {
      check(context.fields[id], in: context.form) { span, message, help in
        context.report(name, on: id) {
          Finding(name, message, at: span ?? context.fields[id].nameSpan, help: help)
        }
      }
    }
    checkProperties(context)
  }

  private static func check(_ field: Field, in form: Form, report: Report) {
    checkShape(of: field, report: report)
    guard field.$value.isValid else { return }
    checkValidation(of: field, report: report)
    checkTyping(of: field, report: report)
    if !field.transforms.isEmpty {
      checkTransforms(of: field, isSecret: form.isSecret(field), report: report)
    }
    if field.ordinal > 0 {
      checkAlternative(field, of: form.fields[field.alternatives[0]], report: report)
    }
    if let other = field.matches {
      let others: [Field] = form.declarations(of: other).map { form.fields[$0] }
      checkMatch(of: field, with: others, report: report)
    }
  }

  private static func checkTransforms(of field: Field, isSecret: Bool, report: Report) {
    let span: Span? = field.$transforms.span
    if isSecret {
      report(span, "a secret is submitted as it is typed, so it takes no 'transform'", "remove it")
    } else if field.value != .text {
      report(
        span, "'transform' needs text, but the field holds a number",
        "remove 'transform' or 'value'")
    } else if field.transforms.contains(.lowercase), field.transforms.contains(.uppercase) {
      report(span, "a text cannot be both lowercase and uppercase", "remove one of the two")
    }
  }

  private static func checkAlternative(_ field: Field, of first: Field, report: Report) {
    if let value = first.$value.valid, value != field.value {
      report(
        field.$value.span,
        "\(field.name.quoted) is \(field.value.rawValue) here, but \(value.rawValue) where it is first declared",
        "its declarations share one value, so give them the same 'value', or rename one")
    }
    if let span = field.$initial.span, first.$initial.isValid, first.initial != field.initial {
      report(
        span, "\(field.name.quoted) starts with another value where it is first declared",
        "its declarations share one value, so give 'default' to the first")
    }
    if let span = field.$mapping.span, field.$mapping.isValid, first.$mapping.isValid,
      field.mapping != first.mapping
    {
      report(
        span, "\(field.name.quoted) has another property where it is first declared",
        "its declarations share one value, so give 'to' to the first")
    }
    if let focus = first.$focus.valid, field.$focus.isValid, focus != field.focus {
      report(
        field.$focus.span, "the declarations of \(field.name.quoted) have different focus cases",
        "they share one case, so give them the same 'focus', or rename one")
    }
  }

  private static func checkShape(of field: Field, report: Report) {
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

  private static func checkValidation(of field: Field, report: Report) {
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

  /// Of several declarations, one that can match is enough.
  private static func checkMatch(of field: Field, with others: [Field], report: Report) {
    let causes: [String] = others.compactMap { other in
      guard other.$value.isValid else { return nil }
      if let mine = field.limitedLength, let theirs = other.limitedLength,
        mine.intersection(theirs).isEmpty
      {
        return "lengths"
      } else if let mine = field.range, let theirs = other.range, mine.intersection(theirs).isEmpty
      {
        return "ranges"
      } else if let mine = field.format, let theirs = other.format, mine != theirs,
        mine.isAddress || theirs.isAddress
      {
        return "formats"
      }
      return nil
    }
    guard causes.count == others.count, let cause = causes.first, let other = others.first else {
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

  static func finding(newlineInDefaultsAt span: Span) -> Finding {
    Finding(
      name, "the 'return' of 'defaults' is for fields of one line, which cannot type another",
      at: span,
      help: "remove it; a multiline field types a line by itself")
  }

  static func finding(focusInGroupAt span: Span) -> Finding {
    Finding(
      name, "a field of a group cannot have 'focus'", at: span,
      help: "remove it; to share a case, declare one name in an 'if' and in its 'else'")
  }

  static func finding(focusOfUse word: Word, declaredAt span: Span) -> Finding {
    Finding(
      name, "\(word.text.quoted) is the focus case of a group's fields, which cannot be shared",
      at: word.span, notes: [Finding.Note("the 'use' is here", at: span)],
      help: "choose another name")
  }

  static func finding(focusOfRow word: Word, declaredAt span: Span) -> Finding {
    Finding(
      name, "\(word.text.quoted) is the focus case of a row, which cannot be shared", at: word.span,
      notes: [Finding.Note("the row's field is here", at: span)], help: "choose another name")
  }
}

extension Field {
  /// The whole numbers of `range`.
  fileprivate var wholeRange: Bounds<Int>? {
    range.map { Bounds(minimum: $0.minimum?.roundedUp, maximum: $0.maximum?.roundedDown) }
  }

  /// The fewest characters of a text that is not empty and passes `format` and `range`.
  var shortestText: Int {
    // Under a mask, the rules see an expiry without its slash.
    if format == .expiry, mask != nil { return "MMYY".count }
    if let format { return format.shortestExample.count }
    guard let range else { return 1 }
    // The digits before the point are a lower bound for a decimal too.
    if let least = range.minimum?.roundedDown, least > 0 { return String(least).count }
    if let most = range.maximum?.roundedUp, most < 0 { return String(most).count }
    return 1
  }
}

extension TextFormat {
  /// Whether it excludes every other format. The rest overlap: a card number is digits too.
  var isAddress: Bool { self == .email || self == .url }

  fileprivate var shortestExample: String {
    switch self {
    case .email: "a@b.c"
    case .url: "a.b"
    case .phone: "112"
    case .digits: "0"
    case .card: "000000000000"
    case .expiry: "08/30"
    }
  }
}
