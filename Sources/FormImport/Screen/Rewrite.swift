import FormAudit

/// A changed copy of an item's value that the submit button hands over, such as `code.uppercased()`.
struct Rewrite {
  private static let methods: Set<String> = Screen.trimmings.union([
    "lowercased", "uppercased", "capitalized", "replacingOccurrences", "replacing", "filter",
  ])

  let remark: Remark
  /// Whether it takes off the space around the text, and nothing else.
  let onlyTrims: Bool

  static func all(of value: Term, by button: ObservedItem?) -> [Rewrite] {
    (button?.steps ?? []).flatMap { step in
      step.values.flatMap(\.parts).compactMap { copy in
        guard let (base, name) = copy.access, methods.contains(name), base.parts.contains(value)
        else { return nil }
        return Rewrite(
          remark: Remark(.gap, "that it submits \(copy.text)", at: step.place),
          onlyTrims: copy.trims(value))
      }
    }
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
