// What the generators still read of the library's view.

extension Form {
  package func fieldIndices(of item: Item) -> Range<Int> {
    switch item {
    case .field(let index): index..<index + 1
    case .control: 0..<0
    case .repeat(let index): repeats[index].fields
    }
  }

  package func isAlwaysLive(_ field: Int) -> Bool { model.fields[TableID(field)].isAlwaysLive }
  package var items: [Item] { sections.flatMap(\.items) }
  package var skippedItems: [Item] { model.skippedItems.map(Item.init) }
}

extension Field {
  package var live: Condition { .conjunction([shown, enabled]) }
}

extension Control {
  package var live: Condition { model.live }
}

extension Repeat {
  package var rows: ClosedRange<Int> { model.rows }
  package var initialRows: Int { model.initialRows }
}
