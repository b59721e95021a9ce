import FormDiagnostics
import FormModel
import FormStates
import FormSyntax

/// Checks the forms of one file, in source order.
package struct FileChecker {
  private let source: SourceText
  private let log: FindingLog
  private let annotations: Annotations?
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
    budget = StepBudget(reserve: reserveSteps, orders: orders)
    optionalBudget = budget
  }

  /// The model is whole only if the log has no error.
  package mutating func check(_ tree: FormTree) -> Form {
    if let name = tree.declaration.name {
      let key: String = name.text.formKey
      if let earlier = formNames[key] {
        log.report(DuplicateName.finding(form: name, earlier: earlier))
      } else {
        formNames[key] = name
      }
    }
    let errorCount: Int = log.errorCount
    let resolved: ResolvedForm = Resolver.resolve(
      tree, source: source, log: log, annotations: annotations)
    let context: RuleContext = RuleContext(
      resolved, source: source, log: log,
      isResolved: log.errorCount == errorCount && !tree.hasErrors)
    let isDecided: Bool =
      context.run(RuleCatalogue.checks, within: &budget)
      && context.run(RuleCatalogue.optionalChecks, within: &optionalBudget)
    if isDecided { UnusedAllow.check(context) } else { hasDecidedAll = false }
    return Form(resolved.form)
  }
}
