import SwiftReader

// The code that may decide whether a value is good enough.
extension String {
  private static let verdictWords: Set<String> = [
    "valid", "invalid", "validate", "validated", "validation", "can", "enabled", "disabled",
    "ready", "complete", "error", "errors",
  ]

  /// Whether a name such as `canSave` may stand for the outcome of any check.
  package var namesVerdict: Bool { hasWord(among: Self.verdictWords) }
}

extension Definition {
  /// Whether it gives a Bool, and not one that says whether the values have been edited.
  var givesVerdict: Bool {
    member.type?.name == "Bool"
      && !member.name.hasWord(among: ["change", "changes", "changed", "dirty", "modified", "show"])
  }
}

extension [Branch] {
  /// Whether an arm of this `if` stops the work or finds fault. One that shows a placeholder does neither.
  func refuse(in file: AppFile) -> Bool {
    flatMap(\.body).contains { statement in
      switch statement {
      case .exit: return true
      case .expression(let expression):
        guard case .assignment(let target, _, _) = expression.kind else { return false }
        let name: String = file.source[target.span]
        return name.namesVerdict || name.hasWord(among: ["alert", "match", "matches", "matching"])
      default: return false
      }
    }
  }
}
