import FormAudit
import FormModel
import FormUtilities

/// The model whose properties most of a screen's items edit, and the path to each of them.
struct ModelMapping {
  private static let plainTypes: Set<String> = [
    "String", "Int", "Double", "Decimal", "Date", "Bool", "URL",
  ]

  /// Nil if there is no such model.
  private(set) var typeName: String?
  private(set) var gaps: [Int: Remark] = [:]
  private let screen: Screen
  private var model: Term?
  /// From the model, or from the element of a row.
  private var paths: [Int: [String]] = [:]

  init(_ screen: Screen) {
    self.screen = screen
    let values: [Term] = screen.items.compactMap { $0.row?.list ?? $0.value }.uniqued()
    var holders: [Term: (count: Int, type: String)] = [:]
    for part in values.filter(\.isPath).flatMap({ $0.parts }) {
      guard case .member(let base, _) = part.shape,
        let type = screen.finder.typeName(declaring: part)
      else { continue }
      holders[base, default: (0, type)].count += 1
    }
    // Of `model` and `model.order`, the inner one is what the form edits, if it has as much.
    let best: (key: Term, value: (count: Int, type: String))? = holders.max {
      ($0.value.count, $0.key.text.count, $0.key.text) < (
        $1.value.count, $1.key.text.count, $1.key.text
      )
    }
    guard let best, 2 * best.value.count > values.count else { return }
    (model, typeName) = (best.key, best.value.type)
    for index in screen.items.indices { map(index) }
  }

  func maps(_ item: Int) -> Bool { paths[item] != nil }

  /// The value of an item's `to`. Nil if it needs none.
  func target(of item: Int, named name: String) -> String? {
    // The items of a repeat that the model does not have need not say so again.
    if let rows = screen.items[item].row, property(ofRows: rows) == nil { return nil }
    return target(paths[item], named: name)
  }

  func target(ofRows rows: ObservedItem.Container, named name: String) -> String? {
    target(property(ofRows: rows), named: name)
  }

  func property(ofRows rows: ObservedItem.Container) -> [String]? { rows.list.flatMap(path) }

  /// The `id` of a repeat, if its elements have one.
  func idType(ofRows rows: ObservedItem.Container) -> String? {
    guard property(ofRows: rows) != nil,
      let element = rows.list.flatMap(screen.finder.property)?.elementTypeName
    else { return nil }
    return Self.plainTypes.contains(element) ? nil : element + ".ID"
  }

  /// The `id` of a picker with the app's options.
  func idType(ofPicker item: Int) -> String? {
    maps(item)
      ? screen.property(of: screen.items[item])?.typeName.flatMap { $0 == "String" ? nil : $0 }
      : nil
  }

  private func target(_ path: [String]?, named name: String) -> String? {
    guard model != nil, path != [name] else { return nil }
    return path.map { $0.isEmpty ? "self" : $0.joined(separator: ".") } ?? "none"
  }

  private func path(to value: Term) -> [String]? {
    guard let model, value.isPath, value != model, value.parts.contains(model) else { return nil }
    return Array(value.text.steps.dropFirst(model.text.steps.count))
  }

  private mutating func map(_ index: Int) {
    let item: ScreenItem = screen.items[index]
    guard let value = item.value, screen.isSoleEditor(index) else { return }
    var path: [String]? = self.path(to: value)
    if let rows = item.row {
      // Both `guest.name` and `trip.guests[index].name` are `name`.
      let own: [String] = Array(
        value.text.steps.drop { value.text.contains("]") && !$0.hasSuffix("]") }.dropFirst())
      path = property(ofRows: rows) != nil && rows.owns(value) && value.isPathOrElement ? own : nil
    }
    guard let path else {
      // `to: none` suits the view's own state. The value of another model would be lost.
      if item.row == nil,
        screen.finder.typeName(declaring: value) != nil || screen.finder.isLent(value)
      {
        gaps[index] = Remark(.gap, "that it edits \(value.text)", at: item.place)
      }
      return
    }
    // A picker with options of its own is an enum with just those cases.
    let property: DeclaredProperty? = screen.property(of: item)
    let fits: Bool =
      item.kind != .picker
      || (item.options.isEmpty
        ? property?.typeName != nil
        : Set(item.options.map(\.name)) == Set(property?.cases ?? []).subtracting(["nil"]))
    let isTaken: Bool = paths.contains { other, taken in
      screen.items[other].row == item.row && screen.items[other].value != value
        && (taken.starts(with: path) || path.starts(with: taken))
    }
    if fits, !isTaken {
      paths[index] = path
    } else {
      gaps[index] = Remark(.gap, "that it edits \(value.text)", at: item.place)
    }
  }
}
