import Dispatch

/// A sequence that makes each element on another thread, while the caller works on the one before.
///
/// Only one thread at a time touches `make` and `upcoming`: the group hands them back and forth.
package final class ReadAhead<Element: Sendable>: Sequence, IteratorProtocol, @unchecked Sendable {
  package typealias Made = (element: Element, isLast: Bool)

  private let make: () -> Made
  private var upcoming: Made?
  private let group = DispatchGroup()

  /// Makes the first element at once, so a sequence of one starts no thread.
  package init(_ make: @escaping () -> Made) {
    self.make = make
    upcoming = make()
  }

  package func next() -> Element? {
    group.wait()
    guard let (element, isLast) = upcoming else { return nil }
    upcoming = nil
    if !isLast { DispatchQueue.global().async(group: group) { self.upcoming = self.make() } }
    return element
  }
}
