extension Model.Form {
  /// Whether an item has a place in the order: a field or a repeat that has no `skip`.
  package func isOrdered(_ item: Model.Item) -> Bool {
    switch item {
    case .field(let id): !fields[id].isSkipped && fields[id].scope == .form
    case .control, .slot: false
    // Rows of controls alone have nothing to visit. An empty repeat is an error, and keeps its place.
    case .repeat(let id):
      !repeats[id].isSkipped && (!repeats[id].fields.isEmpty || repeats[id].controls.isEmpty)
    }
  }

  /// The fields and repeats that are left out of the order, in source order.
  package var skippedItems: [Model.Item] {
    guard fields.indices.contains(where: { fields[$0].isSkipped }) else { return [] }
    return body.items.filter { !fieldIDs(of: $0).isEmpty && !isOrdered($0) }
  }

  /// Without a `next`, the chain is simply the live fields of the order.
  package var hasLinks: Bool {
    fields.indices.contains { if case .following = fields[$0].next { false } else { true } }
  }

  /// The chain as plain numbers: for each position of the order, where the search for its successor
  /// starts. The order's count stands for the end.
  ///
  /// `field a { next: c }; field b { next: none }; field c` gives `[[2], [3], [3]]`. A `next` that names
  /// alternatives has a position for each: it goes to the one that is shown, or else to the first.
  package var targets: [[Int]] {
    var positions: [Model.Item: Int] = [:]
    func position(of item: Model.Item) -> Int {
      if positions.isEmpty { positions = Dictionary(zip(order, 0...)) { first, _ in first } }
      return positions[item] ?? order.count
    }
    return order.indices.map { own in
      guard case .field(let id) = order[own] else { return [own + 1] }
      switch fields[id].next {
      case .following: return [own + 1]
      case .end: return [order.count]
      case .item(let item): return [position(of: item)]
      case .alternatives(let ids): return ids.map { position(of: .field($0)) }
      }
    }
  }

  /// When the item at a position of the order is shown.
  package func shown(at position: Int) -> Condition {
    switch order[position] {
    case .field(let id): fields[id].shown
    case .repeat(let id): repeats[id].shown
    case .control, .slot: .never
    }
  }
}

extension Model.Field.Next {
  /// The item that it names, or each declaration of a field that has several.
  package var targets: [Model.Item] {
    switch self {
    case .following, .end: []
    case .item(let item): [item]
    case .alternatives(let ids): ids.map(Model.Item.field)
    }
  }
}
