import FormModel
import FormUtilities

/// The sections of a ready-made view, with a call to `Formc.ItemViews` for each item.
struct ViewSections {
  let form: Model.Form
  let names: SwiftNames
  let conditions: SwiftConditions
  let phrasebook: Phrasebook

  /// A view builder must not be empty.
  private static let emptyView: String = "SwiftUI.EmptyView()"

  func write(_ tree: [Model.Node], to writer: inout CodeWriter) {
    var index: Int = 0
    writer.tree(tree, conditions, placeholder: Self.emptyView) { node, writer in
      guard case .section(let section) = node else { return }
      write(section, at: index, to: &writer)
      index += 1
    }
  }

  private func write(_ section: Model.Section, at index: Int, to writer: inout CodeWriter) {
    writer.line("SwiftUI.Section {")
    writer.indented { writer in
      if section.body.isEmpty { writer.line(Self.emptyView) }
      writer.tree(section.body, conditions, placeholder: Self.emptyView) { node, writer in
        if case .item(let item) = node { write(item, to: &writer) }
      }
    }
    let headings: [(String, Phrase?)] = [
      ("header", phrasebook.header(of: section, at: index)),
      ("footer", phrasebook.footer(of: section, at: index)),
    ]
    for case (let label, let phrase?) in headings {
      writer.line("} \(label): {")
      writer.indented { $0.line("form.heading(\(phrase.literal))") }
    }
    writer.line("}")
  }

  private func write(_ item: Model.Item, to writer: inout CodeWriter) {
    switch item {
    case .field(let id): write(form.fields[id], startsRow: false, to: &writer)
    case .control(let id): write(form.controls[id], to: &writer)
    case .repeat(let id): write(form.repeats[id], to: &writer)
    default: fatalError("UNFINISHED")
    }
  }

  private func write(_ field: Model.Field, startsRow: Bool, to writer: inout CodeWriter) {
    var arguments: [String] = [names.focusCase(of: field, inRow: "row.wrappedValue")]
    arguments += naming(field.name, phrasebook.label(of: field), phrasebook.identifier(of: field))
    arguments.append(
      "text: " + names.binding(to: field.name, in: field.scope == .form ? "$values" : "row"))
    if let prompt = phrasebook.prompt(of: field) { arguments.append("prompt: \(prompt.literal)") }
    if let lines = field.lines { arguments.append("lines: \(lines.literal(from: 1))") }
    if startsRow { arguments.append("startsRow: true") }
    writer.list("form.field(", arguments, ")")
  }

  private func write(_ control: Model.Control, to writer: inout CodeWriter) {
    let value: String = names.binding(to: control.name, in: "$values")
    var arguments: [String] = naming(
      control.name, phrasebook.label(of: control), phrasebook.identifier(of: control))
    switch control.kind {
    case .boolInput, .optionInput: return
    case .toggle: arguments.append("isOn: \(value)")
    case .picker:
      let labels: [String] = phrasebook.optionLabels(of: control).map(\.literal)
      arguments += ["selection: \(value)", "optionLabels: [\(labels.joined(separator: ", "))]"]
    case .date(let date): arguments += ["selection: \(value)", "parts: \(components(date.parts))"]
    }
    let disabled: String =
      control.enabled.isAlways ? "" : ".disabled(\(conditions.expression(control.enabled.negated)))"
    writer.list("form.\(control.keyword.rawValue)(", arguments, ")" + disabled)
  }

  private func write(_ list: Model.Repeat, to writer: inout CodeWriter) {
    let id: String = names.idProperty(of: list)
    let newRow: String =
      list.idType == "Int"
      ? ".init(\(id): ($0.map(\\.\(id)).max() ?? -1) &+ 1)"
      : "_ in \(list.hasAppID ? names.rowMaker(of: list) : ".init")()"
    let arguments: [String] =
      naming(list.name, phrasebook.label(of: list), phrasebook.identifier(of: list)) + [
        "addLabel: \(phrasebook.addLabel(of: list).literal)",
        "addIdentifier: \(phrasebook.addIdentifier(of: list).literal)",
        "deleteIdentifier: { index in \(interpolated(phrasebook.deleteIdentifier(of: list))) }",
        "values: \(names.binding(to: list.name, in: "$values"))", "id: \\.\(id)",
        "count: \(list.rowBounds.literal(from: 0))", "new: { \(newRow) }",
      ]
    writer.list("form.rows(", arguments, ") { form, row, index in")
    writer.indented { writer in
      for field in list.fields {
        write(form.fields[field], startsRow: field == list.fields.lowerBound, to: &writer)
      }
    }
    writer.line("}")
  }

  /// The arguments that every kind of item has.
  private func naming(_ name: String, _ label: Phrase, _ identifier: String) -> [String] {
    ["name: \(name.literal)", "label: \(label.literal)", "identifier: \(interpolated(identifier))"]
  }

  /// `Party.guest[#]` gives `"Party.guest[\(index)]"`.
  private func interpolated(_ identifier: String) -> String {
    identifier.literal.replacingScalars { $0 == Phrasebook.rowIndex ? #"\(index)"# : nil }
  }

  private func components(_ parts: DateParts) -> String {
    switch parts {
    case .date: ".date"
    case .time: ".hourAndMinute"
    case .both: "[.date, .hourAndMinute]"
    }
  }
}
