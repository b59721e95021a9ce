import FormModel
import SwiftReader

extension Evaluator {
  /// All the options of a picker. Empty if only a run would tell one of them.
  func options(in content: Expression?, scope: Scope) -> [(name: String, label: String?)] {
    guard case .closure(_, let body) = content?.kind else { return [] }
    var all: [(name: String, label: String?)] = []
    for statement in body {
      guard case .expression(let view) = statement else { return [] }
      if scope.place(view.span).text == "Divider()" { continue }
      if let cases = view.firstArgument(of: "ForEach").flatMap({ cases(listedBy: $0, in: scope) }) {
        all += cases.map { ($0, nil) }
        continue
      }
      let items: [ObservedItem] = pieces(of: view, in: scope).map(\.item)
      guard !items.isEmpty, items.allSatisfy({ $0.conditions.isEmpty && $0.rows.isEmpty }) else {
        return []
      }
      all += items.flatMap(\.options)
    }
    return all
  }

  /// The cases of `Size` for `Size.allCases`. Nil for any other list.
  func cases(listedBy list: Expression, in scope: Scope) -> [String]? {
    let path: String = scope.place(list.span).text
    guard path.lastStep == "allCases",
      let type = index.type(named: path.withoutLastStep, in: scope.file, within: scope.type),
      type["allCases"].isEmpty, !type.cases.isEmpty
    else { return nil }
    return type.cases
  }
}
