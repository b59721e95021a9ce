import FormModel

/// The attributes of a field, ready to be read and stored.
///
/// Cores that use one copy at once contend for its reference counts, which slows `check`.
/// So forms that are checked side by side get different copies.
final class FieldAttributes: Sendable {
  static let shared = FieldAttributes(Model.Field.attributes)
  static let copies: [FieldAttributes] = (0..<4).map { _ in
    FieldAttributes(Model.Field.makeAttributes())
  }

  let descriptors: [AttributeDescriptor<Model.Field>]
  let table: AttributeTable

  private init(_ descriptors: [AttributeDescriptor<Model.Field>]) {
    self.descriptors = descriptors
    table = AttributeTable(descriptors)
  }
}
