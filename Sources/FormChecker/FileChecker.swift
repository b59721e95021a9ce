import FormDiagnostics
import FormModel
import FormStates
import FormSyntax
import FormUtilities

/// Checks the forms of one file, with the outcome of checking them one by one in source order.
///
/// Forms share three things: their names, the room in the log, and the file's reserve of steps. Most
/// need none of the reserve, so ``drafts(of:keepsForms:)`` checks each without it, on all cores. Then
/// ``check(_:draft:)`` takes them in order. If the second of three forms needs the reserve, it has no
/// draft and is checked again there; the other two only have their findings appended.
package struct FileChecker {
  /// The outcome of checking a form ahead of its turn.
  package struct Draft: Sendable {
    fileprivate let form: Model.Form?
    fileprivate let findings: FindingLog.Additions
  }

  private let source: SourceText
  private let log: FindingLog
  private let annotations: Annotations?
  private let orders: [VariableOrder]
  private var formNames: [String: Word] = [:]
  private var budget: StepBudget
  /// For the checks that may give up, so that their steps never take a form past the limit.
  private var optionalBudget: StepBudget
  /// False once some check has run out of steps.
  package private(set) var hasDecidedAll: Bool = true

  package init(
    _ source: SourceText, log: FindingLog, reserveSteps: Int, annotations: Annotations?,
    orders: [VariableOrder] = VariableOrder.allCases
  ) {
    self.source = source
    self.log = log
    self.annotations = annotations
    self.orders = orders
    budget = StepBudget(reserve: reserveSteps, orders: orders)
    optionalBudget = budget
  }

  /// A draft for each tree, or nil where the form must wait for its turn. All must if there are
  /// annotations, which one thread records in order, and a single form has nothing to gain.
  package func drafts(of trees: [FormTree], keepsForms: Bool) -> [Draft?] {
    guard annotations == nil, trees.count > 1 else { return trees.map { _ in nil } }
    return trees.concurrentMap { [source, orders, mark = log.mark] tree in
      var form: Model.Form?
      let findings: FindingLog.Additions = FindingLog.additions(after: mark) { log in
        var checker = FileChecker(
          source, log: log, reserveSteps: 0, annotations: nil, orders: orders)
        let checked: Model.Form = checker.resolveAndRunRules(tree)
        if checker.hasDecidedAll { form = checked }
      }
      return form.map { Draft(form: keepsForms ? $0 : nil, findings: findings) }
    }
  }

  /// Checks the next form. Its model is whole only if the log has no error, and nil only if the
  /// draft did not keep it.
  package mutating func check(_ tree: FormTree, draft: Draft? = nil) -> Model.Form? {
    if let name = tree.declaration.name { claim(name) }
    if let draft, log.append(draft.findings) { return draft.form }
    return resolveAndRunRules(tree)
  }

  private mutating func claim(_ name: Word) {
    let key: String = name.text.formKey
    if let earlier = formNames[key] {
      log.report(DuplicateName.finding(form: name, earlier: earlier))
    } else {
      formNames[key] = name
    }
  }

  private mutating func resolveAndRunRules(_ tree: FormTree) -> Model.Form {
    let errorCount: Int = log.errorCount
    let resolved: ResolvedForm = Resolver.resolve(
      tree, source: source, log: log, annotations: annotations)
    let context = RuleContext(
      resolved, source: source, log: log,
      isResolved: log.errorCount == errorCount && !tree.hasErrors)
    let isDecided: Bool =
      context.run(RuleCatalogue.checks, within: &budget)
      && context.run(RuleCatalogue.optionalChecks, within: &optionalBudget)
    if isDecided { UnusedAllow.check(context) } else { hasDecidedAll = false }
    return resolved.form
  }
}
