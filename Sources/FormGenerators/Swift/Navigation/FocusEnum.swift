import FormModel

/// `enum AccountField`: a case for each focus value.
struct FocusEnum {
  let form: Form
  let access: String

  func write(to writer: inout CodeWriter) {
    if form.documentation.isEmpty {
      writer.line("/// The fields of ", form.name, " that can have focus.")
    }
    writer.documentation(form.documentation)
    let conformances: String =
      form.repeats.isEmpty ? "Hashable, Sendable, CaseIterable" : "Hashable, Sendable"
    var documentation: [String: [String]] = [:]
    for index in form.fields.indices where !form.fields[index].documentation.isEmpty {
      documentation[form.fields[index].focus, default: []] += form.fields[index].documentation
    }
    writer.block("\(access)nonisolated enum \(form.fieldType): \(conformances)") { writer in
      for index in form.focusCases {
        let name: String = form.fields[index].focus
        if !documentation.isEmpty { writer.documentation(documentation[name] ?? []) }
        let id: String? = form.fields[index].repeatIndex.map {
          "(\(form.swiftIDType(of: form.repeats[$0])))"
        }
        writer.line("case ", name.declared, id ?? "")
      }
    }
  }
}
