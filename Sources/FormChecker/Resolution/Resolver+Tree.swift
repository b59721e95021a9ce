import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  /// An `else` stands under the tests before it. But a long ladder is as loose as a long `||`, so only
  /// so many of its branches are tied to those.
  private static let longestTiedLadder: Int = 2

  /// When the items of a block are shown. Nil under a condition that did not resolve.
  private typealias Shown = Condition?

  mutating func resolveForm(_ root: Declaration, members: [Declared]) {
    let attributes: ReadAttributes = readAttributes(of: root, owner: nil)
    attributes.apply(Model.Form.attributes, to: &resolved.form, log: log)
    for block in root.members where block.keyword == .defaults {
      let attributes: ReadAttributes = readAttributes(of: block, owner: nil)
      attributes.apply(Model.Field.attributes, to: &defaults, log: log)
      invalidDefaults = Model.Field.attributes.filter { [defaults] in !$0.isValid(defaults) }
    }
    let body: [Model.Node] = resolve(members, shown: .always)
    form.body = body
  }

  private mutating func resolve(_ members: [Declared], shown: Shown) -> [Model.Node] {
    var nodes: [Model.Node] = []
    nodes.reserveCapacity(members.count)
    let enclosing: Int? = resolved.mentions.enclosing
    var rest: ArraySlice<Declared> = members[...]
    while let member = rest.popFirst() {
      if let item = member.item {
        if resolve(item, member, shown: shown) { nodes.append(.item(item)) }
      } else if member.declaration.keyword == .section {
        nodes.append(.section(resolveSection(member, shown: shown)))
      } else {
        let others: ArraySlice<Declared> = rest.prefix { $0.declaration.keyword == .else }
        rest.removeFirst(others.count)
        nodes.append(.ladder(resolveLadder([member] + others, shown: shown)))
      }
      resolved.mentions.enclosing = enclosing
    }
    return nodes
  }

  /// False for an input, which is not on screen.
  private mutating func resolve(_ item: Model.Item, _ member: Declared, shown: Shown) -> Bool {
    guard member.declaration.keyword != .input else { return false }
    let attributes: ReadAttributes = readAttributes(of: member.declaration, owner: item)
    switch item {
    case .field(let id):
      attributes.apply(Model.Field.attributes, to: &resolved.form.fields[id], log: log)
      finishField(id, shown: shown)
    case .control(let id):
      attributes.apply(form.controls[id].attributes, to: &resolved.form.controls[id], log: log)
      form.controls[id].$shown.infer(shown ?? .always, fromValid: shown != nil)
    case .repeat(let id):
      attributes.apply(Model.Repeat.attributes, to: &resolved.form.repeats[id], log: log)
      form.repeats[id].$shown.infer(shown ?? .always, fromValid: shown != nil)
      resolved.mentions.names.append(form.repeats[id].name)
      resolved.mentions.endTest(startingAt: resolved.mentions.names.count - 1)
      _ = resolve(member.members, shown: form.repeats[id].$rowBounds.isValid ? shown : nil)
    }
    return true
  }

  private mutating func finishField(_ id: Model.Field.ID, shown: Shown) {
    for attribute in invalidDefaults { attribute.invalidate(&resolved.form.fields[id]) }
    if let list = form.repeatOf(id) { form.fields[id].isSkipped = list.isSkipped }
    form.fields[id].$shown.infer(shown ?? .always, fromValid: shown != nil)
    resolved.form.fields[id].infer(defaults: defaults)
  }

  private mutating func resolveSection(_ member: Declared, shown: Shown) -> Model.Section {
    var section = Model.Section(title: member.declaration.label?.text, shown: shown ?? .always)
    readAttributes(of: member.declaration, owner: nil)
      .apply(Model.Section.attributes, to: &section, log: log)
    section.body = resolve(member.members, shown: shown)
    return section
  }

  private mutating func resolveLadder(_ rungs: [Declared], shown: Shown) -> [Model.Branch] {
    let enclosing: Int? = resolved.mentions.enclosing
    // Holds where no earlier branch does.
    var otherwise: Shown = shown
    return rungs.enumerated().map { index, rung in
      if index > Self.longestTiedLadder { resolved.mentions.enclosing = enclosing }
      let written: Value? = rung.declaration.value
      let test: Condition? =
        written == nil ? .always : written.flatMap { resolveCondition($0, readBy: .navigation) }
      let body: [Model.Node] = resolve(rung.members, shown: narrow(otherwise, by: test))
      if index + 1 < rungs.count { otherwise = narrow(otherwise, by: test?.negated) }
      return Model.Branch(test: written == nil ? nil : test ?? .always, body: body)
    }
  }

  private mutating func narrow(_ shown: Shown, by test: Condition?) -> Shown {
    guard let shown, let test else { return nil }
    return form.shortened(.conjunction([shown, test]))
  }
}
