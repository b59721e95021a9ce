extension Model.Form {
  /// Whether an item has a place in the order: a field or a repeat that has no `skip`.
  package func isOrdered(_ item: Model.Item) -> Bool {
    switch item {
    case .field(let id): !fields[id].isSkipped && fields[id].scope == .form
    case .control: false
    case .repeat(let id): !repeats[id].isSkipped
    }
  }

  /// The fields and repeats that are left out of the order, in source order.
  package var skippedItems: [Model.Item] {
    guard fields.indices.contains(where: { fields[$0].isSkipped }) else { return [] }
    return body.items.filter { !fieldIDs(of: $0).isEmpty && !isOrdered($0) }
  }

  /// The chain as plain numbers: for each position of the order, the position at which the search for
  /// its successor starts. The order's count stands for the end.
  ///
  /// `field a { next: c }; field b { next: none }; field c` gives `[2, 3, 3]`.
  package var targets: [Int] {
    var positions: [Model.Item: Int] = [:]
    return order.indices.map { position in
      guard case .field(let id) = order[position] else { return position + 1 }
      switch fields[id].next {
      case .following: return position + 1
      case .end: return order.count
      case .item(let item):
        if positions.isEmpty { positions = Dictionary(zip(order, 0...)) { first, _ in first } }
        return positions[item] ?? order.count
      }
    }
  }
}
