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

extension AppIndex {
  /// Whether a member is a verdict that nobody asks for, or a getter of a text or a list to show.
  func refusesNothing(_ code: Definition) -> Bool {
    let member: Member = code.member
    if code.givesVerdict { return !mentions.contains(member.name) }
    guard let type = member.type, !member.isFunction, !member.isStored else { return false }
    return (type.name == "String" || type.name.isEmpty) && !type.isOptional
      && !member.name.namesVerdict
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
