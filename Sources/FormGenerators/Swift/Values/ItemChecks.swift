import FormModel

/// The statements that check one shown item, and copy its value to the submission.
struct ItemChecks {
  let form: Model.Form
  let names: SwiftNames
  let conditions: SwiftConditions

  /// What the statements of all items test.
  var usedConditions: [Condition] {
    form.fields.map(\.enabled) + form.controls.map(\.enabled)
      + form.fields.compactMap(\.matches).map { form.fields[$0].live }
  }

  func write(_ item: Model.Item, to writer: inout CodeWriter) {
    switch item {
    case .field(let id): write(form.fields[id], from: "self", to: names[.result], in: &writer)
    case .control(let id): write(form.controls[id], to: &writer)
    case .repeat(let id): write(form.repeats[id], to: &writer)
    default: fatalError("UNFINISHED")
    }
  }

  private func write(_ control: Model.Control, to writer: inout CodeWriter) {
    let property: String = control.name.declared
    writer.conditionally(control.enabled, conditions) { writer in
      if case .toggle(let toggle) = control.kind, toggle.required.isAlways {
        writer.line("\(names[.check]).requireOn(self.\(property), name: \(control.name.literal))")
      }
      writer.line("\(names[.result]).\(property) = self.\(property)")
    }
  }

  private func write(_ list: Model.Repeat, to writer: inout CodeWriter) {
    let property: String = list.name.declared
    let id: String = names.idProperty(of: list)
    let (row, entry): (String, String) = (names[.row], names[.entry])
    let arguments: [String] = [
      "self.\(property).count", "in: \(list.rowBounds.literal(from: 0))",
      "name: \(list.name.literal)",
    ]
    writer.list("\(names[.check]).requireRows(", arguments, ")")
    writer.line("\(names[.result]).\(property) = self.\(property).map { \(row) in")
    writer.indented { writer in
      let type: String = "\(names.submissionType).\(names.rowType(of: list))"
      writer.line("var \(entry): \(type) = .init(\(id): \(row).\(id))")
      for field in form.fields[list.fields] { write(field, from: row, to: entry, in: &writer) }
      writer.line("return \(entry)")
    }
    writer.line("}")
  }

  private func write(
    _ field: Model.Field, from source: String, to target: String, in writer: inout CodeWriter
  ) {
    let rules: [String] = rules(of: field)
    let arguments: [String] =
      ["\(source).\(field.name.declared)", "of: \(names.focusCase(of: field, inRow: source))"]
      + (rules.isEmpty ? [] : ["rules: .init(\(rules.joined(separator: ", ")))"])
    let opening: String =
      "\(target).\(field.name.declared) = \(names[.check]).\(field.value.rawValue)("
    // A required number that is missing has an error, so its zero is never seen.
    let closing: String = field.value != .text && !field.isOptionalInSubmission ? ") ?? 0" : ")"
    writer.conditionally(field.enabled, conditions) { $0.list(opening, arguments, closing) }
  }

  private func rules(of field: Model.Field) -> [String] {
    var rules: [String] = []
    if field.isRequired { rules.append("required: true") }
    if let length = field.length { rules.append("length: \(length.literal(from: 0))") }
    if let minimum = field.range?.minimum { rules.append("minimum: \"\(minimum)\"") }
    if let maximum = field.range?.maximum { rules.append("maximum: \"\(maximum)\"") }
    if let format = field.format { rules.append("format: .\(format)") }
    if field.value == .text, field.tidying != Tidying(field.format) {
      rules.append("tidying: .\(field.tidying)")
    }
    if let other = field.matches.map({ form.fields[$0] }), other.live != .never {
      let text: String = "self.\(other.name.declared)"
      rules.append(
        "matches: "
          + (other.live == .always ? text : "\(conditions.expression(other.live)) ? \(text) : nil"))
      if other.tidying != .asTyped { rules.append("matchTidying: .\(other.tidying)") }
    }
    if let message = field.message { rules.append("message: \(message.literal)") }
    return rules
  }
}
