import FormDiagnostics
import FormGenerators
import FormModel
import FormSyntax
import FormUtilities

/// A problem in a spec.
public struct Diagnostic: Sendable, CustomStringConvertible {
  public enum Severity: String, Sendable {
    case error, warning
  }

  /// A stretch of a spec. Lines and columns count from 1, and columns count Unicode scalars.
  public struct Location: Sendable {
    public let file: String
    public var line: Int { start.line + 1 }
    public var column: Int { start.column + 1 }
    public var endLine: Int { end.line + 1 }
    /// The column after the last character.
    public var endColumn: Int { end.column + 1 }

    package let source: SourceText
    package let start: Position
    package let end: Position
  }

  /// Another place that the problem involves.
  public struct Note: Sendable {
    public let message: String
    public let location: Location
  }

  /// The rule's name, such as `chainCycle`.
  public let rule: String
  public let severity: Severity
  public let message: String
  public let location: Location
  public let notes: [Note]
  /// How to mend it.
  public let help: String?
  /// A state that breaks the rule whatever the names left out are. Nil if the rule has no state.
  public let state: [String: StateValue]?
  package let fix: Fix?

  /// `path:line:column: error: message [rule]`, which Xcode reads.
  public var description: String {
    "\(location.file):\(location.line):\(location.column): \(severity): \(message) [\(rule)]"
      .visible
  }

  init(_ finding: Finding, locator: Locator, noteLocator: Locator? = nil) {
    rule = finding.rule.rawValue
    severity = finding.rule.isWarning ? .warning : .error
    message = finding.message.clipped
    location = locator.locate(finding.span)
    notes = finding.notes.map {
      Note(message: $0.message.clipped, location: (noteLocator ?? locator).locate($0.span))
    }
    help = finding.help?.clipped
    state = finding.state.map { settings in
      Dictionary(settings.map { ($0.name, StateValue($0.value)) }) { first, _ in first }
    }
    fix = finding.fix
  }
}

extension String {
  /// A message may list names, and a name may be as long as the file.
  fileprivate var clipped: String {
    unicodeScalars.dropFirst(600).isEmpty ? self : String(unicodeScalars.prefix(600)) + "…"
  }
}
