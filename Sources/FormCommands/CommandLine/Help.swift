import FormUtilities

extension Command {
  var usage: String {
    let operand: String =
      switch operands {
      case .none: ""
      case .paths, .sources: " [PATH…]"
      case .file: " FILE"
      case .word(let name, _, let isRequired): isRequired ? " \(name)" : " [\(name)]"
      }
    return "formc \(name)\(operand)\(options.isEmpty ? "" : " [options]")"
  }

  var helpHint: String { "see 'formc \(name) --help'" }

  var help: String {
    var paragraphs: [String] = ["\(summary).", "Usage: \(usage)"]
    if case .paths = operands {
      paragraphs.append(
        """
        A PATH is a file, a folder to search for *.form, or - for standard input.
        With none, formc reads Specs/ if it exists, and else the current folder.
        """)
    } else if case .sources = operands {
      paragraphs.append(
        "A PATH is a file, or a folder to search for *.swift and *.form; by default the current one."
      )
    }
    let flags: [(String, String)] = (options + [.help]).map { option in
      let spelling: String = option.spellings.joined(separator: ", ")
      return (
        option.value.placeholder.isEmpty ? spelling : "\(spelling) \(option.value.placeholder)",
        option.summary
      )
    }
    paragraphs += [Self.table("Options", flags), Self.table("Examples", examples)]
    return paragraphs.joined(separator: "\n\n") + "\n"
  }

  static func overview(of commands: [Command]) -> String {
    """
    formc proves a form's Return-key chain right in every state, and writes the Swift for it.

    Usage: formc COMMAND [options]

    \(table("Commands", commands.map { ($0.name, $0.summary) }))

    \(table("Examples", commands.prefix(3).flatMap { $0.examples.prefix(1) }))

    'formc COMMAND --help' describes one command, and 'formc --version' prints the version.
    Exit status: 0 fine, 1 problems or stale output, 2 wrong usage or a file that cannot be used.

    """
  }

  package static func table(_ title: String, _ rows: [(String, String)]) -> String {
    let width: Int = rows.map(\.0.displayWidth).max() ?? 0
    return (["\(title):"] + rows.map { "  \($0.padded(to: width))  \($1)" }).joined(separator: "\n")
  }
}

extension Option.Value {
  package var placeholder: String {
    switch self {
    case .none: ""
    case .choice(let choices): choices.joined(separator: "|")
    case .path(let name), .text(let name): name
    }
  }
}
