/// A `section`, or a run of items outside any.
public struct Section: Sendable {
  /// Makes the ids of its phrases, if it has one.
  public let name: String?
  /// The text above it.
  public let title: String?
  package var body: [Form.Node] = []
  /// Joins every `if` around it.
  public let shown: Condition
  /// The text under it.
  @Setting public package(set) var footer: String? = nil
  /// `enabled` and `readOnly` include what `defaults` say.
  @Setting package var enabled: Condition = .always
  @Setting package var readOnly: Condition = .never

  package init(name: String? = nil, title: String? = nil, shown: Condition = .always) {
    self.name = name
    self.title = title
    self.shown = shown
  }

  /// From top to bottom, whatever `if`s they stand under.
  public var items: [Item] { body.items }
}

extension Form {
  /// What is on screen, from top to bottom. Each run of items outside any `section` makes one without
  /// a title.
  public var sections: [Section] {
    var sections: [Section] = []
    var isInRun: Bool = false
    func visit(_ nodes: [Node]) {
      for node in nodes {
        switch node {
        case .item:
          if !isInRun { sections.append(Section()) }
          isInRun = true
          sections[sections.count - 1].body.append(node)
        case .section(let section):
          sections.append(section)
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

extension Section {
  package static let attributes: [AttributeDescriptor<Self>] =
    [
      .init("footer", \._footer, .optional(.string), "The text under the section.")
    ] + AttributeDescriptor.ofBlock(enabled: \._enabled, readOnly: \._readOnly)
}
