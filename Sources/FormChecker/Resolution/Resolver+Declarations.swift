import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  mutating func declareForm(_ root: Declaration) -> [Declared] {
    if let name = root.name {
      annotations?.record(name.span, as: .declared(.form, at: name.span))
      ReservedName.check(name, of: .form, log: log)
    }
    symbols.reserveCapacity(root.members.count)
    form.fields.reserveCapacity(root.members.count)
    let members: [Declared] = declareMembers(of: root, in: .form)
    for (type, owner) in typeNames.sorted(by: { $0.value.span.start < $1.value.span.start }) {
      // A row's type stands beside the properties of the form's values.
      guard let other = symbols[type], symbols[owner.text]?.keyword == .repeat else { continue }
      log.report(DuplicateName.finding(type: type, from: other.name, and: owner))
    }
    return members
  }

  private mutating func declareMembers(of owner: Declaration, in scope: Model.Scope) -> [Declared] {
    if owner.isDamaged, owner.value == nil || !skippedNames.isEmpty { resolved.isComplete = false }
    var members: [Declared] = []
    members.reserveCapacity(owner.members.count)
    for member in owner.members {
      switch (member.keyword, member.name) {
      case (.if, _), (.else, _), (.section, _):
        let inner: [Declared] = declareMembers(of: member, in: scope)
        members.append(Declared(declaration: member, item: nil, members: inner))
      case (.defaults, _): continue
      case (_, nil): resolved.isComplete = false
      case (.field, let name?): members.append(declareField(member, named: name, in: scope))
      case (.repeat, let name?): members.append(declareRepeat(member, named: name))
      case (_, let name?): members.append(declareControl(member, named: name))
      }
    }
    return members
  }

  private mutating func declareField(
    _ declaration: Declaration, named name: Word, in scope: Model.Scope
  ) -> Declared {
    let item: Model.Item = .field(form.fields.endIndex)
    define(Symbol(name: name, keyword: .field, item: item))
    let field = Model.Field(
      name: name.text, at: name.span, label: declaration.shownLabel, scope: scope)
    field.documentation = declaration.documentation
    form.fields.append(field)
    return Declared(declaration: declaration, item: item)
  }

  private mutating func declareRepeat(_ declaration: Declaration, named name: Word) -> Declared {
    let id: Model.Repeat.ID = form.repeats.endIndex
    if symbols[name.text] == nil { claimType(name.text.uppercasingFirst + "Row", for: name) }
    define(Symbol(name: name, keyword: .repeat, item: .repeat(id)))
    form.repeats.append(Model.Repeat(name: name.text, at: name.span, label: declaration.shownLabel))
    let start: Model.Field.ID = form.fields.endIndex
    let members: [Declared] = declareMembers(of: declaration, in: .row(id))
    let end: Model.Field.ID = form.fields.endIndex
    form.repeats[id].fields = start..<end
    return Declared(declaration: declaration, item: .repeat(id), members: members)
  }

  private mutating func declareControl(_ declaration: Declaration, named name: Word) -> Declared {
    let item: Model.Item = .control(form.controls.endIndex)
    var symbol = Symbol(name: name, keyword: declaration.keyword, item: item)
    let kind: Model.Control.Kind
    switch declaration.keyword {
    case .toggle: kind = .toggle(Model.Toggle())
    case .date: kind = .date(Model.DatePicker())
    case .picker: kind = .picker(Model.Picker(options: declareOptions(of: declaration, &symbol)))
    case _ where declaration.value == nil: kind = .boolInput
    default: kind = .optionInput(declareOptions(of: declaration, &symbol))
    }
    if declaration.isDamaged, declaration.keyword == .input { symbol.isValid = false }
    define(symbol)
    form.controls.append(
      Model.Control(name: name.text, at: name.span, label: declaration.shownLabel, kind: kind))
    return Declared(declaration: declaration, item: item)
  }

  private mutating func declareOptions(of declaration: Declaration, _ symbol: inout Symbol)
    -> [Control.Option]
  {
    let written: [(name: Word?, label: Word?)] =
      declaration.value?.names(in: source)?.map { ($0, nil) }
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
    // `options: [a, b]` has a message of its own.
    if written.isEmpty, !declaration.isDamaged,
      !declaration.attributes.contains(where: { source[$0.key] == "options" })
    {
      log.report(EmptyForm.finding(withoutOptions: symbol))
    }
    symbol.isValid = !options.isEmpty
    if symbols[symbol.name.text] == nil {
      claimType(symbol.name.text.uppercasingFirst + "Option", for: symbol.name)
    }
    return options
  }

  private mutating func define(_ symbol: Symbol) {
    let name: Word = symbol.name
    annotations?.record(name.span, as: .declared(symbol.keyword, at: name.span))
    ReservedName.check(name, of: symbol.keyword, log: log)
    guard var earlier = symbols.updateValue(symbol, forKey: name.text) else { return }
    log.report(DuplicateName.finding(name, keyword: earlier.keyword, earlier: earlier.name.span))
    earlier.isValid = false
    symbols[name.text] = earlier
    resolved.duplicates.insert(symbol.item)
  }

  private mutating func claimType(_ type: String, for name: Word) {
    guard let earlier = typeNames[type] else {
      typeNames[type] = name
      return
    }
    log.report(DuplicateName.finding(type: type, from: name, and: earlier))
  }
}

extension Declaration {
  /// The label in quotes, or else one made from the name.
  fileprivate var shownLabel: String { label?.text ?? name?.text.asLabel ?? "" }
}
