import FormModel
import FormUtilities

/// Why something cannot be in the order.
struct Exclusion {
  /// Completes "'name' …".
  let reason: String
  let cure: String
}

extension Model.Form {
  func exclusion(of item: Model.Item) -> Exclusion? {
    guard !isOrdered(item) else { return nil }
    if case .control(let id) = item {
      let kind: String = controls[id].isInput ? "an input" : "a \(controls[id].keyword.rawValue)"
      return Exclusion(
        reason: "is \(kind), which takes no focus", cure: "name only fields and repeats")
    }
    if case .field(let id) = item, let list = repeatOf(id) {
      return Exclusion(reason: "is part of a row", cure: "name its repeat, \(list.name.quoted)")
    }
    return Exclusion(reason: "has 'skip'", cure: "remove the 'skip', or do not name it here")
  }
}
