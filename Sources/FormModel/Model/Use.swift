/// A group's items, written out at one place. They are in the form's lists like any others.
package struct Use: Sendable {
  /// Its path, such as `home` or `billing.address`.
  package let name: String
  package let group: String
  package let scope: Form.Scope
  package var body: [Form.Node] = []
  /// Joins every `if` around it.
  package var shown: Condition = .always
  /// `enabled` and `readOnly` include what the blocks around it say, as its items' do.
  @Setting package var enabled: Condition = .always
  @Setting package var readOnly: Condition = .never
  @Setting package var formerNames: [String] = []
  @Setting package var mapping: Mapping = .ownName

  package init(name: String, group: String, scope: Form.Scope) {
    self.name = name
    self.group = group
    self.scope = scope
  }
}

extension Form {
  /// Every `use`, outer ones before those inside them.
  package var uses: [Use] {
    func uses(in nodes: [Node]) -> [Use] {
      nodes.flatMap { node -> [Use] in
        switch node {
        case .item(.repeat(let id)): uses(in: repeats[id].body)
        case .item: []
        case .use(let use): [use] + uses(in: use.body)
        case .section(let section): uses(in: section.body)
        case .ladder(let branches): branches.flatMap { uses(in: $0.body) }
        }
      }
    }
    return uses(in: body)
  }
}

extension Use {
  package static let attributes: [AttributeDescriptor<Self>] =
    AttributeDescriptor.ofBlock(enabled: \._enabled, readOnly: \._readOnly)
    + [
      .was(\._formerNames),
      .to(\._mapping),
    ]
}
