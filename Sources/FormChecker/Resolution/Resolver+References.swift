import FormDiagnostics
import FormModel
import FormSyntax

/// An attribute that names other declarations.
struct Reference {
  let kind: ValueShape.Reference
  /// Nil on the form itself.
  let owner: Model.Item?
  let names: [Word]
}

extension Resolver {
  mutating func resolveReferences() {
    resolveOrder(references.first { $0.kind == .order }?.names)
    for reference in references {
      guard let name = reference.names.first else { continue }
      switch (reference.kind, reference.owner) {
      case (.next, .field(let id)): resolveNext(name, of: id)
      case (.matches, .field(let id)): resolveMatch(name, of: id)
      case (.focus, .field(let id)): resolveFocus(name, of: id)
      case (.option, .control(let id)): resolveDefault(name, of: id)
      case (.order, _), (.next, _), (.matches, _), (.focus, _), (.option, _): continue
      }
    }
  }

  /// What a written order leaves out is put at its end, so that rules can still run.
  private mutating func resolveOrder(_ names: [Word]?) {
    let natural: [Model.Item] = form.body.items.filter { form.isOrdered($0) }
    let areSkipsValid: Bool =
      form.fields.indices.allSatisfy { form.fields[$0].$isSkipped.isValid }
      && form.repeats.allSatisfy(\.$isSkipped.isValid)
    if !resolved.isComplete || !areSkipsValid { form.$order.invalidate() }
    guard let names else {
      form.order = natural
      return
    }

    var listed: [Model.Item: Span] = [:]
    var order: [Model.Item] = []
    for name in names {
      guard let symbol = lookUp(name, suggesting: [.field, .repeat]) else {
        form.$order.invalidate()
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
    let missing: [Model.Item] = natural.filter { listed[$0] == nil }
    for item in missing where form.$order.isValid && !resolved.duplicates.contains(item) {
      log.report(BadOrder.finding(leavingOut: item, of: form))
    }
    if order.count < names.count || !missing.isEmpty { form.$order.invalidate() }
    form.order = order + missing
  }

  private mutating func resolveNext(_ word: Word, of id: Model.Field.ID) {
    var next: Model.Field.Next?
    if isBuiltIn("none", word) {
      next = .end
    } else if let symbol = lookUp(word, suggesting: [.field, .repeat], or: ["none"]) {
      if let reason = form.exclusion(of: symbol.item) {
        log.report(BadTarget.finding(next: word, symbol: symbol, which: reason))
      } else {
        next = .item(symbol.item)
      }
    }
    // In a row or on a skipped field `next` is a conflict, and has no effect.
    guard form.isOrdered(.field(id)) else { return }
    form.fields[id].next = next ?? .end
    if next == nil { form.fields[id].$next.invalidate() }
  }

  private mutating func resolveMatch(_ word: Word, of id: Model.Field.ID) {
    guard let symbol = lookUp(word, suggesting: [.field]) else { return }
    guard case .field(let target) = symbol.item, target != id, form.fields[target].scope == .form
    else {
      return log.report(
        BadTarget.finding(matches: word, symbol: symbol, isItself: symbol.item == .field(id)))
    }
    form.fields[id].matches = target
  }

  private mutating func resolveFocus(_ word: Word, of id: Model.Field.ID) {
    guard form.fields[id].scope == .form else { return }
    if let symbol = symbols[word.text], case .field(let owner) = symbol.item {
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

  private mutating func resolveDefault(_ word: Word, of id: Model.Control.ID) {
    guard let symbol = symbols[form.controls[id].name], symbol.item == .control(id) else { return }
    if let option = resolveOption(word, of: symbol) {
      form.controls[id].picker.selected = option
    } else {
      form.controls[id].picker.$selected.invalidate()
    }
  }
}
