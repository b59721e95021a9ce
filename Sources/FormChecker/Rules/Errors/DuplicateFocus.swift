import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

enum DuplicateFocus: Rule {
  static let name: RuleName = .duplicateFocus
  static let explanation: Explanation = Explanation(
    summary: "Two fields with one focus case are shown together in some state.",
    details: """
      SwiftUI gives focus to the first view that has the value, so Return never reaches the \
      second. Fields that are never on screen together may share a case.
      """,
    broken: """
      form Contact {
        toggle byMail
        toggle byPhone
        if byMail {
          field email { focus: contact }
        }
        if byPhone {
          field phone { focus: contact }
        }
      }
      """,
    mended: """
      form Contact {
        toggle byMail
        toggle byPhone
        if byMail {
          field email { focus: contact }
        } else if byPhone {
          field phone { focus: contact }
        }
      }
      """)

  static func check(_ context: RuleContext) {
    guard context.fields.contains(where: { $0.focus != $0.name }) else { return }
    let states: FormStates = context.states
    var earlierFields: [String: [Int]] = [:]
    var earlierShown: [String: Formula] = [:]
    for (index, field) in context.fields.enumerated() {
      let origin: Origin = context.origins[index]
      guard origin.isUnique, origin.isShownCertain, origin.attributes.isCertain(.focus) else {
        continue
      }
      let shown: Formula = states.space.formula(for: field.shown)
      let taken: Formula = earlierShown[field.focus] ?? .never
      context.report(name, on: index, in: states.diagram.and(shown, taken)) { state in
        let other: Int =
          earlierFields[field.focus]?.first {
            state.satisfies(states.space.formula(for: context.fields[$0].shown))
          } ?? index
        let otherName: String = context.fields[other].name.quoted
        return Finding(
          name,
          "\(field.name.quoted) and \(otherName) are both shown with the focus case \(field.focus.quoted)\(state.clause)",
          at: origin.span(of: .focus),
          notes: [
            Finding.Note(
              "\(otherName) takes that case here", at: context.origins[other].span(of: .focus))
          ],
          help: "give one of them a case of its own, or make them alternatives with 'if' and 'else'"
        )
      }
      earlierFields[field.focus, default: []].append(index)
      earlierShown[field.focus] = states.diagram.or(taken, shown)
    }
  }
}
