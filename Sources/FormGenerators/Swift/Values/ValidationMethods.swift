import FormModel
import FormUtilities

/// The methods of a form's values: its navigation, its errors and its submission.
struct ValidationMethods {
  private let form: Form
  private let access: String
  private let conditions: SwiftConditions
  private let locale: String
  private let validate: String
  private let check: String
  private let result: String
  private let row: String
  private let entry: String

  init(form: Form, access: String) {
    self.form = form
    self.access = access
    let inputs: Set<String> = Set(form.inputs.map(\.name))
    conditions = SwiftConditions(form) { inputs.contains($0) ? $0.variable : "self.\($0.declared)" }
    locale = form.localName("locale")
    validate = form.localName("validate")
    check = form.localName("check")
    result = form.localName("result")
    row = form.localName("row")
    entry = form.localName("entry")
  }

  func write(to writer: inout CodeWriter) {
    let inputs: [String] = form.inputs.map { "\($0.name.argumentLabel): \($0.name.variable)" }
    let parameters: [String] =
      form.inputParameters + [
        "\(locale): Foundation.Locale = .current",
        "\(validate): (inout \(form.errorsType)) -> Void = { _ in }",
      ]
    writeNavigation(to: &writer)

    writer.lines(
      "\n/// The errors of what is shown and enabled. `\(validate)` may add the app's own.")
    writer.list("\(access)func errors(", parameters, ") -> \(form.errorsType) {")
    writer.indented { writer in
      writer.line("do {")
      writer.indented { writer in
        writer.list(
          "_ = try self.submission(",
          inputs + ["\(locale): \(locale)", "\(validate): \(validate)"], ")")
        writer.line("return .init()")
      }
      writer.lines("} catch {\n  return error\n}")
    }
    writer.line("}")

    writer.lines("\n/// The typed values, if there is no error.")
    writer.list(
      "\(access)func submission(", parameters,
      ") throws(\(form.errorsType)) -> \(form.submissionType) {")
    writer.indented { writer in
      conditions.declareParts(for: form.fields.map(\.live) + form.controls.map(\.live), in: &writer)
      writer.line("var \(check): Formc.Validator<\(form.fieldType)> = .init(locale: \(locale))")
      writer.line("var \(result): \(form.submissionType) = .init()")
      for item in form.items { write(item, to: &writer) }
      writer.line(
        "try \(check).finish(with: \(validate), isLive: self.navigation(\(inputs.joined(separator: ", "))).isLive)"
      )
      writer.line("return \(result)")
    }
    writer.line("}")
  }

  private func writeNavigation(to writer: inout CodeWriter) {
    // A method without parameters cannot stand beside a property of its name.
    let clashes: Bool =
      form.inputs.isEmpty && form.items.contains { form.name(of: $0) == "navigation" }
    let arguments: [String] = form.arguments.map { item in
      let name: String = form.name(of: item)
      guard case .repeat(let index) = item else {
        return "\(name.argumentLabel): \(conditions.expression(.isOn(name)))"
      }
      return
        "\(name.argumentLabel): self.\(name.declared).map(\\.\(form.idProperty(of: form.repeats[index])))"
    }
    writer.line()
    writer.list(
      "\(access)func navigation(", clashes ? ["_: Void = ()"] : form.inputParameters,
      ") -> \(form.navigationType) {")
    writer.indented { $0.list(".init(", arguments, ")") }
    writer.line("}")
  }

  private func write(_ item: Item, to writer: inout CodeWriter) {
    let property: String = form.name(of: item).declared
    switch item {
    case .field(let index):
      write(form.fields[index], from: "self", to: result, in: &writer)
    case .control(let index):
      let control: Control = form.controls[index]
      writer.conditionally(control.live, conditions) { writer in
        if control.isRequired {
          writer.line("\(check).requireOn(self.\(property), \(control.name.literal))")
        }
        writer.line("\(result).\(property) = self.\(property)")
      }
    case .repeat(let index):
      let group: Repeat = form.repeats[index]
      let id: String = form.idProperty(of: group)
      writer.conditionally(group.shown, conditions) { writer in
        writer.line(
          "\(check).requireRows(self.\(property).count, in: \(group.swiftRows), \(group.name.literal))"
        )
        writer.line("\(result).\(property) = self.\(property).map { \(row) in")
        writer.indented { writer in
          writer.line(
            "var \(entry): \(form.submissionType).\(group.rowType) = .init(\(id): \(row).\(id))")
          for field in form.fields[group.fields] { write(field, from: row, to: entry, in: &writer) }
          writer.line("return \(entry)")
        }
        writer.line("}")
      }
    }
  }

  private func write(
    _ field: Field, from source: String, to target: String, in writer: inout CodeWriter
  ) {
    let id: String =
      field.repeatIndex.map { "(\(row).\(form.idProperty(of: form.repeats[$0])))" } ?? ""
    let rules: [String] = rules(of: field)
    let arguments: [String] =
      ["\(source).\(field.name.declared)", ".\(field.focus)\(id)"]
      + (rules.isEmpty ? [] : [".init(\(rules.joined(separator: ", ")))"])
    // A required number that is missing has an error, so its zero is never seen.
    let closing: String =
      field.value != .text && !form.isOptionalInSubmission(field) ? ") ?? 0" : ")"
    writer.conditionally(form.submissionCondition(of: field), conditions) {
      $0.list("\(target).\(field.name.declared) = \(check).\(field.value)(", arguments, closing)
    }
  }

  private func rules(of field: Field) -> [String] {
    var rules: [String] = []
    if field.isRequired { rules.append("required: true") }
    if let length = field.length { rules.append("length: \(length.swiftRange(from: 0))") }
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
