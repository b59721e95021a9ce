import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  mutating func resolveOrder() {
    let form: Form = resolved.form
    var natural: [Item] = form.items
    natural.removeAll { form.exclusion(of: $0) != nil }
    resolved.form.order = natural
    let areSkipsCertain: Bool =
      resolved.fields.allSatisfy { $0.attributes.isCertain(.skip) }
      && resolved.repeats.allSatisfy { $0.attributes.isCertain(.skip) }
    resolved.isOrderCertain =
      resolved.isComplete && areSkipsCertain && resolved.origin.attributes.isCertain(.order)
    guard let names = resolved.origin.attributes.names(.order) else { return }

    var listed: [Item: Span] = [:]
    var order: [Item] = []
    for name in names {
      guard let symbol = lookUp(name, suggesting: [.field, .repeat]) else {
        resolved.isOrderCertain = false
        continue
      }
      if let reason = form.exclusion(of: symbol.item) {
        log.report(BadOrder.finding(listing: name, which: reason))
      } else if let earlier = listed[symbol.item] {
        log.report(BadOrder.finding(listingTwice: name, earlier: earlier))
      } else {
        listed[symbol.item] = name.span
        order.append(symbol.item)
      }
    }
    let missing: [Item] = natural.filter { listed[$0] == nil }
    if resolved.isOrderCertain {
      for item in missing where resolved.origin(of: item).isUnique {
        log.report(BadOrder.finding(leavingOut: item, of: resolved))
      }
    }
    resolved.isOrderCertain =
      resolved.isOrderCertain && order.count == names.count && missing.isEmpty
    resolved.form.order = order + missing
  }

  /// Resolves the attributes that name other declarations.
  mutating func resolveLinks() {
    var positions: [Item: Int] = [:]
    for index in resolved.fields.indices
    where resolved.fields[index].attributes.hasAny(of: [.next, .matches, .focus]) {
      let attributes: Attributes = resolved.fields[index].attributes
      if let word = attributes.name(.next) {
        if positions.isEmpty {
          for (position, item) in resolved.form.order.enumerated() { positions[item] = position }
        }
        resolveNext(word, of: index, positions: positions)
      }
      if let word = attributes.name(.matches) { resolveMatch(word, of: index) }
      if let word = attributes.name(.focus) { resolveFocus(word, of: index) }
    }
  }

  private mutating func resolveNext(_ word: Word, of index: Int, positions: [Item: Int]) {
    var link: Field.Link?
    if isBuiltIn("none", word) {
      link = .end
    } else if let symbol = lookUp(word, suggesting: [.field, .repeat], or: ["none"]) {
      link = positions[symbol.item].map(Field.Link.position)
      if let reason = resolved.form.exclusion(of: symbol.item) {
        log.report(BadTarget.finding(next: word, symbol: symbol, which: reason))
      }
    }
    // In a row or on a skipped field `next` is a conflict, and has no effect.
    let field: Field = resolved.form.fields[index]
    guard !field.isSkipped, field.repeatIndex == nil else { return }
    resolved.form.fields[index].next = link ?? .end
    if link == nil { resolved.fields[index].attributes.doubtful.append(.next) }
  }

  private mutating func resolveMatch(_ word: Word, of index: Int) {
    guard let symbol = lookUp(word, suggesting: [.field]) else { return }
    guard case .field(let target) = symbol.item, target != index,
      resolved.form.fields[target].repeatIndex == nil
    else {
      return log.report(
        BadTarget.finding(matches: word, symbol: symbol, isItself: symbol.item == .field(index)))
    }
    resolved.form.fields[index].matches = target
  }

  private mutating func resolveFocus(_ word: Word, of index: Int) {
    guard resolved.form.fields[index].repeatIndex == nil else { return }
    if let symbol = symbols[word.text], case .field(let owner) = symbol.item {
      if resolved.form.fields[owner].repeatIndex != nil {
        return log.report(Conflict.finding(focusOfRow: word, declaredAt: symbol.name.span))
      }
      // The case is the other field's, so renaming that field must rename this use too.
      if resolved.fields[owner].attributes.name(.focus) == nil {
        annotations?.record(word.span, as: .declared(.field, at: symbol.name.span))
      }
    } else {
      ReservedName.check(word, of: .field, log: log)
    }
    resolved.form.fields[index].focus = word.text
  }
}
