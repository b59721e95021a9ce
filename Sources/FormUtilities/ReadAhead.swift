import Dispatch

/// A sequence that makes each element on another thread, while the caller works on the one before.
///
/// Only one thread at a time touches its properties: the group hands them back and forth.
package final class ReadAhead<Element: Sendable>: Sequence, IteratorProtocol, @unchecked Sendable {
  package typealias Made = (element: Element, isLast: Bool)

  private let make: () -> Made
  private var upcoming: Made?
  /// The last two elements. The thread that makes them also frees them, or two would share its heap.
  private var handedOut: [Element] = []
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
    guard !isLast else { return element }
    handedOut.append(element)
    DispatchQueue.global().async(group: group) {
      self.handedOut.removeFirst(self.handedOut.count - 1)
      self.upcoming = self.make()
    }
    return element
  }
}
