import FormDiagnostics

/// Items that appear once for each row of a list.
public struct Repeat: Sendable {
  /// An index into ``Form/repeats``.
  package typealias ID = Int

  /// As the spec declares it.
  public let name: String
  package let nameSpan: Span
  /// The label in quotes, or one made from the name.
  public let label: String
  /// Indices into ``Form/fields``.
  public package(set) var fields: Range<Int> = 0..<0
  package var controls: Range<Control.ID> = 0..<0
  /// One row.
  package var body: [Form.Node] = []

  /// Joins every `if` around it.
  @Setting public package(set) var shown: Condition = .always
  /// When its rows can be edited, with what the blocks around it and `defaults` say.
  @Setting public package(set) var enabled: Condition = .always
  /// When its rows cannot be edited, but are still validated and submitted. Blocks and `defaults` count.
  @Setting public package(set) var readOnly: Condition = .never
  /// The Swift type of a row's id.
  @Setting public package(set) var idType: String = "UUID"
  @Setting package var rowBounds: Bounds<Int> = .init(minimum: 0, maximum: nil)
  /// Whether Return in the last row adds another.
  @Setting public package(set) var grows: Bool = false
  /// Whether its fields are outside the chain.
  @Setting public package(set) var isSkipped: Bool = false
  /// Earlier names, under which stored values still decode.
  @Setting public package(set) var formerNames: [String] = []
  @Setting package var mapping: Mapping = .ownName
  /// What one row is called.
  @Setting package var rowLabel: String? = nil
  @Setting package var addLabel: String? = nil
  /// For one that grows: when an end of `rows` that is no literal leaves no room for another row.
  package var isFull: Condition = .never

  package init(name: String, at span: Span, label: String) {
    self.name = name
    self.nameSpan = span
    self.label = label
  }

  /// What each row shows, from top to bottom.
  public var items: [Item] { body.items }
  /// The fewest rows that are valid.
  public var minimumRows: Int { rowBounds.minimum ?? 0 }
  /// The most rows that are valid, if there is a limit.
  public var maximumRows: Int? { rowBounds.maximum }
  /// The row counts that are allowed.
  package var rows: ClosedRange<Int> { minimumRows...(maximumRows ?? .max) }
  /// One row, unless `rows` rules that out.
  package var initialRows: Int { min(max(1, rows.lowerBound), rows.upperBound) }
}

extension Repeat {
  package static let attributes: [AttributeDescriptor<Self>] =
    [
      .init("skip", \._isSkipped, .bool, "Can be tapped, but is no part of the chain."),
      .init("id", \._idType, .typeName, "The Swift type of a row's id."),
      .init("rows", \._rowBounds, .rows, "How many rows there may be."),
      .init("row", \._rowLabel, .optional(.string), "What one row is called."),
      .init("add", \._addLabel, .optional(.string), "The title of the button that adds a row."),
      .init("grow", \._grows, .bool, "Return in the last row adds another."),
      .was(\._formerNames),
      .to(\._mapping),
    ] + AttributeDescriptor.ofBlock(enabled: \._enabled, readOnly: \._readOnly)
}
