import FormModel
import FormSyntax

/// The attributes that one keyword takes, found by any spelling. It and its entries are classes, so
/// that a look-up copies one reference.
package final class AttributeTable: Sendable {
  package final class Entry: Sendable {
    package let key: String
    let aliases: [String]
    package let shape: ValueShape
    package let summary: String
    /// Its place among the descriptors of the model's type.
    let index: Int
    /// The words that its value may be, for a shape that has such words.
    package let words: Spellings

    fileprivate init<Owner>(_ descriptor: AttributeDescriptor<Owner>, index: Int) {
      (key, aliases, shape) = (descriptor.key, descriptor.aliases, descriptor.shape)
      summary = descriptor.summary
      self.index = index
      words =
        switch descriptor.shape {
        case .choice(let words, let aliases): Spellings(words, aliases: aliases)
        case .choices(let words): Spellings(words)
        case .bool: .bools
        case .typeName: .idTypes
        case .warnings: .warnings
        case .word(let word): Spellings([word])
        case .days: .dayUnits
        case .pattern, .mask, .limit, .callingCode, .initialText, .formerNames: .noWords
        case .string, .condition, .count, .numbers, .reference, .item, .mapping: .noWords
        }
    }
  }

  package let entries: [Entry]
  private let keys: Spellings

  init<Owner>(_ descriptors: [AttributeDescriptor<Owner>], onlyDefaults: Bool = false) {
    entries = descriptors.indices.filter { !onlyDefaults || descriptors[$0].isInDefaults }.map {
      Entry(descriptors[$0], index: $0)
    }
    let aliases: [(String, String)] = entries.flatMap { entry in
      entry.aliases.map { ($0, entry.key) }
    }
    keys = Spellings(entries.map(\.key), aliases: Dictionary(uniqueKeysWithValues: aliases))
  }

  private static let field = AttributeTable(Field.attributes)
  private static let defaults = AttributeTable(Field.attributes, onlyDefaults: true)
  private static let toggle = AttributeTable(Control.toggleAttributes)
  private static let picker = AttributeTable(Control.pickerAttributes)
  private static let option = AttributeTable(Control.Option.attributes)
  private static let date = AttributeTable(Control.dateAttributes)
  private static let section = AttributeTable(Section.attributes)
  private static let list = AttributeTable(Repeat.attributes)
  private static let use = AttributeTable(Use.attributes)
  private static let form = AttributeTable(Form.attributes)
  private static let input = AttributeTable(Control.inputAttributes)
  private static let rule = AttributeTable(Constraint.Rule.attributes)
  private static let empty = AttributeTable([AttributeDescriptor<Never>]())

  package static func of(_ keyword: Keyword) -> AttributeTable {
    switch keyword {
    case .field: field
    case .defaults: defaults
    case .toggle: toggle
    case .picker: picker
    case .option: option
    case .date: date
    case .section: section
    case .repeat: list
    case .form: form
    case .use: use
    case .input: input
    case .rule: rule
    case .if, .else, .group, .slot, .import: empty
    }
  }

  func key(spelled word: String) -> String? {
    keys.index(of: word).map { keys.clean[$0] }
  }

  package func entry(spelled word: String) -> Entry? {
    keys.index(of: word).map { entries[$0] }
  }
}
