import FormModel
import FormUtilities

/// `struct AccountValues`, which holds what people type, and `struct AccountSubmission`.
struct ValuesType {
  let form: Model.Form
  let names: SwiftNames
  let access: String

  func write(to writer: inout CodeWriter) {
    writeTypes(to: &writer) {
      ValidationMethods(form: form, names: names, access: access).write(to: &$0)
    }
    writer.lines("\n/// The errors of \(form.name). A submit handler may throw these.")
    writer.line("\(access)typealias \(names.errorsType) = Formc.Errors<\(names.fieldType)>")
  }

  /// A group's values have no methods, since each form that uses it validates them in its own way.
  func writeAsGroup(to writer: inout CodeWriter) {
    writeTypes(to: &writer) { _ in }
  }

  private func writeTypes(to writer: inout CodeWriter, methods: (inout CodeWriter) -> Void) {
    let stored: [Stored] = form.stored(in: form.body)
    writer.lines(
      "\n/// What people have entered in \(form.name). Numbers are held as they were typed.")
    writer.block("\(access)nonisolated struct \(names.valuesType): Codable, Equatable, Sendable") {
      writer in
      for list in form.repeats { writeRow(of: list, to: &writer) }
      writeEditable(stored.map(editable), to: &writer)
      methods(&writer)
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
          writeSubmitted(
            form.stored(inRowsOf: list), presence: Presence(inRowsOf: list, of: form), to: &writer)
        }
        writer.line()
      }
      if stored.isEmpty { writer.line("// Nothing here has a value.") }
      writeSubmitted(stored, presence: Presence(form), to: &writer)
    }

    writeMirrors(of: stored, suffix: "", to: &writer)
    for list in form.repeats {
      writeMirrors(
        of: form.stored(inRowsOf: list), suffix: "." + names.rowType(of: list), to: &writer)
    }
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
      writeEditable([idProperty] + form.stored(inRowsOf: list).map(editable), to: &writer)
    }
    writer.line()
  }

  private func writeEditable(_ properties: [StoredProperty], to writer: inout CodeWriter) {
    writer.properties(
      properties, access: access, initializer: "Makes the values that editing starts from.")
  }

  private func writeSubmitted(_ stored: [Stored], presence: Presence, to writer: inout CodeWriter) {
    for property in stored.map({ submitted($0, presence: presence) }) {
      writer.line("/// ", property.summary)
      writer.line(access + property.declaration + (property.initial.map { " = " + $0 } ?? ""))
    }
  }

  /// Descriptions, dumps and the debugger all go through a type's mirror.
  private func writeMirrors(of stored: [Stored], suffix: String, to writer: inout CodeWriter) {
    let properties: [StoredProperty] = stored.map(editable)
    guard properties.contains(where: \.isSecret) else { return }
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
