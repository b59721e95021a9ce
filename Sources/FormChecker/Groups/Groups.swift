import FormDiagnostics
import FormSyntax
import FormUtilities

/// A file's own and imported groups, and which of their uses can be written out.
///
/// Sixty groups that each use the one before twice would make 2⁶⁰ fields. So before anything is
/// written out, each group's size is added up from those of the groups that it uses, once.
struct Groups: Sendable {
  /// An index into ``trees``.
  typealias ID = Int

  /// The file's own in source order, then the imported ones.
  let trees: [FormTree]
  let own: Range<ID>
  /// Of two groups with one name, the first.
  private var ids: [String: ID] = [:]
  /// The groups that some form or group uses.
  private var used: Set<ID> = []
  /// The uses that close a circle, by the span of their keyword.
  private var circular: Set<Span> = []
  /// False if something is past a limit. Then no use is written out.
  private var fits: Bool = true

  /// Reports uses of groups that do not exist, circles, and what would be too large.
  init(in file: [FormTree], importing imports: ImportedGroups, log: FindingLog) {
    trees = file.filter(\.isGroup) + imports.trees
    own = 0..<trees.count - imports.trees.count
    for id in trees.indices.reversed() {
      if let name = trees[id].declaration.name { ids[name.text] = id }
    }
    let skippedNames = Set<String>(file.flatMap { $0.hasErrors ? $0.skippedNames : [] })
    for word in file.flatMap({ $0.uses.compactMap { $0.declaration.group } }) {
      if let id = ids[word.text] {
        used.insert(id)
        guard !own.contains(id), !imports.usable.contains(word.text), imports.isComplete else {
          continue
        }
        log.report(
          UnknownName.finding(group: word, notImportedFrom: trees[id].declaration.keywordSpan))
      } else if !skippedNames.contains(word.text), imports.isComplete {
        log.report(.unknownName) { UnknownName.finding(group: word, among: ids.keys.sorted()) }
      }
    }
    var sizes: [String: FormTree.Size] = [:]
    for tree in trees { measure(tree, into: &sizes, log: log) }
    checkLimits(of: file, sizes: sizes, log: log)
  }

  func tree(named name: String) -> FormTree? {
    ids[name].map { trees[$0] }
  }

  func isUsed(_ id: ID) -> Bool {
    used.contains(id)
  }

  /// The group to write out for a `use`. Nil if there is an error, which has been reported.
  func id(for use: Declaration) -> ID? {
    fits && !circular.contains(use.keywordSpan) ? use.group.flatMap { ids[$0.text] } : nil
  }

  /// The file's own group in whose text a finding lies.
  func id(around span: Span) -> ID? {
    let id: ID = trees[own].partitioningIndex { span.start < $0.declaration.span.end }
    return own.contains(id) && trees[id].declaration.span.start <= span.start ? id : nil
  }

  /// Adds up a group after those that it uses. It keeps its own stack, since each of ten thousand
  /// groups may use the next.
  private mutating func measure(
    _ root: FormTree, into sizes: inout [String: FormTree.Size], log: FindingLog
  ) {
    guard let name = root.declaration.name?.text, sizes[name] == nil else { return }
    var path: [(name: String, tree: FormTree, nextUse: Int)] = [(name, root, 0)]
    var places: [String: Int] = [name: 0]
    while let (name, tree, index) = path.last {
      guard index < tree.uses.count else {
        (sizes[name], places[name]) = (size(of: tree, given: sizes), nil)
        path.removeLast()
        continue
      }
      path[path.count - 1].nextUse += 1
      let use: Declaration = tree.uses[index].declaration
      guard let word = use.group, let group = self.tree(named: word.text), sizes[word.text] == nil
      else {
        continue
      }
      if let start = places[word.text] {
        circular.insert(use.keywordSpan)
        log.report(.groupCycle) { GroupCycle.finding(word, circle: path[start...].map(\.name)) }
      } else {
        places[word.text] = path.count
        path.append((word.text, group, 0))
      }
    }
  }

  /// Counts stop growing soon after their limits, so that they never overflow.
  private func size(of tree: FormTree, given sizes: [String: FormTree.Size]) -> FormTree.Size {
    var total: FormTree.Size = tree.size
    for (use, depth) in tree.uses where !circular.contains(use.keywordSpan) {
      guard let size = use.group.flatMap({ sizes[$0.text] }) else { continue }
      total.fields = min(total.fields + size.fields, Limits.fieldsPerForm + 1)
      total.tokens = min(total.tokens + size.tokens, Limits.tokensPerForm + 1)
      total.depth = max(total.depth, depth + size.depth)
    }
    return total
  }

  /// Whatever uses too large a group is too large as well, so only the outermost is reported.
  private mutating func checkLimits(
    of file: [FormTree], sizes: [String: FormTree.Size], log: FindingLog
  ) {
    var added: Int = 0
    for tree in file where !tree.uses.isEmpty {
      let size: FormTree.Size = size(of: tree, given: sizes)
      if let excess = Limit.excess(of: size) {
        fits = false
        // A missing name has been reported. So has a circle, which makes sizes meaningless.
        if let name = tree.declaration.name, circular.isEmpty,
          !tree.isGroup || ids[name.text].map(isUsed) != true
        {
          log.report(Limit.finding(name, writtenOutHas: excess))
        }
      }
      added += size.tokens - tree.size.tokens
    }
    if fits, added > Limits.tokensFromGroups, let use = file.lazy.flatMap(\.uses).first?.declaration
    {
      log.report(Limit.finding(usesFrom: use.span))
      fits = false
    }
  }
}
