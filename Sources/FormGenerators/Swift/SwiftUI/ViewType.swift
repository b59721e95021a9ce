import FormModel
import FormUtilities

/// `struct AccountFormView`: a whole screen, laid out as the spec is.
struct ViewType {
  private let form: Form
  private let access: String
  private let conditions: SwiftConditions
  /// The repeats whose ids only the app can make.
  private let appRows: [Repeat]

  init(form: Form, access: String) {
    self.form = form
    self.access = access
    let inputs: Set<String> = Set(form.inputs.map(\.name))
    conditions = SwiftConditions(form) {
      "\(inputs.contains($0) ? "inputs" : "values").\($0.declared)"
    }
    appRows = form.repeats.filter(\.hasAppID)
  }

  func write(to writer: inout CodeWriter) {
    writer.lines("\n/// A ready-made screen for \(form.name).\n@available(iOS 15, macOS 12, *)")
    writer.block("\(access)struct \(form.viewType): SwiftUI.View, Formc.Customizable") { writer in
      writeStorage(to: &writer)
      writer.line()
      writer.block("\(access)var body: some SwiftUI.View", writeBody)
      writer.line()
      ItemList(form: form, conditions: conditions).write(to: &writer)
    }
  }

  private func writeStorage(to writer: inout CodeWriter) {
    let handler: String = "@MainActor (\(form.submissionType)) async throws -> Void"
    let values: String = form.localName("values")
    let onSubmit: String = form.localName("onSubmit")
    if !form.inputs.isEmpty {
      writer.block("private struct Inputs") { writer in
        for input in form.inputs {
          writer.line("let \(input.name.declared): \(form.swiftType(of: input))")
        }
      }
      writer.line()
    }
    writer.line(
      "\(access)var options: Formc.Options<\(form.valuesType), \(form.fieldType)> = .init()")
    writer.line("@SwiftUI.Binding private var values: \(form.valuesType)")
    if !form.inputs.isEmpty { writer.line("private let inputs: Inputs") }
    for group in appRows {
      writer.line("private let \(maker(of: group)): () -> \(form.valuesType).\(group.rowType)")
    }
    writer.line("private let onSubmit: \(handler)")

    writer.lines("\n/// `\(onSubmit)` runs only with valid values, and never twice at once.")
    let makers: [String] = appRows.map {
      "\(maker(of: $0)): @escaping () -> \(form.valuesType).\($0.rowType)"
    }
    let parameters: [String] =
      ["_ \(values): SwiftUI.Binding<\(form.valuesType)>"] + form.inputParameters + makers + [
        "\(onSubmit): @escaping \(handler)"
      ]
    writer.list("\(access)init(", parameters, ") {")
    writer.indented { writer in
      writer.line("self._values = \(values)")
      if !form.inputs.isEmpty {
        writer.list(
          "self.inputs = .init(",
          form.inputs.map { "\($0.name.argumentLabel): \($0.name.variable)" }, ")")
      }
      for group in appRows { writer.line("self.\(maker(of: group)) = \(maker(of: group))") }
      writer.line("self.onSubmit = \(onSubmit)")
    }
    writer.line("}")
  }

  private func writeBody(to writer: inout CodeWriter) {
    let inputs: [String] = form.inputs.map {
      "\($0.name.argumentLabel): inputs.\($0.name.declared)"
    }
    let checked: [String] =
      inputs + ["\(form.localName("locale")): $1", "\(form.localName("validate")): $2"]
    let arguments: [String] = [
      form.name.literal, "title: \(form.title.literal)", "values: $values",
      "navigation: values.navigation(\(inputs.joined(separator: ", ")))", "options: options",
      "items: { items }",
      "submission: { try $0.submission(\(checked.joined(separator: ", "))) }", "onSubmit: onSubmit",
    ]
    conditions.declareParts(
      for: form.sections.map(\.shown) + form.items.map(shown) + form.controls.map(\.enabled),
      in: &writer)
    writer.list("Formc.Screen(", arguments, ") { form in")
    writer.indented { writer in
      for (index, section) in form.sections.enumerated() {
        writer.conditionally(section.shown, conditions) {
          write(section, id: "section\(index + 1)", to: &$0)
        }
      }
    }
    writer.line("}")
  }

  private func write(_ section: Section, id: String, to writer: inout CodeWriter) {
    writer.line("SwiftUI.Section {")
    writer.indented { writer in
      if section.items.isEmpty { writer.line("SwiftUI.EmptyView()") }
      var rest: ArraySlice<Item> = section.items[...]
      while let condition = rest.first.map(shown) {
        let run: ArraySlice<Item> = rest.prefix { shown($0) == condition }
        rest = rest.dropFirst(run.count)
        writer.conditionally(condition == section.shown ? .always : condition, conditions) {
          writer in
          for item in run { write(item, to: &writer) }
        }
      }
    }
    for case (let part, let text?) in [("header", section.title), ("footer", section.footer)] {
      writer.line("} \(part): {")
      writer.line("  form.heading(\"\(id).\(part)\", \(text.literal))")
    }
    writer.line("}")
  }

  private func write(_ item: Item, to writer: inout CodeWriter) {
    switch item {
    case .field(let index): write(form.fields[index], to: &writer)
    case .control(let index): write(form.controls[index], to: &writer)
    case .repeat(let index): write(form.repeats[index], to: &writer)
    }
  }

  private func write(_ field: Field, to writer: inout CodeWriter) {
    let id: String? = field.repeatIndex.map {
      "(row.wrappedValue.\(form.idProperty(of: form.repeats[$0])))"
    }
    var arguments: [String] = [
      ".\(field.focus)\(id ?? "")", field.name.literal, field.label.literal,
      "text: \(binding(field.name, in: id == nil ? "$values" : "row"))",
    ]
    if let prompt = field.prompt { arguments.append("prompt: \(prompt.literal)") }
    if let lines = field.lines { arguments.append("lines: \(lines.swiftRange(from: 1))") }
    if let group = field.repeatIndex,
      form.fields[form.repeats[group].fields.lowerBound].name == field.name
    {
      arguments.append("startsRow: true")
    }
    writer.list("form.field(", arguments, ")")
  }

  private func write(_ control: Control, to writer: inout CodeWriter) {
    let value: String = binding(control.name, in: "$values")
    let parts: [DateParts: String] = [
      .date: ".date", .time: ".hourAndMinute", .both: "[.date, .hourAndMinute]",
    ]
    let rest: [String] =
      switch control.kind {
      case .toggle, .input: ["isOn: \(value)"]
      case .picker:
        [
          "selection: \(value)",
          "labels: [\(control.options.map(\.label.literal).joined(separator: ", "))]",
        ]
      case .date: ["selection: \(value)", "parts: \(parts[control.parts] ?? "")"]
      }
    let disabled: String =
      control.enabled == .always
      ? "" : ".disabled(\(conditions.expression(control.enabled.negated)))"
    writer.list(
      "form.\(control.kind)(", [control.name.literal, control.label.literal] + rest, ")" + disabled)
  }

  private func write(_ group: Repeat, to writer: inout CodeWriter) {
    let id: String = form.idProperty(of: group)
    let new: String =
      group.idType == "Int"
      ? ".init(\(id): ($0.map(\\.\(id)).max() ?? -1) &+ 1)"
      : "_ in \(group.freshID == nil ? maker(of: group) : ".init")()"
    let arguments: [String] = [
      group.name.literal, group.label.literal, binding(group.name, in: "$values"), "id: \\.\(id)",
      "count: \(group.swiftRows)", "new: { \(new) }",
    ]
    writer.list("form.rows(", arguments, ") { form, row in")
    writer.indented { writer in
      for field in form.fields[group.fields] { write(field, to: &writer) }
    }
    writer.line("}")
  }

  /// A binding's own members hide properties of the same name.
  private func binding(_ name: String, in owner: String) -> String {
    let hidden: Set<String> = [
      "id", "wrappedValue", "projectedValue", "transaction", "animation", "update",
    ]
    return hidden.contains(name)
      ? "\(owner)[dynamicMember: \\.\(name)]" : "\(owner).\(name.declared)"
  }

  private func shown(_ item: Item) -> Condition {
    switch item {
    case .field(let index): form.fields[index].shown
    case .control(let index): form.controls[index].shown
    case .repeat(let index): form.repeats[index].shown
    }
  }

  private func maker(of group: Repeat) -> String {
    form.localName("new" + group.rowType)
  }
}
