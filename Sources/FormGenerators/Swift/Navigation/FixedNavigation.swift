import FormModel

/// A form without conditions or rows has one state, so each answer is a plain switch.
struct FixedNavigation: NavigationBody {
  /// Past this many fields, swiftc is several times quicker with a walker than with switches.
  private static let maximumFields: Int = 100

  private let access: String
  private let steps: [Navigation.Step]
  private let initial: Navigation.Stop?
  private let chainCount: Int
  /// Each field's case, with its dot.
  private let cases: [String]
  /// Each step's case.
  private let patterns: [String]

  static func suits(_ form: Form) -> Bool {
    form.arguments.isEmpty && form.navigationTests.isEmpty
      && (1...maximumFields).contains(form.fields.count)
      && form.fields.indices.allSatisfy { form.fields[$0].isAlwaysLive }
  }

  init(form: Form, names: SwiftNames, access: String) {
    let navigation = Navigation(of: form, in: State(of: form))
    let cases: [String] = form.fields.map { names.optionalPrefix(of: $0) + names.focusCase(of: $0) }
    self.access = access
    self.cases = cases
    steps = navigation.steps
    initial = navigation.initial
    chainCount = form.order.count
    patterns = navigation.steps.map { cases[$0.stop.field] }
  }

  func writeInitializer(to writer: inout CodeWriter) {
    writer.line("/// The form has only one state, so there is nothing to pass.")
    writer.line(access, "init() {}")
  }

  func write(_ member: NavigationType.Member, to writer: inout CodeWriter) {
    switch member {
    case .chain: writer.list("[", Array(patterns.prefix(chainCount)), "]")
    case .liveFields where patterns.count == chainCount: writer.line("chain")
    case .liveFields: writer.list("chain + [", Array(patterns.dropFirst(chainCount)), "]")
    case .initial: writer.line(spelling(of: initial))
    case .next: writeSwitch(steps.map(\.next), to: &writer, spelling: spelling)
    case .previous: writeSwitch(steps.map(\.previous), to: &writer, spelling: spelling)
    case .isLive: writer.line("true")
    case .returnAction: writeSwitch(steps.map(action), to: &writer) { $0 }
    case .submitLabel: writeSwitch(steps.map(\.label), to: &writer) { "." + $0.rawValue }
    }
  }

  func writePrivateMembers(to writer: inout CodeWriter) {}

  private func writeSwitch<Answer: Equatable>(
    _ answers: [Answer], to writer: inout CodeWriter, spelling: (Answer) -> String
  ) {
    writer.switchOver("field", patterns: patterns, answers: answers, spelling: spelling)
  }

  private func action(of step: Navigation.Step) -> String {
    step.action == .focus ? ".focus(\(spelling(of: step.next)))" : "." + step.action.rawValue
  }

  private func spelling(of stop: Navigation.Stop?) -> String {
    stop.map { cases[$0.field] } ?? "nil"
  }
}
