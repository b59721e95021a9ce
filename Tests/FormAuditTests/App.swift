import FormAudit
import FormCompiler
import FormDiagnostics
import Foundation

/// An app in one text. A line like `// Name.swift` or `// Name.form` starts another file.
struct App {
  private(set) var files: [AppFile] = []
  private(set) var specs: [Compilation] = []

  init(_ text: String) {
    var parts = [(path: "Screen.swift", text: "")]
    for line in text.components(separatedBy: "\n") {
      if line.hasPrefix("// "), line.hasSuffix(".swift") || line.hasSuffix(".form") {
        parts.append((String(line.dropFirst(3)), ""))
      } else {
        parts[parts.count - 1].text += line + "\n"
      }
    }
    for (path, text) in parts {
      if path.hasSuffix(".form") {
        specs.append(Compilation(text: text, path: path))
      } else {
        files.append(AppFile(SourceText(text), path: path))
      }
    }
  }

  var findings: [LocatedFinding] {
    Audit(files, specs: specs.map(\.checked), seesAllCallers: true).findings.flatMap(\.findings)
  }

  var rules: [String] { findings.map(\.rule.rawValue) }

  var forms: [ObservedForm] { Survey(files, seesAllCallers: true).allForms() }
}

/// A view with this body. A name that nothing declares is unknown to the audit, as state is.
func screen(_ body: String, members: String = "", beside others: String = "") -> String {
  """
  struct Screen: View {
    @FocusState private var focus: Field?
    @FocusState private var isTyping: Bool
    \(members)
    var body: some View {
      \(body)
    }
  }
  \(others)
  """
}

/// A field that edits `name` and binds the case of that name.
func field(_ name: String) -> String {
  "TextField(\"\(name.uppercased())\", text: $\(name)).focused($focus, equals: .\(name))"
}
