import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  /// `if a { … } else if b { … }` tests `!a && b`, so `Ties` keeps `a` and `b` together. But a long
  /// ladder, like a long `||`, is cheap in any order, so only this many `else`s count that way.
  private static let longestTiedLadder: Int = 2

  mutating func resolveForm(_ root: Declaration, members: [Declared]) {
    readAttributes(root.attributes, of: root, owner: nil)
      .apply(Form.attributes, to: &form, log: log)
    let around: Surroundings = resolveDefaults(in: Surroundings(), over: nil)
    let body: [Form.Node] = resolve(members, in: around)
    form.body = body
  }

  /// Reads the `defaults` of the current form or group. A group's win over those around its use.
  mutating func resolveDefaults(in outer: Surroundings, over others: Field?) -> Surroundings {
    let blocks: [Declaration] = names.tree.declaration.members.filter { $0.keyword == .defaults }
    guard !blocks.isEmpty || others != nil else { return outer }
    var defaults = Field(name: "", at: Span(at: 0), label: "", scope: .form)
    for block in blocks {
      readAttributes(block.attributes, of: block, owner: nil)
        .apply(Field.attributes, to: &defaults, log: log)
    }
    if defaults.returnKey == .newline, let span = defaults.$returnKey.span {
      log.report(Conflict.finding(newlineInDefaultsAt: span))
      defaults.$returnKey.invalidate()
    }
    let inner: Surroundings = form.adding(
      enabled: defaults.$enabled, readOnly: defaults.$readOnly, to: outer)
    if let others {
      for attribute in Field.attributes { attribute.inherit(&defaults, others) }
    }
    names.defaults = defaults
    names.invalidDefaults = Field.attributes.filter { !$0.isValid(defaults) }
    return inner
  }

  mutating func resolve(_ members: [Declared], in around: Surroundings) -> [Form.Node] {
    var nodes: [Form.Node] = []
    let enclosing: Int? = facts.mentions.enclosing
    var rest: ArraySlice<Declared> = members[...]
    while let member = rest.popFirst() {
      if [.if, .else].contains(member.declaration.keyword) {
        let others: ArraySlice<Declared> = rest.prefix { $0.declaration.keyword == .else }
        rest.removeFirst(others.count)
        nodes.append(.ladder(resolveLadder([member] + others, in: around)))
      } else if let node = node(for: member, in: around) {
        nodes.append(node)
      }
      facts.mentions.enclosing = enclosing
    }
    return nodes
  }

  /// Nil for an input or a rule, which are not on screen. It stands apart from the recursion over
  /// ladders, whose frames must stay small.
  private mutating func node(for member: Declared, in around: Surroundings) -> Form.Node? {
    if member.declaration.keyword == .input {
      resolveInput(member)
    } else if member.declaration.keyword == .rule {
      resolveRule(member.declaration, in: around)
    } else if let item = member.item {
      resolve(item, member, in: around)
      return .item(item)
    } else if let namespace = member.namespace {
      return .use(resolveUse(member, of: namespace, in: around))
    } else {
      return .section(resolveSection(member, in: around))
    }
    return nil
  }

  private mutating func resolve(_ item: Item, _ member: Declared, in around: Surroundings) {
    let attributes: ReadAttributes = readAttributes(
      member.declaration.attributes, of: member.declaration, owner: item)
    switch item {
    case .field(let id):
      attributes.apply(Field.attributes, to: &form.fields[id], log: log)
      finishField(id, in: around)
    case .control(let id):
      var control: Control = form.controls[id]
      attributes.apply(control.attributes, to: &control, log: log)
      if control.kind == .picker { finishPicker(&control, of: member.declaration) }
      if control.kind == .date { finishDate(&control, of: member.declaration) }
      let own: Surroundings = form.adding(
        enabled: control.$enabled, readOnly: control.$readOnly, to: around)
      control.$shown.settle(own.shown)
      control.$enabled.settle(own.enabled)
      control.$readOnly.settle(own.readOnly)
      form.controls[id] = control
    case .repeat(let id):
      attributes.apply(Repeat.attributes, to: &form.repeats[id], log: log)
      finishRepeat(id, members: member.members, in: around)
    case .slot(let id):
      form.slots[id].shown = around.shown ?? .always
      form.slots[id].enabled = around.enabled ?? .always
      form.slots[id].readOnly = around.readOnly ?? .never
    }
  }

  private mutating func finishField(_ id: Field.ID, in around: Surroundings) {
    for attribute in names.invalidDefaults { attribute.invalidate(&form.fields[id]) }
    if let list = form.repeatOf(id) { form.fields[id].isSkipped = list.isSkipped }
    let own: Surroundings = form.adding(
      enabled: form.fields[id].$enabled, readOnly: form.fields[id].$readOnly, to: around)
    form.fields[id].$shown.settle(own.shown)
    form.fields[id].$enabled.settle(own.enabled)
    form.fields[id].$readOnly.settle(own.readOnly)
    form.fields[id].infer(defaults: names.defaults)
  }

  private mutating func finishRepeat(
    _ id: Repeat.ID, members: [Declared], in around: Surroundings
  ) {
    let list: Repeat = form.repeats[id]
    var inner: Surroundings = form.adding(
      enabled: list.$enabled, readOnly: list.$readOnly, to: around)
    form.repeats[id].$shown.settle(inner.shown)
    form.repeats[id].$enabled.settle(inner.enabled)
    form.repeats[id].$readOnly.settle(inner.readOnly)
    facts.mentions.names.append(list.name)
    facts.mentions.endTest(startingAt: facts.mentions.names.count - 1)
    if !list.$rowBounds.isValid { inner.shown = nil }
    let body: [Form.Node] = inside(names, scope: .row(id)) { [inner] in
      $0.resolve(members, in: inner)
    }
    form.repeats[id].body = body
  }

  private mutating func resolveSection(_ member: Declared, in around: Surroundings) -> Section {
    let declaration: Declaration = member.declaration
    var section = Section(
      name: declaration.name?.text, title: declaration.label?.text, shown: around.shown ?? .always)
    readAttributes(declaration.attributes, of: declaration, owner: nil)
      .apply(Section.attributes, to: &section, log: log)
    let inner: Surroundings = form.adding(
      enabled: section.$enabled, readOnly: section.$readOnly, to: around)
    section.$enabled.settle(inner.enabled)
    section.$readOnly.settle(inner.readOnly)
    section.body = resolve(member.members, in: inner)
    return section
  }

  private mutating func resolveLadder(
    _ rungs: [Declared], in around: Surroundings
  ) -> [Form.Branch] {
    let enclosing: Int? = facts.mentions.enclosing
    // Holds where no earlier branch does.
    var otherwise: Condition? = around.shown
    var branches: [Form.Branch] = []
    for (index, rung) in rungs.enumerated() {
      if index > Self.longestTiedLadder { facts.mentions.enclosing = enclosing }
      let written: Value? = rung.declaration.value
      let test: Condition? =
        written == nil ? .always : written.flatMap { resolveCondition($0, readBy: .navigation) }
      var inner: Surroundings = around
      inner.shown = form.both(otherwise, test)
      let body: [Form.Node] = resolve(rung.members, in: inner)
      if index + 1 < rungs.count { otherwise = form.both(otherwise, test?.negated) }
      branches.append(Form.Branch(test: written == nil ? nil : test ?? .always, body: body))
    }
    return branches
  }
}
