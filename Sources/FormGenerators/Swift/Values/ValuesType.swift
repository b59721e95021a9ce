import FormModel
import FormUtilities

/// `struct AccountValues`, which holds what people type, and `struct AccountSubmission`.
struct ValuesType {
  let form: Model.Form
  let names: SwiftNames
  let access: String

  func write(to writer: inout CodeWriter) {
    writer.lines(
      "\n/// What people have entered in \(form.name). Numbers are held as they were typed.")
    writer.block("\(access)nonisolated struct \(names.valuesType): Codable, Equatable, Sendable") {
      writer in
      for list in form.repeats { writeRow(of: list, to: &writer) }
      writeEditable(form.body.items.map(editable), to: &writer)
      ValidationMethods(form: form, names: names, access: access).write(to: &writer)
    }

    writer.lines("\n/// The valid values of \(form.name). What was not shown and enabled is nil.")
    writer.block("\(access)nonisolated struct \(names.submissionType): Equatable, Sendable") {
      writer in
      for list in form.repeats {
        let type: String = names.rowType(of: list)
        writer.line("/// The valid values of one row of `\(list.name)`.")
        writer.block("\(access)nonisolated struct \(type): Equatable, Sendable") { writer in
          writer.line("/// The id of the row that these came from.")
          writer.line("\(access)let \(names.idProperty(of: list)): \(names.idType(of: list))")
          writeSubmitted(list.fields.map { submitted(.field($0)) }, to: &writer)
        }
        writer.line()
      }
      writeSubmitted(form.body.items.map(submitted), to: &writer)
    }

    writeMirrors(to: &writer)
    writer.lines("\n/// The errors of \(form.name). A submit handler may throw these.")
    writer.line("\(access)typealias \(names.errorsType) = Formc.Errors<\(names.fieldType)>")
  }

  private func writeRow(of list: Model.Repeat, to writer: inout CodeWriter) {
    let id: String = names.idProperty(of: list)
    writer.line("/// What people have entered in one row of `\(list.name)`.")
    if list.hasAppID {
      writer.line("/// `\(list.idType)` must be Codable, Hashable and Sendable.")
    }
    let conformances: String = (id == "id" ? "Identifiable, " : "") + "Codable, Equatable, Sendable"
    writer.block("\(access)nonisolated struct \(names.rowType(of: list)): \(conformances)") {
      writer in
      let idProperty = StoredProperty(
        name: id, summary: "Tells the row from the others.", type: names.idType(of: list),
        initial: list.randomID)
      writeEditable([idProperty] + list.fields.map { editable(.field($0)) }, to: &writer)
    }
    writer.line()
  }

  private func writeEditable(_ properties: [StoredProperty], to writer: inout CodeWriter) {
    for property in properties {
      writer.line("/// ", property.summary)
      writer.line(access, property.declaration)
    }
    writer.line()
    writer.line("/// Makes the values that editing starts from.")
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

  private func writeSubmitted(_ properties: [StoredProperty], to writer: inout CodeWriter) {
    for property in properties {
      writer.line("/// ", property.summary)
      writer.line(access + property.declaration + (property.initial.map { " = " + $0 } ?? ""))
    }
  }

  /// Descriptions, dumps and the debugger all go through a type's mirror.
  private func writeMirrors(to writer: inout CodeWriter) {
    let types: [(suffix: String, items: [Model.Item])] =
      [("", form.body.items)]
      + form.repeats.map { ("." + names.rowType(of: $0), $0.fields.map(Model.Item.field)) }
    for (suffix, items) in types {
      let properties: [StoredProperty] = items.map(editable)
      guard properties.contains(where: \.isSecret) else { continue }
      for type in [names.valuesType, names.submissionType] {
        writer.line()
        writer.block("nonisolated extension \(type)\(suffix): Swift.CustomReflectable") { writer in
          writer.line("/// Keeps secrets out of descriptions and dumps.")
          writer.block("\(access)var customMirror: Swift.Mirror") { writer in
            writer.line("var children: [Swift.Mirror.Child] = []")
            for property in properties {
              let value: String =
                property.isSecret ? "\"<hidden>\"" : "self.\(property.name.declared) as Any"
              writer.line("children.append((label: \(property.name.literal), value: \(value)))")
            }
            writer.line("return .init(self, children: children, displayStyle: .struct)")
          }
        }
      }
    }
  }
}
