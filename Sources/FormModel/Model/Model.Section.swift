extension Model {
  package struct Section: Sendable {
    /// Makes the ids of its phrases, if it has one.
    package let name: String?
    package let title: String?
    package var body: [Node] = []
    /// Joins every `if` around it.
    package let shown: Condition
    @Setting package var footer: String? = nil
    /// These two include what `defaults` say.
    @Setting package var enabled: Condition = .always
    @Setting package var readOnly: Condition = .never

    package init(name: String? = nil, title: String? = nil, shown: Condition = .always) {
      self.name = name
      self.title = title
      self.shown = shown
    }
  }
}

extension Model.Form {
  /// What is on screen, from top to bottom. Each run of items outside any `section` makes one without
  /// a title.
  package var sections: [(section: Model.Section, items: [Model.Item])] {
    var sections: [(section: Model.Section, items: [Model.Item])] = []
    var isInRun: Bool = false
    func visit(_ nodes: [Model.Node]) {
      for node in nodes {
        switch node {
        case .item(let item):
          if !isInRun { sections.append((Model.Section(), [])) }
          isInRun = true
          sections[sections.count - 1].items.append(item)
        case .section(let section):
          sections.append((section, section.body.items))
          isInRun = false
        case .use(let use): visit(use.body)
        case .ladder(let branches):
          for branch in branches { visit(branch.body) }
        }
      }
    }
    visit(body)
    return sections
  }
}

extension [Model.Node] {
  /// The items of all sections, uses and branches, from top to bottom. A repeat is one item.
  package var items: [Model.Item] {
    var items: [Model.Item] = []
    items.reserveCapacity(count)
    append(to: &items)
    return items
  }

  private func append(to items: inout [Model.Item]) {
    for node in self {
      switch node {
      case .item(let item): items.append(item)
      case .section(let section): section.body.append(to: &items)
      case .use(let use): use.body.append(to: &items)
      case .ladder(let branches): for branch in branches { branch.body.append(to: &items) }
      }
    }
  }
}
