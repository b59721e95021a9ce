/// A half-open range of UTF-8 offsets in a source text.
@usableFromInline
package struct Span: Hashable, Sendable {
  @usableFromInline package var start: Int
  @usableFromInline package var end: Int

  @inlinable
  package init(_ start: Int, _ end: Int) {
    self.start = start
    self.end = end
  }

  @inlinable
  package init(at offset: Int) {
    self.init(offset, offset)
  }

  @inlinable
  package func through(_ last: Span) -> Span {
    Span(start, last.end)
  }

  /// The end counts as inside, because a cursor stands there after typing a word.
  @inlinable
  package func touches(_ offset: Int) -> Bool {
    start <= offset && offset <= end
  }
}
