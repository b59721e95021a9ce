import FormModel
import FormUtilities

/// `struct AccountValues`, which holds what people type, and `struct AccountSubmission`.
struct ValuesType {
  let form: Form
  let access: String

  /// One stored property, as the values hold it and as the submission does.
  private struct Property {
    let name: String
    let type: String
    /// Nil where the app must give a value.
    let initial: String?
    var isSecret: Bool = false

    var declaration: String {
      "var \(name.declared): \(type)"
    }
  }

  func write(to writer: inout CodeWriter) {
    writer.lines(
      "\n/// What people have entered in \(form.name). Numbers are held as they were typed.")
    writer.block("\(access)nonisolated struct \(form.valuesType): Codable, Equatable, Sendable") {
      writer in
      for group in form.repeats { writeRow(of: group, to: &writer) }
      writeEditable(form.items.map(editable), to: &writer)
      ValidationMethods(form: form, access: access).write(to: &writer)
    }

    writer.lines("\n/// The valid values of \(form.name). What was not shown and enabled is nil.")
    writer.block("\(access)nonisolated struct \(form.submissionType): Equatable, Sendable") {
      writer in
      for group in form.repeats {
        writer.block("\(access)nonisolated struct \(group.rowType): Equatable, Sendable") {
          writer in
          writer.line("\(access)let \(form.idProperty(of: group)): \(form.swiftIDType(of: group))")
          writeSubmitted(group.fields.map { submitted(.field($0)) }, to: &writer)
        }
        writer.line()
      }
      writeSubmitted(form.items.map(submitted), to: &writer)
    }

    writeMirrors(to: &writer)
    writer.lines("\n/// The errors of \(form.name). A submit handler may throw these.")
    writer.line("\(access)typealias \(form.errorsType) = Formc.Errors<\(form.fieldType)>")
  }

  private func writeRow(of group: Repeat, to writer: inout CodeWriter) {
    let id: String = form.idProperty(of: group)
    if group.hasAppID {
      writer.line("/// `\(group.idType)` must be Codable, Hashable and Sendable.")
    }
    let conformances: String = (id == "id" ? "Identifiable, " : "") + "Codable, Equatable, Sendable"
    writer.block("\(access)nonisolated struct \(group.rowType): \(conformances)") { writer in
      let idProperty: Property = Property(
        name: id, type: form.swiftIDType(of: group), initial: group.freshID)
      writeEditable([idProperty] + group.fields.map { editable(.field($0)) }, to: &writer)
    }
    writer.line()
  }

  private func writeEditable(_ properties: [Property], to writer: inout CodeWriter) {
    for property in properties { writer.line(access + property.declaration) }
    writer.line()
    let parameters: [String] = properties.map { property in
      "\(property.name.variable): \(property.type)" + (property.initial.map { " = \($0)" } ?? "")
    }
    writer.list("\(access)init(", parameters, ") {")
    writer.indented { writer in
      for property in properties {
        writer.line("self.\(property.name.declared) = \(property.name.variable)")
      }
    }
    writer.line("}")
  }

  private func writeSubmitted(_ properties: [Property], to writer: inout CodeWriter) {
    for property in properties {
      writer.line(access + property.declaration + (property.initial.map { " = " + $0 } ?? ""))
    }
  }

  /// Descriptions, dumps and the debugger all go through a type's mirror.
  private func writeMirrors(to writer: inout CodeWriter) {
    let types: [(suffix: String, items: [Item])] =
      [("", form.items)] + form.repeats.map { ("." + $0.rowType, $0.fields.map(Item.field)) }
    for (suffix, items) in types {
      let properties: [Property] = items.map(editable)
      guard properties.contains(where: \.isSecret) else { continue }
      for type in [form.valuesType, form.submissionType] {
        writer.line()
        writer.block("nonisolated extension \(type)\(suffix): Swift.CustomReflectable") { writer in
          writer.line("/// Keeps secrets out of descriptions and dumps.")
          writer.block("\(access)var customMirror: Swift.Mirror") { writer in
            writer.line("var children: [Swift.Mirror.Child] = []")
            for property in properties {
              let value: String =
                property.isSecret ? "\"<hidden>\"" : "self.\(property.name.declared) as Any"
              writer.line("children.append((\(property.name.literal), \(value)))")
            }
            writer.line("return .init(self, children: children, displayStyle: .struct)")
          }
        }
      }
    }
  }

  private func editable(_ item: Item) -> Property {
    let name: String = form.name(of: item)
    switch item {
    case .field(let index):
      return Property(
        name: name, type: "String", initial: "\"\"", isSecret: form.fields[index].isSecret)
    case .repeat(let index):
      let group: Repeat = form.repeats[index]
      let row: String? =
        group.idType == "Int"
        ? ".init(\(form.idProperty(of: group)): $0)" : group.freshID.map { _ in "_ in .init()" }
      return Property(
        name: name, type: "[\(group.rowType)]",
        initial: row.map { "(0..<\(group.initialRows)).map { \($0) }" })
    case .control(let index):
      let control: Control = form.controls[index]
      return switch control.kind {
      case .date: Property(name: name, type: "Foundation.Date", initial: ".init()")
      case .picker:
        Property(name: name, type: form.swiftType(of: control), initial: ".\(control.defaultValue)")
      case .toggle, .input: Property(name: name, type: "Bool", initial: "\(control.defaultValue)")
      }
    }
  }

  private func submitted(_ item: Item) -> Property {
    var property: Property = editable(item)
    let isOptional: Bool
    switch item {
    case .field(let index):
      let field: Field = form.fields[index]
      isOptional = form.isOptionalInSubmission(field)
      if field.value != .text {
        let type: String = field.value == .integer ? "Int" : "Foundation.Decimal"
        property = Property(name: field.name, type: type, initial: "0")
      }
    case .control(let index):
      isOptional = form.controls[index].live != .always
    case .repeat(let index):
      isOptional = form.repeats[index].shown != .always
      property = Property(name: property.name, type: property.type, initial: "[]")
    }
    guard isOptional else { return property }
    return Property(name: property.name, type: property.type + "?", initial: nil)
  }
}
