import FormIO
import FormUtilities

/// Completion scripts, written from the declarations of the commands.
enum Completions {
  enum Shell: String, CaseIterable {
    case bash, zsh, fish
  }

  static func command(for others: [Command]) -> Command {
    let shells: [String] = Shell.allCases.map(\.rawValue)
    return Command(
      name: "completions", summary: "Print a shell's completion script",
      operands: .word("SHELL", choices: shells, isRequired: true),
      examples: [
        ("formc completions bash > ~/.local/share/bash-completion/completions/formc", "For bash"),
        ("formc completions zsh > ~/.zfunc/_formc", "For a folder on $fpath"),
        ("formc completions fish > ~/.config/fish/completions/formc.fish", "For fish"),
      ]
    ) { invocation throws(Failure) in
      let commands: [Command] = others + [command(for: others)]
      let lines: [String] =
        switch Shell(rawValue: invocation.operands[0]) ?? .bash {
        case .bash: bash(commands)
        case .zsh: zsh(commands)
        case .fish: fish(commands)
        }
      try Terminal.print(lines.joined(separator: "\n") + "\n")
      return .fine
    }
  }

  /// Where it offers nothing, `-o default` lets bash offer files.
  private static func bash(_ commands: [Command]) -> [String] {
    var cases: [String] = []
    for command in commands {
      for option in command.options where !option.value.placeholder.isEmpty {
        let pattern: String = option.spellings.map { "\(command.name):\($0):*" }.joined(
          separator: " | ")
        cases.append("    \(pattern)) words='\(option.value.choices.joined(separator: " "))' ;;")
      }
      let flags: [String] = (command.options + [.help]).flatMap(\.spellings)
      cases.append("    \(command.name):*:-*) words='\(flags.joined(separator: " "))' ;;")
      if case .word(_, let choices, _) = command.operands {
        cases.append("    \(command.name):*) words='\(choices.joined(separator: " "))' ;;")
      }
    }
    return [
      "_formc() {", "  local current=${COMP_WORDS[COMP_CWORD]} words=",
      "  case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]}:$current in",
    ] + cases + [
      "  esac",
      "  [ \"$COMP_CWORD\" = 1 ] && words='\(commands.map(\.name).joined(separator: " ")) --help --version'",
      "  COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))", "}",
      "complete -o default -F _formc formc",
    ]
  }

  private static func zsh(_ commands: [Command]) -> [String] {
    func quoted(_ text: String) -> String {
      "'" + text.replacingScalars { $0 == "'" ? #"'\''"# : nil } + "'"
    }
    var lines: [String] = [
      "#compdef formc", "_formc() {", "  if ((CURRENT == 2)); then", "    local -a commands=(",
    ]
    lines += commands.map { "      " + quoted("\($0.name):\($0.summary)") }
    lines += [
      "    )", "    _describe command commands", "    return", "  fi", "  shift words",
      "  ((CURRENT--))", "  case $words[1] in",
    ]
    for command in commands {
      var specs: [String] = (command.options + [.help]).flatMap { option in
        let value: String =
          switch option.value {
          case .none: ""
          case .choice(let choices): ":value:(\(choices.joined(separator: " ")))"
          case .path: ":path:_files"
          case .text(let name): ":\(name):"
          }
        return option.spellings.map { "*\($0)[\(option.summary)]\(value)" }
      }
      switch command.operands {
      case .none: break
      case .paths, .file: specs.append("*:spec:_files -g '*.form'")
      case .sources: specs.append("*:source:_files -g '*.(swift|form)'")
      case .word(let name, let choices, _):
        specs.append(":\(name):(\(choices.joined(separator: " ")))")
      }
      lines.append("    \(command.name)) _arguments \(specs.map(quoted).joined(separator: " ")) ;;")
    }
    // The first branch serves a file on $fpath, the second a script that is sourced.
    return lines + [
      "  esac", "}",
      "if [[ $funcstack[1] == _formc ]]; then _formc \"$@\"; else compdef _formc formc; fi",
    ]
  }

  private static func fish(_ commands: [Command]) -> [String] {
    func quoted(_ text: String) -> String {
      "'" + text.replacingScalars { $0 == "'" ? #"\'"# : nil } + "'"
    }
    var lines: [String] = ["complete -c formc -f"]
    for command in commands {
      lines.append(
        "complete -c formc -n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))"
      )
      let prefix: String = "complete -c formc -n '__fish_seen_subcommand_from \(command.name)'"
      for option in command.options + [.help] {
        let value: String =
          switch option.value {
          case .none: ""
          case .path: " -r -F"
          case .choice, .text: " -x -a '\(option.value.choices.joined(separator: " "))'"
          }
        let short: String = option.short.map { " -s \($0.dropFirst())" } ?? ""
        lines.append(
          "\(prefix) -l \(option.name.dropFirst(2))\(short)\(value) -d \(quoted(option.summary))")
      }
      switch command.operands {
      case .none: break
      case .paths, .sources, .file: lines.append("\(prefix) -F")
      case .word(_, let choices, _):
        lines.append("\(prefix) -a '\(choices.joined(separator: " "))'")
      }
    }
    return lines
  }
}

extension Option.Value {
  fileprivate var choices: [String] {
    if case .choice(let choices) = self { choices } else { [] }
  }
}
