import FormAudit

/// A changed copy of a field's text that the submit button hands over, such as `code.uppercased()`.
struct Rewrite {
  private static let methods: Set<String> = Screen.trimmings.union([
    "lowercased", "uppercased", "capitalized", "replacingOccurrences", "replacing", "filter",
  ])

  let remark: Remark
  /// Whether it takes off the space around the text, and nothing else.
  let onlyTrims: Bool

  init?(of item: ScreenItem, by button: ObservedItem?) {
    guard item.isField, let text = item.value else { return nil }
    for step in button?.steps ?? [] {
      let parts: [Term] = step.values.flatMap(\.parts)
      guard let copy = parts.first(where: { Self.isCopy($0, of: text) }) else { continue }
      remark = Remark(.gap, "that it submits \(copy.text)", at: step.place)
      onlyTrims = copy.trims(text)
      return
    }
    return nil
  }

  private static func isCopy(_ term: Term, of text: Term) -> Bool {
    guard let (base, name) = term.access, methods.contains(name) else { return false }
    return base == text || isCopy(base, of: text)
  }
}

extension Term {
  /// Whether it is `text.trimmed` or its like, and takes off only space.
  fileprivate func trims(_ text: Term) -> Bool {
    guard case .call(let callee, let arguments) = shape else {
      return access.map { $0.base == text && Screen.trimmings.contains($0.name) } == true
    }
    return callee.trims(text)
      && arguments.allSatisfy {
        [".whitespaces", ".whitespacesAndNewlines"].contains(where: $0.text.hasSuffix)
      }
  }

  /// `a` and `b`, for `a.b` and for `a.b(c)`.
  fileprivate var access: (base: Term, name: String)? {
    switch shape {
    case .member(let base, let name): (base, name)
    case .call(let callee, _): callee.access
    default: nil
    }
  }
}
