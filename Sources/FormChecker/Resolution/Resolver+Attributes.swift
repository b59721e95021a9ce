import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  /// Reads a declaration's braces by the attribute table. Several `defaults` blocks add up.
  mutating func readAttributes(of owner: Declaration, after earlier: Attributes = Attributes())
    -> Attributes
  {
    var attributes: Attributes = earlier
    attributes.reserveCapacity(owner.attributes.count)
    let enclosing: Int? = resolved.mentions.enclosing
    defer { resolved.mentions.enclosing = enclosing }
    if owner.isDamaged { attributes.doubtful = AttributeKey.allCases }
    for attribute in owner.attributes {
      guard let entry = AttributeTable.entry(forKeyAt: attribute.key, in: source, on: owner.keyword)
      else {
        reject(attribute, on: owner.keyword, among: &attributes)
        continue
      }
      annotations?.record(attribute.key, as: .key(entry))
      let value: Attributes.Value? = read(attribute, as: entry)
      if let first = attributes.span(of: entry.key) {
        log.report(DuplicateAttribute.finding(entry.key, at: attribute.key, earlier: first))
      } else if let value {
        attributes.add(entry.key, value, at: attribute.span)
        continue
      }
      if attributes.isCertain(entry.key) { attributes.doubtful.append(entry.key) }
    }
    return attributes
  }

  /// Reports an unknown key, and puts in doubt whatever it may have been meant to say.
  private mutating func reject(
    _ attribute: Attribute, on owner: Keyword, among attributes: inout Attributes
  ) {
    let key: Word = source.name(at: attribute.key)
    let meant: [AttributeKey] = UnknownAttribute.report(
      key, value: attribute.value, on: owner, isDeclared: symbols[key.text] != nil, log: log)
    attributes.doubtful += meant.filter { attributes.isCertain($0) }
    // It may be an option or a list element that has lost its keyword or its brackets.
    skippedNames.formUnion((attribute.value?.names(in: source) ?? [key]).map(\.text))
    if symbols[key.text] != nil, attributes.isCertain(.order) { attributes.doubtful.append(.order) }
    // The value may be a condition that reads an input.
    if attribute.value != nil { resolved.areConditionsCertain = false }
  }
}
