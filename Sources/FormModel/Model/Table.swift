/// A place in a ``Table``. Its type keeps a field's id from being used for a control.
@usableFromInline
package struct TableID<Element>: Hashable, Strideable, Sendable {
  @usableFromInline package let index: Int

  @inlinable package init(_ index: Int) { self.index = index }
  @inlinable package func advanced(by distance: Int) -> Self { Self(index + distance) }
  @inlinable package func distance(to other: Self) -> Int { other.index - index }
  @inlinable package static func == (left: Self, right: Self) -> Bool { left.index == right.index }
  @inlinable package static func < (left: Self, right: Self) -> Bool { left.index < right.index }
}

/// An array whose indices are ids.
@usableFromInline
package struct Table<Element: Sendable>: RandomAccessCollection, MutableCollection, Sendable {
  @usableFromInline var elements: [Element] = []

  package init() {}

  @inlinable package var startIndex: TableID<Element> { TableID(0) }
  @inlinable package var endIndex: TableID<Element> { TableID(elements.count) }

  /// Lends the element, since a copy would retain each of its strings.
  @inlinable package subscript(id: TableID<Element>) -> Element {
    _read { yield elements[id.index] }
    _modify { yield &elements[id.index] }
  }

  @inlinable package mutating func append(_ element: Element) {
    elements.append(element)
  }

  @inlinable package mutating func reserveCapacity(_ count: Int) {
    elements.reserveCapacity(count)
  }
}
