import FormModel
import FormSyntax
import FormUtilities

/// Why something cannot be in the order.
struct Exclusion {
  /// Completes "'name' …".
  let reason: String
  let cure: String
}

extension Form {
  func exclusion(of item: Item) -> Exclusion? {
    switch item {
    case .control(let index):
      let kind: Control.Kind = controls[index].kind
      return Exclusion(
        reason: "is \(kind == .input ? "an" : "a") \(kind.rawValue), which takes no focus",
        cure: "name only fields and repeats")
    case .field(let index):
      if let group = fields[index].repeatIndex {
        return Exclusion(
          reason: "is part of a row", cure: "name its repeat, \(repeats[group].name.quoted)")
      }
      guard fields[index].isSkipped else { return nil }
    case .repeat(let index):
      guard repeats[index].isSkipped else { return nil }
    }
    return Exclusion(reason: "has 'skip'", cure: "remove the 'skip', or do not name it here")
  }
}
