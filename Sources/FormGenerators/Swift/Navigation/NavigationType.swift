import FormModel
import FormUtilities

/// The ways to implement a navigation: fixed answers, a walker that `init` links, or nothing.
protocol NavigationBody {
  func writeInitializer(to writer: inout CodeWriter)
  func write(_ member: NavigationType.Member, to writer: inout CodeWriter)
  func writePrivateMembers(to writer: inout CodeWriter)
}

/// `struct AccountNavigation`: the same members for every form, over one of the bodies.
struct NavigationType {
  enum Member: CaseIterable {
    case chain, liveFields, initial, next, previous, isLive, returnAction, submitLabel
  }

  let form: Form
  let names: SwiftNames
  let access: String
  /// The type in which the walker, the actions and the labels are nested.
  let namespace: String

  func write(to writer: inout CodeWriter) {
    let body: any NavigationBody =
      if form.fields.isEmpty {
        EmptyNavigation(arguments: NavigationArguments(form: form, names: names), access: access)
      } else if WalkedNavigation.suits(form) {
        WalkedNavigation(form: form, names: names, access: access, namespace: namespace)
      } else {
        FixedNavigation(form: form, names: names, access: access)
      }

    writer.line()
    writer.line("/// Where focus goes in ", form.name, ", and what the Return key does and says.")
    writer.block("\(access)nonisolated struct \(names.navigationType): Hashable, Sendable") {
      writer in
      writeNestedTypes(to: &writer)
      body.writeInitializer(to: &writer)
      for member in Member.allCases {
        let (summary, declaration): (String, String) = heading(of: member)
        writer.line()
        writer.line("/// ", summary)
        writer.shortBlock(access + declaration) { body.write(member, to: &$0) }
      }
      body.writePrivateMembers(to: &writer)
    }
  }

  private func heading(of member: Member) -> (summary: String, declaration: String) {
    let field: String = names.fieldType
    return switch member {
    case .chain: ("The fields that Return visits, in order.", "var chain: [\(field)]")
    case .liveFields:
      ("The chain, then the live fields that it skips.", "var liveFields: [\(field)]")
    case .initial: ("The field to focus when the form appears.", "var initial: \(field)?")
    case .next: ("Where a bar's Next goes.", "func next(after field: \(field)) -> \(field)?")
    case .previous:
      ("Where a bar's Previous goes.", "func previous(before field: \(field)) -> \(field)?")
    case .isLive:
      (
        "Whether a field is shown, enabled and not read-only.",
        "func isLive(_ field: \(field)) -> Bool"
      )
    case .returnAction:
      ("What Return does.", "func returnAction(for field: \(field)) -> ReturnAction")
    case .submitLabel:
      ("The word on the Return key.", "func submitLabel(for field: \(field)) -> SubmitLabel")
    }
  }

  private func writeNestedTypes(to writer: inout CodeWriter) {
    writer.line(access, "typealias ReturnAction = \(namespace).ReturnAction<\(names.fieldType)>")
    writer.line(access, "typealias SubmitLabel = \(namespace).SubmitLabel")
    writer.line()
    for options in OptionEnum.all(of: form, names: names, access: access) {
      options.write(to: &writer)
      writer.line()
    }
    NavigationArguments(form: form, names: names).writeRowTypes(access: access, to: &writer)
  }
}
