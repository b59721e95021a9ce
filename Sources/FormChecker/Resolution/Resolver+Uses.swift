import FormDiagnostics
import FormModel
import FormStates
import FormSyntax
import FormUtilities

extension Resolver {
  /// Declares the group's items under the use's name. Nil if there is no group to write out.
  mutating func declareUse(_ declaration: Declaration, named name: Word) -> Declared? {
    if let word = declaration.group,
      let span = groups.tree(named: word.text)?.declaration.name?.span
    {
      annotations?.record(word.span, as: .declared(.group, at: span))
    }
    guard let id = groups.id(for: declaration) else {
      // `Groups` has said why. Nothing is known of the names that the use would have had.
      names.skippedNames.insert(name.text)
      (facts.isComplete, facts.areConditionsValid) = (false, false)
      return nil
    }
    let namespace = Namespace(
      groups.trees[id], prefix: "\(names.prefix)\(name.text).", use: names.use ?? name.span)
    define(Symbol(name: name, keyword: .use, meaning: .use(namespace), scope: scope))
    if names.use == nil { facts.uses[name.text] = name.span }
    facts.useCounts[id, default: 0] += 1
    let members: [Declared] = inside(namespace, scope: scope) { $0.declareNamespace() }
    return Declared(declaration: declaration, item: nil, namespace: namespace, members: members)
  }

  mutating func resolveUse(_ member: Declared, of namespace: Namespace, in outer: Surroundings)
    -> Use
  {
    var use = Use(
      name: String(namespace.prefix.unicodeScalars.dropLast()),
      group: member.declaration.group?.text ?? "",
      scope: scope)
    let own: [Attribute] = passInputs(of: member.declaration, to: namespace)
    readAttributes(own, of: member.declaration, owner: nil).apply(
      Use.attributes, to: &use, log: log)
    let around: Surroundings = form.adding(
      enabled: use.$enabled, readOnly: use.$readOnly, to: outer)
    use.shown = around.shown ?? .always
    use.$enabled.settle(around.enabled)
    use.$readOnly.settle(around.readOnly)

    let outerDefaults: Field? = names.defaults
    use.body = inside(namespace, scope: scope) { resolver in
      // A group takes no attributes, so this only reports any that it has.
      let group: Declaration = namespace.tree.declaration
      _ = resolver.readAttributes(group.attributes, of: group, owner: nil)
      let inner: Surroundings = resolver.resolveDefaults(in: around, over: outerDefaults)
      return resolver.resolve(member.members, in: inner)
    }
    for (name, input) in namespace.inputs where !input.isRead {
      guard let symbol = namespace.symbols[name], symbol.isValid else { continue }
      facts.unreadGroupInputs.append((name, symbol.name.span, namespace.use))
    }
    return use
  }

  /// Gives each input of the group its condition, and returns the attributes of the `use` itself.
  private mutating func passInputs(of use: Declaration, to group: Namespace) -> [Attribute] {
    let declared: [Word] = group.inputs.keys.compactMap { group.symbols[$0]?.name }
      .sorted { $0.span.start < $1.span.start }
    let enclosing: Int? = facts.mentions.enclosing
    var given: [String: Span] = [:]
    var own: [Attribute] = []
    var mayBeMisspelt: Bool = use.isDamaged
    for attribute in use.attributes {
      let key: Word = attribute.key
      guard group.inputs[key.text] != nil, let input = group.symbols[key.text] else {
        if AttributeTable.of(.use).entry(spelled: key.text) != nil {
          own.append(attribute)
          continue
        }
        (mayBeMisspelt, facts.areConditionsValid) = (true, false)
        guard !group.skippedNames.contains(key.text) else { continue }
        log.report(.unknownAttribute) {
          UnknownAttribute.finding(
            key, onUseOf: use.group?.text ?? "", inputs: declared.map(\.text))
        }
        continue
      }
      annotations?.record(key.span, as: .declared(.input, at: input.name.span))
      if let sort = input.sort {
        if let earlier = given.updateValue(attribute.span, forKey: key.text) {
          log.report(DuplicateAttribute.finding(key.text, at: key.span, earlier: earlier))
        }
        group.inputs[key.text] = Namespace.Input(term: passNumber(attribute, as: sort))
        continue
      }
      let start: Int = facts.mentions.names.count
      var condition: Condition? =
        attribute.value.map { resolveCondition($0, readBy: .use) } ?? .always
      facts.mentions.enclosing = enclosing
      if let earlier = given.updateValue(attribute.span, forKey: key.text) {
        log.report(DuplicateAttribute.finding(key.text, at: key.span, earlier: earlier))
        condition = nil
      }
      let mentions: [String] = facts.mentions.names[start...].uniqued()
      group.inputs[key.text] = Namespace.Input(
        condition: condition, mentions: Array(mentions.prefix(Ties.widestTest + 1)))
    }
    let missing: [Word] = declared.filter { given[$0.text] == nil }
    if !missing.isEmpty, !mayBeMisspelt { log.report(MissingInput.finding(missing, of: use)) }
    return own
  }

  private mutating func passNumber(_ attribute: Attribute, as sort: ValueSort) -> Term? {
    var term: Term?
    switch attribute.value {
    case .name(let word): term = resolveTerm(.name(word))
    case .range(let range) where range.number != nil: term = range.lower.flatMap { resolveTerm($0) }
    case .malformed: break
    default: log.report(BadTest.finding(passing: attribute, for: sort))
    }
    if let given = term?.sort, given != sort, given != .integer {
      log.report(BadTest.finding(passing: attribute, for: sort))
      term = nil
    }
    if term == nil { facts.areConditionsValid = false }
    return term
  }

  /// `home.isBusiness` is the argument `homeIsBusiness`, which another name may give too.
  func checkArgumentNames() {
    let lists: [[Item]] =
      [form.arguments] + form.repeats.map(form.arguments(ofRowsOf:))
    for items in lists {
      var owners: [String: Word] = [:]
      for item in items {
        let path: String = form.name(of: item)
        let use: Span? = path.isPath ? facts.uses[path.firstStep] : nil
        let word = Word(text: path, span: use ?? form.nameSpan(of: item))
        guard let earlier = owners.updateValue(word, forKey: path.joinedPath), earlier.text != path
        else { continue }
        log.report(DuplicateName.finding(type: path.joinedPath, from: word, and: earlier))
      }
    }
  }
}
