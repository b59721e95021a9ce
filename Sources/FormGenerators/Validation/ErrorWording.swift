import FormUtilities

/// The English of each validation error, for generated Swift and the preview. `%@` is a bound.
enum ErrorWording {
  static let all: [(name: String, text: String)] = [
    ("required", "This is required."),
    ("mustBeOn", "Turn this on to continue."),
    ("notAnInteger", "Enter a whole number."),
    ("notANumber", "Enter a number."),
    ("invalidEmail", "Enter an email address, like name@example.com."),
    ("invalidURL", "Enter a web address, like example.com."),
    ("invalidPhone", "Enter a phone number."),
    ("mismatch", "The two entries do not match."),
    ("tooShort", "Use %@ or more characters."),
    ("tooLong", "Use %@ or fewer characters."),
    ("exactLength", "Use exactly %@ characters."),
    ("oneCharacter", "Use exactly one character."),
    ("tooSmall", "Enter %@ or more."),
    ("tooLarge", "Enter %@ or less."),
    ("exactNumber", "Enter exactly %@."),
    ("tooFewRows", "Add at least %@."),
    ("tooManyRows", "Keep at most %@."),
    ("exactRows", "Give exactly %@."),
    ("custom", "This is not valid."),
  ]

  static var json: JSON { .object(all.map { ($0.name, $0.text.json) }) }

  static func writePhrases(to writer: inout CodeWriter) {
    writer.line()
    writer.block("nonisolated extension Formc.Phrase") { writer in
      for (name, text) in all {
        writer.list(
          "static let \(name): Self = .init(", ["id: \"error.\(name)\"", "key: \(text.literal)"],
          ")")
      }
    }
  }
}
