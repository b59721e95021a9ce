import FormModel

/// The extension that ties one form's navigation to the shared SwiftUI code.
struct Conformance {
  let form: Form
  let access: String

  func write(to writer: inout CodeWriter) {
    let field: String = form.fieldType
    writer.line()
    writer.block("nonisolated extension \(form.navigationType): Formc.Navigating") { writer in
      writer.line("\(access)typealias Focus = \(field)")
      writer.line("@available(iOS 15, macOS 12, *)")
      writer.line("\(access)typealias Bound = Formc.Bound<\(form.navigationType)>")
      writer.line()
      writer.block("\(access)static var settings: Formc.Settings") { writer in
        let settings: [String] = [
          "showsBar: \(form.showsBar)", "keepsKeyboard: \(form.keepsKeyboard)",
          "avoidance: .\(form.avoidance)",
          "scrollDismiss: .\(form.scrollDismiss)",
        ]
        writer.list(".init(", settings, ")")
      }
      writer.line()
      writer.block("\(access)static func effect(of action: ReturnAction) -> Formc.Effect<\(field)>")
      { writer in
        let plain: [String] = [".submit", ".dismiss", ".stay", ".newline", ".addRow"]
        writer.switchOver(
          "action", patterns: [".focus(let field)"] + plain, answers: [".focus(field)"] + plain
        ) { $0 }
      }
      writeAutofocusFields(to: &writer)
      writer.line()
      writer.block("\(access)func traits(for field: \(field)) -> Formc.Traits") { writer in
        writer.line("var traits: Formc.Traits")
        writeTraits(to: &writer)
        writer.line("traits.label = .init(rawValue: submitLabel(for: field).rawValue) ?? .return")
        writer.line("return traits")
      }
    }
  }

  /// Only a field in a row or under a condition can appear later. Such a form always has a walker.
  private func writeAutofocusFields(to writer: inout CodeWriter) {
    guard form.autofocusFields.contains(where: { $0.shown != .always || $0.repeatIndex != nil })
    else { return }
    writer.line()
    writer.block("\(access)var autofocusFields: [(name: String, field: Focus, isDue: Bool)]") {
      $0.line("walker.autofocusFields")
    }
  }

  private struct Traits: Equatable {
    let code: String
    /// Keeps a pattern with `where` on a line of its own: swiftc warns when it shares one.
    var alternative: String?
  }

  /// Fields that share a case have their own traits, so such a case asks which of them is meant.
  private func writeTraits(to writer: inout CodeWriter) {
    let sharers: [String: [Field]] = Dictionary(grouping: form.fields, by: \.focus)
    var patterns: [String] = []
    var answers: [Traits] = []
    for index in form.focusCases {
      let first: Field = form.fields[index]
      let usual: String = traits(of: first)
      for other in sharers[first.focus, default: []].dropFirst() where traits(of: other) != usual {
        patterns.append(
          ".\(first.focus) where walker.alternative(for: field) == \(other.name.literal)")
        answers.append(Traits(code: traits(of: other), alternative: other.name))
      }
      patterns.append("." + first.focus)
      answers.append(Traits(code: usual))
    }
    writer.switchOver("field", patterns: patterns, answers: answers) { $0.code }
  }

  private func traits(of field: Field) -> String {
    var arguments: [String] = []
    if let content = field.content {
      arguments.append("content: .\(content.family == .url ? "url" : content.name)")
    }
    if field.keyboard != .default { arguments.append("keyboard: .\(field.keyboard)") }
    if field.capitalization != .sentences {
      arguments.append("capitalization: .\(field.capitalization)")
    }
    if !field.autocorrects { arguments.append("autocorrects: false") }
    if field.isSecure { arguments.append("isSecure: true") }
    if field.isMultiline { arguments.append("isMultiline: true") }
    if let group = field.repeatIndex {
      arguments.append("repeatName: \(form.repeats[group].name.literal)")
    }
    return "traits = .init(\(arguments.joined(separator: ", ")))"
  }
}
