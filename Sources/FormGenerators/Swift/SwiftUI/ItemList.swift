import FormModel

/// A view's list of its items, from which it names the first error of a failed submit.
struct ItemList {
  let form: Model.Form
  let names: SwiftNames
  let conditions: SwiftConditions
  let phrasebook: Phrasebook

  func write(to writer: inout CodeWriter) {
    let type: String = "[Formc.Item<\(names.fieldType)>]"
    let counts = [String: Int](form.fields.map { ($0.focus, 1) }, uniquingKeysWith: +)
    func sharesCase(_ item: Model.Item) -> Bool {
      if case .field(let id) = item { counts[form.fields[id].focus] != 1 } else { false }
    }
    // Of the fields that share a case, an error belongs to the one that is shown.
    let sharers: [Model.Node] = form.branches(keeping: sharesCase)
    writer.block("private var items: \(type)") { writer in
      conditions.declareParts(for: sharers.tests, in: &writer)
      writer.line("var items: \(type) = []")
      for item in form.body.items where !sharesCase(item) { write(item, to: &writer) }
      writer.tree(sharers, conditions, placeholder: "// Nothing to add.") { node, writer in
        if case .item(let item) = node { write(item, to: &writer) }
      }
      writer.line("return items")
    }
  }

  private func write(_ item: Model.Item, to writer: inout CodeWriter) {
    switch item {
    case .field(let id): write(form.fields[id], to: &writer)
    case .control(let id):
      append(form.controls[id].name, label: phrasebook.label(of: form.controls[id]), to: &writer)
    case .repeat(let id):
      let list: Model.Repeat = form.repeats[id]
      append(list.name, label: phrasebook.label(of: list), to: &writer)
      writer.block("for row in values.\(list.name.declared)") { writer in
        for field in form.fields[list.fields] { write(field, to: &writer) }
      }
    default: fatalError("UNFINISHED")
    }
  }

  private func write(_ field: Model.Field, to writer: inout CodeWriter) {
    let focus: String =
      names.optionalPrefix(ofCase: field.focus) + names.focusCase(of: field, inRow: "row")
    append(field.name, label: phrasebook.label(of: field), focus: focus, to: &writer)
  }

  private func append(
    _ name: String, label: Phrase, focus: String? = nil, to writer: inout CodeWriter
  ) {
    let field: [String] = focus.map { ["field: " + $0] } ?? []
    writer.list(
      "items.append(.init(", ["name: \(name.literal)", "label: \(label.literal)"] + field, "))")
  }
}
