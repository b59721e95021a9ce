import FormDiagnostics
import FormModel
import FormSyntax

/// What a rule reads, and where it reports.
final class RuleContext {
  let resolved: ResolvedForm
  let fields: [Field]
  let origins: [Origin]
  let source: SourceText
  /// False if something in the form failed to parse or resolve.
  let isResolved: Bool
  var hasCycle: Bool = false
  private(set) var usedAllows: Set<Span> = []
  private let log: FindingLog
  private var attempt: (order: VariableOrder, limit: Int) = (.byUse, 0)
  private var builtStates: FormStates?
  /// For judging fixes, whose steps must not take a form past the limit.
  private var statesForFixes: FormStates?

  init(_ resolved: ResolvedForm, source: SourceText, log: FindingLog, isResolved: Bool) {
    self.resolved = resolved
    self.fields = resolved.form.fields
    self.origins = resolved.fields
    self.source = source
    self.log = log
    self.isResolved = isResolved
  }

  /// Runs checks, and again from the start for as long as they run out of steps and the budget has
  /// another attempt. False if the last attempt ran out too.
  func run(_ checks: [RuleCatalogue.Check], within budget: inout StepBudget) -> Bool {
    let mark: FindingLog.Mark = log.mark
    let before: (hasCycle: Bool, usedAllows: Set<Span>) = (hasCycle, usedAllows)
    return budget.decide { order, limit in
      log.rollBack(to: mark)
      (hasCycle, usedAllows) = before
      (attempt, builtStates, statesForFixes) = ((order, limit), nil, nil)
      for check in checks { check(self) }
      return builtStates?.diagram.stepCount ?? 0
    }
  }

  var states: FormStates {
    let states: FormStates =
      builtStates ?? FormStates(resolved, order: attempt.order, budget: attempt.limit)
    builtStates = states
    return states
  }

  /// The fields that are not simply always there.
  var conditionalFields: [Int] {
    fields.indices.filter {
      !resolved.form.isAlwaysLive($0)
    }
  }

  /// Without a `next`, the chain is simply the live fields of the order.
  var hasLinks: Bool {
    fields.contains { $0.next != .following }
  }

  var isOverBudget: Bool { builtStates?.diagram.isExhausted ?? false }

  private lazy var isChainCertain: Bool =
    resolved.isOrderCertain && origins.allSatisfy(\.isLiveCertain)

  /// Whether it is known what Return does on a field, in every state.
  func canJudgeReturn(of field: Int) -> Bool {
    !hasCycle && isChainCertain
      && origins[field].attributes.isCertain(.next, .return, .submit, .multiline)
      && fields[field].repeatIndex.map { resolved.repeats[$0].attributes.isCertain(.grow) } ?? true
  }

  var canJudgeChain: Bool {
    !hasCycle && isChainCertain && origins.allSatisfy { $0.attributes.isCertain(.next) }
  }

  /// Reports a finding, unless it is a warning that the field or the form allows.
  func report(_ rule: RuleName, on field: Int?, _ build: () -> Finding) {
    if rule.isWarning {
      let owners: [Attributes] =
        [resolved.origin.attributes] + (field.map { [origins[$0].attributes] } ?? [])
      let allows: [Span] = owners.compactMap { owner in
        owner.names(.allow)?.first { $0.text.lowercased() == rule.rawValue.lowercased() }?.span
      }
      usedAllows.formUnion(allows)
      guard allows.isEmpty else { return }
    }
    log.report(rule, build)
  }

  /// Reports a finding with one of the states that break the rule, if there are any.
  func report(_ rule: RuleName, on field: Int?, in failing: Formula, _ build: (Witness) -> Finding)
  {
    guard failing.isPossible, !isOverBudget else { return }
    report(rule, on: field) {
      let witness: Witness = Witness(of: failing, in: states.space)
      var finding: Finding = build(witness)
      finding.state = witness.settings.map { ($0.name, $0.value.description) }
      return finding
    }
  }

  /// Removes a field's `submit`, unless that would also change what Return does.
  func fixDerivingLabel(of field: Int) -> Fix? {
    let attributes: Attributes = origins[field].attributes
    guard !fields[field].isMultiline || attributes.has(.return) else { return nil }
    return attributes.span(of: .submit).flatMap {
      Fix(removing: $0, from: source, isCertain: isLabelNeedless(on: field))
    }
  }

  /// Whether the derived label is the written one in every state in which that is right.
  private func isLabelNeedless(on field: Int) -> Bool {
    // Against a written `return` or `skip`, the label may be the half that was meant.
    guard isResolved, fields[field].returnKey == .next else { return false }
    let atChainEnd: SubmitLabel = resolved.form.end == .submit ? resolved.form.submit : .done
    if fields[field].submit == .next || fields[field].submit == atChainEnd { return true }
    let states: FormStates =
      statesForFixes ?? FormStates(resolved, order: attempt.order, budget: Limits.stepsForFixes)
    statesForFixes = states
    return !states.endingChain(field).isPossible && !states.diagram.isExhausted
  }
}
