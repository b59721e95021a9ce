import FormDiagnostics
import FormModel
import FormSyntax

/// An attribute that names other declarations.
struct Reference {
  let kind: ValueShape.Reference
  /// Nil on the form itself.
  let owner: Item?
  /// The names that it can see.
  let namespace: Namespace
  let words: [Word]
}

extension Resolver {
  mutating func resolveReferences() {
    resolveOrder(references.first { $0.kind == .order }?.words)
    guard !references.isEmpty else { return }
    let positions: [Item: Int] = Dictionary(zip(form.order, 0...)) { first, _ in first }
    for reference in references {
      guard let word = reference.words.first else { continue }
      inside(reference.namespace, scope: .form) { resolver in
        switch (reference.kind, reference.owner) {
        case (.next, .field(let id)): resolver.resolveNext(word, of: id, positions: positions)
        case (.matches, .field(let id)): resolver.resolveMatch(word, of: id)
        case (.focus, .field(let id)): resolver.resolveFocus(word, of: id)
        case (.option, .control(let id)): resolver.resolveDefault(word, of: id)
        case (.order, _), (.next, _), (.matches, _), (.focus, _), (.option, _): break
        }
      }
    }
  }

  private var linkTargets: [Keyword] {
    names.tree.uses.isEmpty ? [.field, .repeat] : [.field, .repeat, .use]
  }

  /// What a name stands for in the order: all the fields of a `use`, and all declarations of a field.
  private func orderedItems(of symbol: Symbol) -> Result<[Item], Exclusion> {
    let items: [Item] =
      switch symbol.meaning {
      case .item(.field(let id)): form.declarations(of: id).map(Item.field)
      case .item(let item): [item]
      case .use(let namespace): namespace.fields.map(Item.field)
      case .groupInput: []
      }
    let ordered: [Item] = items.filter { form.isOrdered($0) }
    return ordered.isEmpty ? .failure(form.exclusion(of: symbol)) : .success(ordered)
  }

  /// What a written order leaves out is put at its end, so that rules can still run.
  private mutating func resolveOrder(_ words: [Word]?) {
    let natural: [Item] = form.body.items.filter { form.isOrdered($0) }
    let areSkipsValid: Bool =
      form.fields.indices.allSatisfy { form.fields[$0].$isSkipped.isValid }
      && form.repeats.allSatisfy(\.$isSkipped.isValid)
    if !facts.isComplete || !areSkipsValid { form.$order.invalidate() }
    guard let words else {
      form.order = natural
      return
    }

    var listed: [Item: Span] = [:]
    var order: [Item] = []
    var hasWrongEntry: Bool = false
    for name in words {
      guard let symbol = lookUp(name, suggesting: linkTargets) else {
        form.$order.invalidate()
        continue
      }
      switch orderedItems(of: symbol) {
      case .failure(let reason):
        log.report(BadOrder.finding(listing: name, which: reason))
        hasWrongEntry = true
      case .success(let items):
        if let earlier = items.lazy.compactMap({ listed[$0] }).first {
          log.report(BadOrder.finding(listingTwice: name, earlier: earlier))
          hasWrongEntry = true
        }
        for item in items where listed[item] == nil {
          listed[item] = name.span
          order.append(item)
        }
      }
    }
    let missing: [Item] = natural.filter { listed[$0] == nil }
    var reported: Set<String> = []
    for item in missing where form.$order.isValid && !facts.duplicates.contains(item) {
      guard reported.insert(form.name(of: item)).inserted else { continue }
      log.report(BadOrder.finding(leavingOut: item, of: form))
    }
    if hasWrongEntry || !missing.isEmpty { form.$order.invalidate() }
    form.order = order + missing
  }

  /// `positions` has each item's place in the order.
  private mutating func resolveNext(_ word: Word, of id: Field.ID, positions: [Item: Int]) {
    var targets: [Int]?
    if isBuiltIn("none", word) {
      targets = []
    } else if let symbol = lookUp(word, suggesting: linkTargets, or: ["none"]) {
      switch orderedItems(of: symbol) {
      case .failure(let reason):
        log.report(BadTarget.finding(next: word, symbol: symbol, which: reason))
      case .success(let items):
        let all: [Int] = items.compactMap { positions[$0] }
        // A `use` starts at whichever of its fields comes first in the order.
        targets = symbol.keyword == .use ? all.min().map { [$0] } : all
      }
    }
    // In a row or on a skipped field `next` is a conflict, and has no effect.
    guard form.isOrdered(.field(id)) else { return }
    form.fields[id].next = targets?.first.map(Field.Link.position) ?? .end
    guard let targets else { return form.fields[id].$next.invalidate() }
    if targets.count > 1 { form.fields[id].nextAlternatives = targets }
  }

  private mutating func resolveMatch(_ word: Word, of id: Field.ID) {
    guard let symbol = lookUp(word, suggesting: [.field]) else { return }
    // Read once: Swift 6.3's optimizer crashes on a second `symbol.item` here.
    let item: Item? = symbol.item
    let isItself: Bool = item == .field(form.declarations(of: id)[0])
    guard case .field(let target) = item, !isItself,
      symbol.scope == .form || symbol.scope == form.fields[id].scope
    else { return log.report(BadTarget.finding(matches: word, symbol: symbol, isItself: isItself)) }
    form.fields[id].matches = target
    form.constraints.append(
      Constraint(.matches(form.fields[target].name), of: .field(id), scope: form.fields[id].scope))
  }

  private mutating func resolveFocus(_ word: Word, of id: Field.ID) {
    if names.isGroup, let span = form.fields[id].$focus.span {
      form.fields[id].$focus.invalidate()
      if form.fields[id].scope == .form { log.report(Conflict.finding(focusInGroupAt: span)) }
      return
    }
    guard form.fields[id].scope == .form else { return }
    if let symbol = names.symbols[word.text], symbol.keyword == .use {
      return log.report(Conflict.finding(focusOfUse: word, declaredAt: symbol.name.span))
    }
    if let symbol = names.symbols[word.text], case .field(let owner) = symbol.item {
      guard form.fields[owner].scope == .form else {
        return log.report(Conflict.finding(focusOfRow: word, declaredAt: symbol.name.span))
      }
      // The case is the other field's, so renaming that field must rename this use too.
      if !form.fields[owner].$focus.isWritten {
        annotations?.record(word.span, as: .declared(.field, at: symbol.name.span))
      }
    } else {
      ReservedName.check(word, of: .field, log: log)
    }
    form.fields[id].focus = word.text
  }

  private mutating func resolveDefault(_ word: Word, of id: Control.ID) {
    let name = String(form.controls[id].name.utf8.dropFirst(names.prefix.utf8.count)) ?? ""
    guard let symbol = names.symbols[name], symbol.item == .control(id) else { return }
    // An option named `none` keeps its meaning.
    if symbol.options["none"] == nil, symbol.options[word.text] == nil, isBuiltIn("none", word) {
      form.controls[id].initialOption = nil
    } else if symbol.hasAppOptions {
      log.report(Conflict.finding(defaultOfAppOptions: word))
    } else if let option = resolveOption(word, of: symbol) {
      form.controls[id].initialOption = option
    } else {
      form.controls[id].$initialOption.invalidate()
    }
  }
}
