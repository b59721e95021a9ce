import FormModel
import FormUtilities

/// `enum AccountField`: a case for each focus value.
struct FocusEnum {
  let form: Model.Form
  let names: SwiftNames
  let access: String

  func write(to writer: inout CodeWriter) {
    writeIDAliases(to: &writer)
    writer.line()
    if form.documentation.isEmpty {
      writer.line("/// The fields of ", form.name, " that can have focus.")
    }
    writer.documentation(form.documentation)
    let conformances: String =
      form.repeats.isEmpty ? "Hashable, Sendable, CaseIterable" : "Hashable, Sendable"
    var comments: [String: [String]] = [:]
    for id in form.fields.indices where !form.fields[id].documentation.isEmpty {
      comments[form.fields[id].focus, default: []] += form.fields[id].documentation
    }
    writer.block("\(access)nonisolated enum \(names.fieldType): \(conformances)") { writer in
      for id in form.focusCases {
        let name: String = form.fields[id].focus
        if let comment = comments[name] {
          writer.documentation(comment)
        } else {
          writer.line("/// The field \"", form.fields[id].label.visible, "\".")
        }
        let rowID: String? = form.repeatOf(id).map { "(\(names.idType(of: $0)))" }
        writer.line("case ", name.declared, rowID ?? "")
      }
    }
  }

  private func writeIDAliases(to writer: inout CodeWriter) {
    for list in form.repeats {
      guard let alias = names.idAlias(of: list) else { continue }
      writer.line()
      writer.line("/// The id of a row of `\(list.name)`, under a name that no nested type hides.")
      writer.line("\(access)typealias \(alias) = \(list.writtenIDType)")
    }
  }
}
