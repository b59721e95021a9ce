@available(iOS 15, macOS 12, *)
extension Formc.Parts {
  /// A repeat's rows, and a button to add one. Each field is a row of the container, which can then
  /// scroll to it.
  @SwiftUI.ViewBuilder
  func rows<Row, ID: Hashable>(
    _ item: String, _ label: String, _ rows: SwiftUI.Binding<[Row]>, id: Swift.KeyPath<Row, ID>,
    count: Swift.ClosedRange<Int>,
    new: @escaping ([Row]) -> Row,
    @SwiftUI.ViewBuilder fields: @escaping (Self, SwiftUI.Binding<Row>) -> some SwiftUI.View
  ) -> some SwiftUI.View {
    let add: () -> Void = { rows.wrappedValue.append(new(rows.wrappedValue)) }
    options.text("\(item).label", label).font(.headline)
    SwiftUI.ForEach(Self.distinct(rows.wrappedValue, by: id), id: \.id) { entry in
      let parts: Self = inRow(
        entry.index, of: item, canDelete: rows.wrappedValue.count > count.lowerBound, add: add
      ) {
        rows.wrappedValue.removeAll { $0[keyPath: id] == entry.id }
      }
      fields(parts, Self.binding(to: entry.row, at: entry.index, in: rows, id: id))
    }
    SwiftUI.Button(
      action: { form.focusNewRow(add) }, label: { options.text("\(item).add", "Add row") }
    )
    .disabled(rows.wrappedValue.count >= count.upperBound)
    .modifier(errorHint(of: item))
    .accessibilityIdentifier(identifier(item) + ".add")
    .modifier(Formc.OnChange(of: rows.wrappedValue.count) { _, _ in onEditOther(item) })
    error(of: item)
  }

  private func inRow(
    _ index: Int, of item: String, canDelete: Bool, add: @escaping () -> Void,
    delete: @escaping () -> Void
  ) -> Self {
    var parts: Self = self
    parts.row = "[\(index)]"
    parts.form = form.onAddRow { _ in add() }
    parts.deleteButton = SwiftUI.AnyView(
      SwiftUI.Button(action: { delete() }, label: { SwiftUI.Image(systemName: "minus.circle") })
        .buttonStyle(.borderless)
        .disabled(!canDelete)
        .accessibilityLabel(options.text("rows.delete", "Delete row"))
        .accessibilityIdentifier(parts.identifier(item) + ".delete"))
    return parts
  }

  /// `ForEach` is undefined for an id that stands twice.
  private static func distinct<Row, ID: Hashable>(_ rows: [Row], by id: Swift.KeyPath<Row, ID>)
    -> [(id: ID, index: Int, row: Row)]
  {
    var seen: Swift.Set<ID> = []
    return rows.enumerated().map { ($1[keyPath: id], $0, $1) }.filter {
      seen.insert($0.id).inserted
    }
  }

  /// Goes by id, because a field may still read or write just after its row was deleted.
  private static func binding<Row, ID: Hashable>(
    to row: Row, at index: Int, in rows: SwiftUI.Binding<[Row]>, id: Swift.KeyPath<Row, ID>
  ) -> SwiftUI.Binding<Row> {
    let currentIndex: @MainActor () -> Int? = {
      let all: [Row] = rows.wrappedValue
      if index < all.count, all[index][keyPath: id] == row[keyPath: id] { return index }
      return all.firstIndex { $0[keyPath: id] == row[keyPath: id] }
    }
    // These inherit the main actor. Saying so on such a closure can crash swiftc 6.3.
    return SwiftUI.Binding(
      get: { currentIndex().map { rows.wrappedValue[$0] } ?? row },
      set: { changed in if let index = currentIndex() { rows.wrappedValue[index] = changed } })
  }
}
