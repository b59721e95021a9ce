import FormCompiler
import FormGenerators
import FormUtilities

/// `check --format json`.
enum JSONReport {
  static func text(_ specs: [Compilation]) -> String {
    let report: JSON = [
      "diagnostics": specs.flatMap(\.diagnostics).map(json),
      "omitted": specs.reduce(0) { $0 + $1.omittedCount },
    ]
    return report.text
  }

  private static func json(of diagnostic: Diagnostic) -> JSON {
    let place: Diagnostic.Location = diagnostic.location
    let notes: [JSON] = diagnostic.notes.map {
      [
        "message": $0.message, "file": $0.location.file, "line": $0.location.line,
        "column": $0.location.column,
      ]
    }
    let state: JSON? = diagnostic.state.map { state in
      .object(state.sorted { $0.key < $1.key }.map { ($0.key, $0.value.json) })
    }
    return [
      "rule": diagnostic.rule,
      "severity": diagnostic.severity.rawValue,
      "message": diagnostic.message,
      "file": place.file,
      "line": place.line,
      "column": place.column,
      "state": state,
      "endLine": place.endLine,
      "endColumn": place.endColumn,
      "notes": notes,
      "help": diagnostic.help,
    ]
  }
}
