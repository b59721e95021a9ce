import FormDiagnostics
import SwiftReader

/// A call as it stands in its file, with the modifiers that follow it.
struct WrittenCall {
  let place: Place
  let arguments: [Argument]
  /// Each with the offset at which it ends.
  private(set) var modifiers: [(name: String, end: Int)] = []
  /// Where its chain starts, which is before the call in `SwiftUI.TextField(…)`.
  let chainStart: Int

  /// Nil if no call of a member's code ends there.
  init?(at place: Place) {
    var candidates: [Expression] = place.file.syntax.declarations.code(around: place)
    while let next = candidates.first(where: {
      $0.span.start <= place.span.start && place.span.end <= $0.span.end
    }) {
      guard case .chain(_, let links) = next.kind,
        let own = links.firstIndex(where: { $0.isCall && $0.span.end == place.span.end })
      else {
        candidates = next.children
        continue
      }
      (self.place, arguments, chainStart) = (place, links[own].arguments, next.span.start)
      for link in links[(own + 1)...] {
        let name: String? = link.memberName ?? modifiers.popLast()?.name
        modifiers.append((name ?? "", link.span.end))
      }
      return
    }
    return nil
  }

  var chainEnd: Int { modifiers.last?.end ?? place.span.end }

  /// Whether a modifier is one of its own.
  func isFollowed(by modifier: Place) -> Bool {
    modifier.file == place.file && modifiers.contains { $0.end == modifier.span.end }
  }
}

extension Place {
  /// Whether it is a call with an argument of this label.
  package func passes(label: String) -> Bool {
    WrittenCall(at: self)?.arguments.contains { $0.label == label } == true
  }
}

extension [Declaration] {
  /// The outermost expressions of the member in which a place lies.
  fileprivate func code(around place: Place) -> [Expression] {
    for declaration in self {
      switch declaration {
      case .type(let type) where type.span.touches(place.span.start):
        return type.declarations.code(around: place)
      case .member(let member) where member.span.touches(place.span.start):
        return [member.initialValue].compactMap { $0 }
          + (member.body?.statements(in: place.file.source).expressions ?? [])
      default: continue
      }
    }
    return []
  }
}
