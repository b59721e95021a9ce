import FormModel

/// A view's list of its items, from which it names the first error of a failed submit.
struct ItemList {
  let form: Form
  let conditions: SwiftConditions

  func write(to writer: inout CodeWriter) {
    let type: String = "[Formc.Item<\(form.fieldType)>]"
    let counts: [String: Int] = Dictionary(form.fields.map { ($0.focus, 1) }, uniquingKeysWith: +)
    // Of the fields that share a case, an error belongs to the one that is shown.
    func condition(of field: Field) -> Condition {
      counts[field.focus] == 1 ? .always : field.shown
    }
    writer.block("private var items: \(type)") { writer in
      conditions.declareParts(for: form.fields.map(condition), in: &writer)
      writer.line("var items: \(type) = []")
      for item in form.items {
        switch item {
        case .field(let index):
          let field: Field = form.fields[index]
          writer.conditionally(condition(of: field), conditions) {
            append(field.name, field.label, focus: field.focus, to: &$0)
          }
        case .control(let index):
          append(form.controls[index].name, form.controls[index].label, to: &writer)
        case .repeat(let index): write(form.repeats[index], to: &writer)
        }
      }
      writer.line("return items")
    }
  }

  private func write(_ group: Repeat, to writer: inout CodeWriter) {
    append(group.name, group.label, to: &writer)
    let id: String = "(row.\(form.idProperty(of: group)))"
    writer.block("for row in values.\(group.name.declared)") { writer in
      for field in form.fields[group.fields] {
        append(field.name, field.label, focus: field.focus + id, to: &writer)
      }
    }
  }

  private func append(
    _ name: String, _ label: String, focus: String? = nil, to writer: inout CodeWriter
  ) {
    // The parameter is optional, so a bare `.some` would be Optional's own case.
    let field: [String] = focus.map { ["field: \(form.fieldType).\($0)"] } ?? []
    writer.list(
      "items.append(.init(", ["name: \(name.literal)", "label: \(label.literal)"] + field, "))")
  }
}
