import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  mutating func declareForm(_ root: Declaration) -> [Declared] {
    if let name = root.name {
      annotations?.record(name.span, as: .declared(root.keyword, at: name.span))
      ReservedName.check(name, of: root.keyword, log: log)
    }
    if let model = root.model {
      annotations?.record(model.span, as: .typeName)
      ReservedName.check(typeName: model, of: "a model", log: log)
    }
    form.fields.reserveCapacity(names.tree.size.fields)
    let members: [Declared] = declareNamespace()
    // Only a field's first declaration lists all its alternatives so far, so the others copy that.
    for id in form.fields.indices where form.fields[id].ordinal > 0 {
      let first: Field.ID = form.fields[id].alternatives[0]
      form.fields[id].alternatives = form.fields[first].alternatives
    }
    return members
  }

  /// Declares all that the current form or group holds.
  mutating func declareNamespace() -> [Declared] {
    let start: Field.ID = form.fields.endIndex
    let members: [Declared] = declareMembers(of: names.tree.declaration, isConditional: false)
    names.fields = start..<form.fields.endIndex
    for (type, owner) in names.typeNames.sorted(by: { $0.value.span.start < $1.value.span.start }) {
      // `repeat guests` gives the type `GuestsRow`, which a field of that name would clash with. In a
      // group, the same goes for the `KindOption` of `picker kind`.
      guard let other = names.symbols[type],
        names.isGroup || names.symbols[owner.text]?.keyword == .repeat
      else { continue }
      log.report(DuplicateName.finding(type: type, from: other.name, and: owner))
    }
    return members
  }

  private mutating func declareMembers(of owner: Declaration, isConditional: Bool) -> [Declared] {
    // A broken condition, as in `if a && {`, has lost no declaration unless names were skipped.
    if owner.isDamaged, owner.value == nil || !names.skippedNames.isEmpty {
      facts.isComplete = false
    }
    var members: [Declared] = []
    for member in owner.members {
      if [.if, .else, .section].contains(member.keyword) {
        if let name = member.name { declareSection(named: name) }
        let inner: [Declared] = declareMembers(
          of: member, isConditional: isConditional || member.keyword != .section)
        members.append(Declared(declaration: member, item: nil, members: inner))
      } else if let declared = declare(member, isConditional: isConditional) {
        members.append(declared)
      }
    }
    return members
  }

  /// Apart from the recursion over blocks, whose frames must stay small.
  private mutating func declare(_ member: Declaration, isConditional: Bool) -> Declared? {
    switch (member.keyword, member.name) {
    case (.defaults, _): return nil
    case (.rule, _): return Declared(declaration: member, item: nil)
    case (_, nil):
      facts.isComplete = false
      return nil
    case (.field, let name?): return declareField(member, named: name, isConditional: isConditional)
    case (.repeat, let name?): return declareRepeat(member, named: name)
    case (.slot, let name?): return declareSlot(member, named: name)
    case (.use, let name?): return declareUse(member, named: name)
    case (.input, let name?) where names.use != nil: return declareGroupInput(member, named: name)
    case (_, let name?): return declareControl(member, named: name)
    }
  }

  private mutating func declareGroupInput(_ declaration: Declaration, named name: Word) -> Declared
  {
    names.inputs[name.text] = Namespace.Input()
    define(Symbol(name: name, keyword: .input, meaning: .groupInput, scope: scope), as: declaration)
    return Declared(declaration: declaration, item: nil)
  }

  /// A section's name makes only the ids of its phrases, so an item may have the same.
  private mutating func declareSection(named name: Word) {
    annotations?.record(name.span, as: .declared(.section, at: name.span))
    guard let earlier = sectionNames[name.text] else {
      sectionNames[name.text] = name.span
      return
    }
    log.report(DuplicateName.finding(name, keyword: .section, earlier: earlier))
  }

  private mutating func declareField(
    _ declaration: Declaration, named name: Word, isConditional: Bool
  )
    -> Declared
  {
    let id: Field.ID = form.fields.endIndex
    form.fields.append(
      Field(
        name: names.prefix + name.text, at: name.span, label: declaration.shownLabel, scope: scope))
    form.fields[id].documentation = declaration.documentation
    // Whether two declarations can be shown together is for `DuplicateName` to decide.
    if let earlier = names.symbols[name.text], case .field(let first) = earlier.item,
      earlier.scope == scope, earlier.isConditional || isConditional
    {
      annotations?.record(name.span, as: .declared(.field, at: earlier.name.span))
      if form.fields[first].alternatives.isEmpty { form.fields[first].alternatives = [first] }
      form.fields[id].alternatives = [first]
      form.fields[id].ordinal = form.fields[first].alternatives.count
      form.fields[first].alternatives.append(id)
    } else {
      define(
        Symbol(
          name: name, keyword: .field, meaning: .item(.field(id)), scope: scope,
          isConditional: isConditional), as: declaration)
    }
    return Declared(declaration: declaration, item: .field(id))
  }

  private mutating func declareSlot(_ declaration: Declaration, named name: Word) -> Declared {
    let item: Item = .slot(form.slots.endIndex)
    define(Symbol(name: name, keyword: .slot, meaning: .item(item), scope: scope))
    let slot = Slot(name: names.prefix + name.text, at: name.span, scope: scope)
    form.slots.append(slot)
    return Declared(declaration: declaration, item: item)
  }

  private mutating func declareRepeat(_ declaration: Declaration, named name: Word) -> Declared {
    let id: Repeat.ID = form.repeats.endIndex
    if names.symbols[name.text] == nil { claimType(name.text.uppercasingFirst + "Row", for: name) }
    define(
      Symbol(name: name, keyword: .repeat, meaning: .item(.repeat(id)), scope: scope, sort: .rows))
    var list = Repeat(name: name.text, at: name.span, label: declaration.shownLabel)
    let start: (Field.ID, Control.ID) = (form.fields.endIndex, form.controls.endIndex)
    let members: [Declared] = inside(names, scope: .row(id)) {
      $0.declareMembers(of: declaration, isConditional: false)
    }
    list.fields = start.0..<form.fields.endIndex
    list.controls = start.1..<form.controls.endIndex
    form.repeats.append(list)
    return Declared(declaration: declaration, item: .repeat(id), members: members)
  }

  private mutating func declareControl(_ declaration: Declaration, named name: Word) -> Declared {
    let item: Item = .control(form.controls.endIndex)
    var symbol = Symbol(
      name: name, keyword: declaration.keyword, meaning: .item(item), scope: scope)
    let kind = Control.Kind(rawValue: declaration.keyword.rawValue) ?? .input
    let hasOptions: Bool = kind == .picker || declaration.value != nil
    let options: [Control.Option] = hasOptions ? declareOptions(of: declaration, &symbol) : []
    if declaration.isDamaged, declaration.keyword == .input { symbol.isValid = false }
    define(symbol, as: declaration)
    let control = Control(
      kind, name: names.prefix + name.text, at: name.span, label: declaration.shownLabel,
      scope: scope,
      options: options)
    form.controls.append(control)
    return Declared(declaration: declaration, item: item)
  }

  private mutating func declareOptions(of declaration: Declaration, _ symbol: inout Symbol)
    -> [Control.Option]
  {
    let written: [(name: Word?, label: Word?)] =
      declaration.value?.names?.map { ($0, nil) }
      ?? declaration.members.map { ($0.name, $0.label) }
    var options: [Control.Option] = []
    for case (let name?, let label) in written {
      annotations?.record(name.span, as: .declared(.option, at: name.span))
      ReservedName.check(name, of: .option, log: log)
      if let earlier = symbol.options[name.text] {
        log.report(DuplicateName.finding(name, keyword: .option, earlier: earlier))
        continue
      }
      symbol.options[name.text] = name.span
      options.append(Control.Option(name: name.text, label: label?.text ?? name.text.asLabel))
    }
    if written.isEmpty {
      let (isWritten, isApp): (Bool, Bool) = optionsAttribute(of: declaration)
      if isApp {
        (symbol.sort, symbol.idType) = (.choice, idType(of: declaration))
        return []
      }
      // `options: [a, b]` has a message of its own.
      if !isWritten, !declaration.isDamaged {
        log.report(EmptyForm.finding(withoutOptions: symbol))
      }
    }
    symbol.isValid = !options.isEmpty
    if names.symbols[symbol.name.text] == nil {
      claimType(symbol.name.text.uppercasingFirst + "Option", for: symbol.name)
    }
    return options
  }

  /// Tests may stand above what they read, so the first pass must know what each item holds.
  private mutating func define(_ symbol: Symbol, as declaration: Declaration) {
    var symbol: Symbol = symbol
    switch declaration.keyword {
    case .field:
      symbol.sort = choice("value", of: declaration, default: ValueKind.text).map(ValueSort.init)
    case .date:
      symbol.sort = choice("parts", of: declaration, default: DateParts.date).map(ValueSort.init)
    case .input where declaration.value == nil && !declaration.attributes.isEmpty:
      let kind: ValueKind? = choice("value", of: declaration, default: .text)
      symbol.sort = kind == .text ? nil : kind.map(ValueSort.init)
      symbol.isValid = symbol.isValid && kind != nil
    default: break
    }
    define(symbol)
  }

  mutating func define(_ symbol: Symbol) {
    let name: Word = symbol.name
    annotations?.record(name.span, as: .declared(symbol.keyword, at: name.span))
    ReservedName.check(name, of: symbol.keyword, log: log)
    guard var earlier = names.symbols.updateValue(symbol, forKey: name.text) else { return }
    log.report(DuplicateName.finding(name, keyword: earlier.keyword, earlier: earlier.name.span))
    earlier.isValid = false
    names.symbols[name.text] = earlier
    if let item = symbol.item { facts.duplicates.insert(item) }
  }

  private mutating func claimType(_ type: String, for name: Word) {
    guard let earlier = names.typeNames[type] else {
      names.typeNames[type] = name
      return
    }
    log.report(DuplicateName.finding(type: type, from: name, and: earlier))
  }
}

extension Declaration {
  /// The label in quotes, or else one made from the name.
  fileprivate var shownLabel: String { label?.text ?? name?.text.asLabel ?? "" }
}
