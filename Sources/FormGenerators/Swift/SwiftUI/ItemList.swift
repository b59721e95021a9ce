import FormModel

/// A view's list of its items, from which it names the first error of a failed submit.
struct ItemList {
  private let form: Model.Form
  private let names: SwiftNames
  private let conditions: SwiftConditions
  private let phrasebook: Phrasebook
  /// How many fields each focus case has.
  private let counts: [String: Int]

  init(form: Model.Form, names: SwiftNames) {
    self.form = form
    self.names = names
    conditions = SwiftConditions(inViewOf: form, names: names, row: "row")
    phrasebook = Phrasebook(form)
    counts = Dictionary(form.fields.map { ($0.focus, 1) }, uniquingKeysWith: +)
  }

  func write(to writer: inout CodeWriter) {
    let type: String = "[Formc.Item<\(names.fieldType)>]"
    writer.block("private var items: \(type)") { writer in
      conditions.declaringParts(in: &writer) { writer in
        writer.line("var items: \(type) = []")
        write(form.body, to: &writer)
        writer.line("return items")
      }
    }
  }

  /// Of the fields that share a case, an error belongs to the one that is shown.
  private func write(_ nodes: [Model.Node], to writer: inout CodeWriter) {
    for item in nodes.items where !sharesCase(item) { write(item, to: &writer) }
    let sharers: [Model.Node] = Branching(form: form, conditions: conditions)
      .branches(of: nodes.withoutUses, keeping: sharesCase)
    writer.tree(sharers, conditions, placeholder: "// Nothing to add.") { node, writer in
      if case .item(let item) = node { write(item, to: &writer) }
    }
  }

  private func sharesCase(_ item: Model.Item) -> Bool {
    if case .field(let id) = item { counts[form.fields[id].focus] != 1 } else { false }
  }

  private func write(_ item: Model.Item, to writer: inout CodeWriter) {
    switch item {
    case .field(let id):
      let field: Model.Field = form.fields[id]
      let focus: String = names.optionalPrefix(of: field) + names.focusCase(of: field, inRow: "row")
      append(field.key.literal, label: phrasebook.label(of: field), focus: focus, to: &writer)
    case .control(let id):
      let control: Model.Control = form.controls[id]
      append(
        names.errorKey(of: control, inRow: "row"), label: phrasebook.label(of: control), to: &writer
      )
    case .repeat(let id):
      let list: Model.Repeat = form.repeats[id]
      append(list.name.literal, label: phrasebook.label(of: list), to: &writer)
      writer.block("for row in values.\(list.name.declared)") { writer in
        conditions.declaringParts(ofRow: true, in: &writer) { write(list.body, to: &$0) }
      }
    case .slot: break
    }
  }

  private func append(
    _ name: String, label: Phrase, focus: String? = nil, to writer: inout CodeWriter
  ) {
    let field: [String] = focus.map { ["field: " + $0] } ?? []
    writer.list(
      "items.append(.init(", ["name: \(name)", "label: \(label.literal)"] + field, "))")
  }
}
