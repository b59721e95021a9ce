import FormModel
import FormUtilities

/// The phrases and accessibility identifiers of one form. Every output takes them from here.
///
/// `field email "E-mail"` in `form Order` has the phrase `email.label`, whose text is "E-mail", and
/// the identifiers `Order.email` and `Order.email.error`. A group's item goes by its path, as in
/// `home.street.label`, and the second declaration of `code` has the phrase `code#2.label`.
package struct Phrasebook {
  /// Stands for a row's index in an identifier: `Party.guest[#]` is `Party.guest[0]` in the first.
  package static let rowIndex: Unicode.Scalar = "#"

  private let form: Form
  private let sectionNames: Set<String>

  package init(_ form: Form) {
    self.form = form
    sectionNames = Set(form.sections.compactMap(\.name))
  }

  /// The form's own phrases from top to bottom, then those of every form. No id stands twice.
  package var phrases: [Phrase] {
    ownPhrases + Self.controlPhrases + Self.errorPhrases.map(\.phrase)
  }

  package var ownPhrases: [Phrase] {
    var phrases: [Phrase] = [title]
    for (index, section) in form.sections.enumerated() {
      phrases += [header(of: section, at: index)].compactMap { $0 }
      phrases += section.items.flatMap(self.phrases)
      phrases += [footer(of: section, at: index)].compactMap { $0 }
    }
    return phrases + form.rules.map(message)
  }

  /// Every identifier that a view of the form can have, from top to bottom.
  package var identifiers: [String] {
    return form.body.items.flatMap(identifiers).uniqued()
      + Self.withError(submitIdentifier)
  }

  // MARK: Phrases

  var title: Phrase { Phrase(id: "title", text: form.title) }

  func header(of section: Section, at index: Int) -> Phrase? {
    section.title.map { Phrase(id: name(of: section, at: index) + ".header", text: $0) }
  }

  func footer(of section: Section, at index: Int) -> Phrase? {
    section.footer.map { Phrase(id: name(of: section, at: index) + ".footer", text: $0) }
  }

  func label(of field: Field) -> Phrase { label(of: field.key, text: field.label) }
  func label(of control: Control) -> Phrase { label(of: control.name, text: control.label) }
  func label(of list: Repeat) -> Phrase { label(of: list.name, text: list.label) }

  func prompt(of field: Field) -> Phrase? {
    field.prompt.map { Phrase(id: field.key + ".prompt", text: $0) }
  }

  package func message(of rule: Constraint.Rule) -> Phrase {
    Phrase(id: rule.id, text: rule.message)
  }

  func optionLabels(of control: Control) -> [Phrase] {
    control.options.map { Phrase(id: "\(control.name).option.\($0.name)", text: $0.label) }
  }

  package func addLabel(of list: Repeat) -> Phrase {
    Phrase(id: list.name + ".add", text: list.addLabel ?? "Add " + (list.rowLabel ?? "row"))
  }

  /// What stands above each row, where `%@` is its number. Nil for a row of one field that is always
  /// there, which needs nothing to set it apart.
  package func rowHeading(of list: Repeat) -> Phrase? {
    let isOneField: Bool =
      list.body.items.count == 1 && form.fields[list.fields].first?.shown == list.shown
    return isOneField
      ? nil : Phrase(id: list.name + ".row", text: (list.rowLabel ?? list.label) + " %@")
  }

  static func messageID(of name: String) -> String { name + ".message" }

  // MARK: Identifiers

  var submitIdentifier: String { identifier(of: "submit") }

  func identifier(of field: Field) -> String {
    identifier(of: field.name, inRow: field.scope != .form)
  }
  func identifier(of control: Control) -> String {
    identifier(of: control.name, inRow: control.scope != .form)
  }
  /// No view has this one, but that of the repeat's error is made from it.
  func identifier(of list: Repeat) -> String { identifier(of: list.name) }

  func addIdentifier(of list: Repeat) -> String { identifier(of: list) + ".add" }

  func deleteIdentifier(of list: Repeat) -> String {
    identifier(of: list.name, inRow: true) + ".delete"
  }

  static func errorIdentifier(under identifier: String) -> String { identifier + ".error" }

  func name(of section: Section, at index: Int) -> String {
    if let name = section.name { return name }
    // Another section may have been given the name that this one's place would.
    var name: String = "section\(index + 1)"
    while sectionNames.contains(name) { name += "_" }
    return name
  }

  private func label(of name: String, text: String) -> Phrase {
    Phrase(id: name + ".label", text: text)
  }

  private func identifier(of name: String, inRow: Bool = false) -> String {
    "\(form.name).\(name)" + (inRow ? "[\(Self.rowIndex)]" : "")
  }

  private static func withError(_ identifier: String) -> [String] {
    [identifier, errorIdentifier(under: identifier)]
  }

  private func phrases(of field: Field) -> [Phrase] {
    let message: Phrase? = field.message.map {
      Phrase(id: Self.messageID(of: field.key), text: $0)
    }
    return [label(of: field), prompt(of: field), message].compactMap { $0 }
  }

  private func phrases(of item: Item) -> [Phrase] {
    switch item {
    case .field(let id): return phrases(of: form.fields[id])
    case .control(let id):
      return [label(of: form.controls[id])] + optionLabels(of: form.controls[id])
    case .repeat(let id):
      let list: Repeat = form.repeats[id]
      return [label(of: list), rowHeading(of: list)].compactMap { $0 }
        + list.body.items.flatMap(phrases) + [addLabel(of: list)]
    case .slot: return []
    }
  }

  private func identifiers(of item: Item) -> [String] {
    switch item {
    case .field(let id): return Self.withError(identifier(of: form.fields[id]))
    case .control(let id): return Self.withError(identifier(of: form.controls[id]))
    case .repeat(let id):
      let list: Repeat = form.repeats[id]
      return list.body.items.flatMap(identifiers) + [
        deleteIdentifier(of: list), addIdentifier(of: list),
        Self.errorIdentifier(under: identifier(of: list)),
      ]
    case .slot: return []
    }
  }
}
