import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

/// Every attribute: where it may stand and what it takes. The checker and the editor both read it.
package enum AttributeTable {
  package enum Sort: Sendable {
    case bool, string, condition
    case choice(Spellings)
    /// A range of whole numbers from zero up.
    case count
    /// A range whose bounds may have a sign and a fraction.
    case numbers
    /// A name that the form declares, or a new one.
    case name
    case names
    case warnings
    case typeName
  }

  /// A class, so that a look-up retains one reference. Threads contend for each that they retain.
  package final class Entry: Sendable {
    package let key: AttributeKey
    package let owners: [Keyword]
    package let sort: Sort
    package let summary: String

    fileprivate init(_ key: AttributeKey, _ owners: [Keyword], _ sort: Sort, _ summary: String) {
      self.key = key
      self.owners = owners
      self.sort = sort
      self.summary = summary
    }
  }

  package static let entries: [Entry] = [
    Entry(.content, [.field], .choice(contentTypes), "What the field holds, for AutoFill."),
    Entry(.keyboard, [.field, .defaults], .choice(keyboards), "The keyboard's layout."),
    Entry(
      .capitalization, [.field, .defaults], .choice(capitalizations),
      "Which letters the keyboard shifts."),
    Entry(.autocorrect, [.field, .defaults], .bool, "Whether typing is corrected."),
    Entry(.secure, [.field], .bool, "Hides the text."),
    Entry(.multiline, [.field], .bool, "Lets the text run over several lines."),
    Entry(.lines, [.field], .count, "How many lines a multiline field shows."),
    Entry(.submit, [.field], .choice(submitLabels), "The word on the Return key."),
    Entry(.return, [.field], .choice(Spellings(ReturnKey.self)), "What Return does."),
    Entry(.next, [.field], .name, "The field or repeat that follows, or none to end the chain."),
    Entry(.focus, [.field], .name, "The name of the field's case in the focus enum."),
    Entry(.skip, [.field, .repeat], .bool, "Can be tapped, but is no part of the chain."),
    Entry(.autofocus, [.field, .form], .condition, "Takes focus when the form appears."),
    Entry(.prompt, [.field], .string, "The text that an empty field shows."),
    Entry(.value, [.field], .choice(Spellings(ValueKind.self)), "What the text stands for."),
    Entry(.required, [.field, .defaults], .bool, "Must not be empty."),
    Entry(.length, [.field], .count, "How many characters the text may have."),
    Entry(.range, [.field], .numbers, "The numbers that are accepted."),
    Entry(
      .format, [.field], .choice(Spellings(TextFormat.self)), "The shape that the text must have."),
    Entry(.matches, [.field], .name, "A field whose text this one must repeat."),
    Entry(.message, [.field], .string, "Replaces the wording of the field's errors."),
    Entry(.enabled, [.field, .toggle, .date, .picker], .condition, "When it can be edited."),
    Entry(.default, [.toggle], .bool, "Whether the toggle starts on."),
    Entry(.default, [.picker], .name, "The option that the picker starts with."),
    Entry(.required, [.toggle], .bool, "Must be on."),
    Entry(.parts, [.date], .choice(Spellings(DateParts.self)), "What can be chosen."),
    Entry(.footer, [.section], .string, "The text under the section."),
    Entry(.id, [.repeat], .typeName, "The Swift type of a row's id."),
    Entry(.rows, [.repeat], .count, "How many rows there may be."),
    Entry(.grow, [.repeat], .bool, "Return in the last row adds another."),
    Entry(.order, [.form], .names, "The order in which Return visits fields and repeats."),
    Entry(.end, [.form], .choice(Spellings(ChainEnd.self)), "What Return does at the chain's end."),
    Entry(.submit, [.form], .choice(submitLabels), "The word on a Return key that submits."),
    Entry(.wrap, [.form], .bool, "Next and previous go round."),
    Entry(
      .toolbar, [.form], .choice(Spellings(Toolbar.self)),
      "Whether there is a bar with previous, next and done."),
    Entry(.keepKeyboard, [.form], .bool, "The keyboard does not dip between fields."),
    Entry(
      .avoidance, [.form], .choice(Spellings(Avoidance.self)),
      "How the focused field stays clear of the keyboard."),
    Entry(
      .scrollDismiss, [.form], .choice(Spellings(ScrollDismiss.self)),
      "Whether scrolling hides the keyboard."),
    Entry(.allow, [.form, .field], .warnings, "Warnings to silence here."),
  ]

  package static let warnings: [RuleName] = RuleName.allCases.filter(\.isWarning)
  package static let idTypes: Spellings = Spellings(["UUID", "Int", "String"])
  static let warningNames: Spellings = Spellings(warnings.map(\.rawValue))

  /// `none` comes last, so that the other indices are those of `ContentType.all`.
  private static let contentTypes: Spellings = Spellings(ContentType.all.map(\.name) + ["none"])
  private static let keyboards: Spellings =
    Spellings(Keyboard.self, aliases: ["alphabet": "asciiCapable"])
  private static let capitalizations: Spellings =
    Spellings(Capitalization.self, aliases: ["none": "never"])
  private static let submitLabels: Spellings = Spellings(SubmitLabel.self)

  /// For each spelling of a key, the first of its entries: in a table, the last one given wins.
  private static let firstIndices: WordTable = WordTable(
    entries.enumerated().reversed().flatMap { index, entry in
      ([entry.key.rawValue] + entry.key.aliases).map { ($0, index) }
    })

  package static func entry(forKeyAt span: Span, in source: SourceText, on owner: Keyword) -> Entry?
  {
    guard let first = firstIndices[span, in: source].map({ entries[$0] }) else { return nil }
    return first.owners.contains(owner) ? first : entries(on: owner).first { $0.key == first.key }
  }

  package static func entries(on owner: Keyword) -> [Entry] {
    entries.filter { $0.owners.contains(owner) }
  }

  static func key(spelled word: String) -> AttributeKey? {
    firstIndices[word].map { entries[$0].key }
  }
}
