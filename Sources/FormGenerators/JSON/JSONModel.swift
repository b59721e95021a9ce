import FormModel
import FormUtilities

/// The model as `gen --json` writes it. Templates/model.schema.json describes it.
package enum JSONModel {
  static let formatVersion: Int = 1

  /// `spec` is recorded in an output folder, where it shows when a file is left over.
  package static func text(of forms: [Form], spec: String? = nil) -> String {
    json(of: forms, spec: spec).text
  }

  static func json(of forms: [Form], spec: String? = nil) -> JSON {
    var members: [(key: String, value: JSON)] = [
      ("formatVersion", formatVersion.json), ("generator", "formc".json),
    ]
    if let spec { members.append(("spec", spec.json)) }
    members.append(("forms", .array(forms.map { form in .deferred { json(of: form) } })))
    return .object(members)
  }

  private static func json(of form: Form) -> JSON {
    [
      "name": form.name,
      "title": form.title,
      "documentation": documentation(form.documentation),
      "order": form.order.map(form.name),
      "arguments": form.arguments.map(form.name),
      "autofocus": form.autofocus,
      "end": form.end.rawValue,
      "submit": form.submit.rawValue,
      "wrap": form.wraps,
      "toolbar": form.toolbar.rawValue,
      "showsBar": form.showsBar,
      "keepKeyboard": form.keepsKeyboard,
      "avoidance": form.avoidance.rawValue,
      "scrollDismiss": form.scrollDismiss.rawValue,
      "fields": form.fields.map { json(of: $0, in: form) },
      "controls": form.controls.map(json),
      "repeats": form.repeats.map { json(of: $0, in: form) },
      "sections": form.sections.map { json(of: $0, in: form) },
      "conditionParts": form.conditionParts,
    ]
  }

  private static func json(of field: Field, in form: Form) -> JSON {
    let next: String? =
      switch field.next {
      case .following: nil
      case .end: "none"
      case .position(let position): form.name(of: form.order[position])
      }
    let html: JSON = [
      "autocomplete": field.content?.autocomplete,
      "inputmode": field.keyboard.inputMode,
      "autocapitalize": field.capitalization == .never ? "none" : field.capitalization.rawValue,
    ]
    return [
      "name": field.name,
      "label": field.label,
      "focus": field.focus,
      "content": field.content?.name,
      "keyboard": field.keyboard.rawValue,
      "capitalization": field.capitalization.rawValue,
      "autocorrect": field.autocorrects,
      "secure": field.isSecure,
      "multiline": field.isMultiline,
      "submit": field.submit?.rawValue,
      "return": field.returnKey.rawValue,
      "next": next,
      "skip": field.isSkipped,
      "lines": field.lines,
      "prompt": field.prompt,
      "documentation": documentation(field.documentation),
      "repeat": field.repeatIndex.map { form.repeats[$0].name },
      "shown": field.shown,
      "enabled": field.enabled,
      "autofocus": field.autofocus,
      "value": field.value.rawValue,
      "required": field.isRequired,
      "length": field.length,
      "range": field.range,
      "format": field.format?.rawValue,
      "matches": field.matches.map { form.fields[$0].name },
      "message": field.message,
      "html": html,
    ]
  }

  private static func json(of control: Control) -> JSON {
    [
      "kind": control.kind.rawValue,
      "name": control.name,
      "label": control.label,
      "options": control.options.map { ["name": $0.name, "label": $0.label] as JSON },
      "default": control.kind == .date ? nil : control.defaultValue,
      "required": control.isRequired,
      "parts": control.kind == .date ? control.parts.rawValue : nil,
      "shown": control.shown,
      "enabled": control.enabled,
    ]
  }

  private static func json(of group: Repeat, in form: Form) -> JSON {
    [
      "name": group.name,
      "label": group.label,
      "id": group.idType,
      "rows": Bounds<Int>(minimum: group.minimumRows, maximum: group.maximumRows),
      "initialRows": group.initialRows,
      "grow": group.grows,
      "skip": group.isSkipped,
      "shown": group.shown,
      "fields": form.fields[group.fields].map(\.name),
    ]
  }

  private static func json(of section: Section, in form: Form) -> JSON {
    [
      "title": section.title, "footer": section.footer, "shown": section.shown,
      "items": section.items.map(form.name),
    ]
  }

  private static func documentation(_ lines: [String]) -> String? {
    lines.isEmpty ? nil : lines.joined(separator: "\n")
  }
}

extension Bounds: JSONConvertible where Bound: JSONConvertible {
  package var json: JSON { ["min": minimum, "max": maximum] }
}

extension Condition: JSONConvertible {
  package var json: JSON {
    switch self {
    case .always: .bool(true)
    case .never: .bool(false)
    case .isOn(let name): ["name": name, "is": true]
    case .equals(let name, let option): ["name": name, "is": option]
    case .not(let operand): ["not": operand]
    case .all(let operands): ["all": operands]
    case .any(let operands): ["any": operands]
    case .part(let index): ["part": index]
    }
  }
}

extension Keyboard {
  /// The matching value of HTML's `inputmode`.
  fileprivate var inputMode: String? {
    switch self {
    case .default, .asciiCapable: "text"
    case .url: "url"
    case .numberPad, .asciiCapableNumberPad: "numeric"
    case .phonePad: "tel"
    case .emailAddress: "email"
    case .decimalPad: "decimal"
    case .webSearch: "search"
    case .numbersAndPunctuation, .namePhonePad, .twitter: nil
    }
  }
}
