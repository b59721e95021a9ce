import FormConcurrency
import FormDiagnostics
import FormModel
import FormStates
import FormSyntax
import FormUtilities

/// Checks the forms of one file, with the outcome of checking them one by one in source order.
///
/// Forms share their groups, their names, the room in the log, and the file's reserve of steps. Most
/// need none of the reserve, so ``drafts(of:keepsForms:meanwhile:)`` checks each without it, on all cores. Then
/// ``check(_:draft:)`` takes them in order. If the second of three forms needs the reserve, it has no
/// draft and is checked again there; the other two only have their findings appended.
package struct FileChecker {
  /// The outcome of checking a form ahead of its turn.
  package struct Draft: Sendable {
    fileprivate let form: Model.Form?
    fileprivate let findings: FindingLog.Additions
    fileprivate let inGroups: GroupFindings
  }

  private let source: SourceText
  private let log: FindingLog
  private let annotations: Annotations?
  private let orders: [VariableOrder]
  private var names: [String: (word: Word, keyword: Keyword)] = [:]
  private var groups = Groups()
  private var fieldAttributes: FieldAttributes = .shared
  private var inGroups = GroupFindings()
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

  /// Takes a batch before any of its forms is checked. All of a file's groups and uses are in one.
  package mutating func readGroups(in trees: [FormTree]) {
    guard trees.contains(where: \.involvesGroups) else { return }
    groups = Groups(in: trees, log: log)
    for tree in trees where tree.declaration.keyword == .group {
      let model: Model.Form = checkAlone(group: tree)
      groups.models[tree.declaration.span] = model
    }
  }

  /// Reports what was found in groups, which is known only once all of their uses are checked.
  package func finish() {
    inGroups.report(to: log)
  }

  /// A draft for each tree, or nil where the form must wait for its turn. All must if there are
  /// annotations, which one thread records in order, and a single form has nothing to gain.
  package func drafts(of trees: [FormTree], keepsForms: Bool, meanwhile: () -> Void) -> [Draft?] {
    guard annotations == nil, trees.count > 1 else {
      meanwhile()
      return trees.map { _ in nil }
    }
    return Array(trees.indices).concurrentMap { [source, orders, groups, mark = log.mark] index in
      let tree: FormTree = trees[index]
      guard tree.declaration.keyword == .form else { return nil }
      var form: Model.Form?
      var inGroups = GroupFindings()
      let findings: FindingLog.Additions = FindingLog.additions(after: mark) { log in
        var checker = FileChecker(
          source, log: log, reserveSteps: 0, annotations: nil, orders: orders)
        checker.groups = groups
        checker.fieldAttributes = .copies[index % FieldAttributes.copies.count]
        let checked: Model.Form = checker.check(form: tree)
        if checker.hasDecidedAll { (form, inGroups) = (checked, checker.inGroups) }
      }
      return form.map { Draft(form: keepsForms ? $0 : nil, findings: findings, inGroups: inGroups) }
    } meanwhile: {
      meanwhile()
    }
  }

  /// Checks the next form or group. Its model is whole only if the log has no error, and nil only if the
  /// draft did not keep it.
  package mutating func check(_ tree: FormTree, draft: Draft? = nil) -> Model.Form? {
    claimName(of: tree.declaration)
    guard tree.declaration.keyword == .form else { return groups.models[tree.declaration.span] }
    guard let draft, log.append(draft.findings) else { return check(form: tree) }
    inGroups.merge(draft.inGroups)
    return draft.form
  }

  private mutating func claimName(of declaration: Declaration) {
    guard let name = declaration.name else { return }
    if let earlier = names[name.text.formKey] {
      log.report(DuplicateName.finding(form: name, earlier: earlier.word, keyword: earlier.keyword))
    } else {
      names[name.text.formKey] = (name, declaration.keyword)
    }
  }

  private mutating func check(form tree: FormTree) -> Model.Form {
    let found: FindingLog = tree.uses.isEmpty ? log : GroupFindings.scratchLog()
    let context: RuleContext = resolve(tree, log: found, rulesReportTo: found)
    let isDecided: Bool =
      context.run(RuleCatalogue.checks, within: &budget)
      && context.run(RuleCatalogue.optionalChecks, within: &optionalBudget)
    if isDecided { UnusedAllow.check(context) } else { hasDecidedAll = false }
    guard !tree.uses.isEmpty else { return context.form }

    inGroups.merge(GroupFindings(found.findings, of: context.resolved, passingOwnTo: log))
    context.form.groups = groups.models(usedIn: context.resolved)
    return context.form
  }

  /// Drops what resolving a used group finds, since each use finds it again and adds a note on itself.
  private mutating func checkAlone(group tree: FormTree) -> Model.Form {
    let isUsed: Bool = groups.isUsed(tree)
    let found: FindingLog =
      isUsed ? FindingLog(errors: 0, warnings: 0) : GroupFindings.scratchLog()
    let context: RuleContext = resolve(tree, log: found, rulesReportTo: isUsed ? log : found)
    _ = context.run(
      isUsed ? RuleCatalogue.checksOfGroups : RuleCatalogue.checksOfUnusedGroups, within: &budget)
    inGroups.merge(GroupFindings(found.findings, of: context.resolved, passingOwnTo: log))
    return context.form
  }

  private func resolve(_ tree: FormTree, log: FindingLog, rulesReportTo rules: FindingLog)
    -> RuleContext
  {
    let errorCount: Int = log.errorCount
    let resolved: ResolvedForm = Resolver.resolve(
      tree, source: source, groups: groups, log: log, annotations: annotations,
      fieldAttributes: fieldAttributes)
    return RuleContext(
      resolved, source: source, log: rules,
      isResolved: log.errorCount == errorCount && !tree.hasErrors)
  }
}
