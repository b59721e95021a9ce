import FormDiagnostics
import FormModel
import FormSyntax

/// What one declaration's braces say, ready to be stored in the model.
struct ReadAttributes {
  fileprivate struct Written {
    /// Its place among the descriptors.
    let index: Int
    /// Nil if it has an error.
    let value: ParsedValue?
    let key: Span
    let span: Span
  }

  fileprivate var written: [Written] = []
  /// The descriptors that an unknown key may have been meant for.
  fileprivate var maybeMeant: [Int] = []
  /// Whether text with an error may have been meant to say anything at all.
  fileprivate var isDamaged: Bool

  func apply<Owner>(
    _ descriptors: [AttributeDescriptor<Owner>], to owner: inout Owner, log: FindingLog
  ) {
    for each in written {
      guard let earlier = descriptors[each.index].write(&owner, each.value, each.span) else {
        continue
      }
      log.report(
        DuplicateAttribute.finding(descriptors[each.index].key, at: each.key, earlier: earlier))
    }
    for index in isDamaged ? Array(descriptors.indices) : maybeMeant {
      descriptors[index].invalidate(&owner)
    }
  }
}

extension Resolver {
  /// `owner` is nil for a declaration that is no item.
  mutating func readAttributes(
    _ written: [Attribute], of declaration: Declaration, owner: Item?
  ) -> ReadAttributes {
    let table: AttributeTable = .of(declaration.keyword)
    var attributes = ReadAttributes(isDamaged: declaration.isDamaged)
    attributes.written.reserveCapacity(written.count)
    let firstReference: Int = references.count
    let enclosing: Int? = facts.mentions.enclosing
    defer { facts.mentions.enclosing = enclosing }
    for attribute in written {
      guard let entry = table.entry(spelled: attribute.key.text) else {
        reject(attribute, on: declaration.keyword, among: &attributes)
        continue
      }
      annotations?.record(attribute.key.span, as: .key(entry))
      let value: ParsedValue? = read(attribute, as: entry, on: declaration.keyword, owner: owner)
      if case .reference = value, case .reference(let kind) = entry.shape,
        !references[firstReference...].contains(where: { $0.kind == kind })
      {
        references.append(
          Reference(
            kind: kind, owner: owner, namespace: names,
            words: attribute.value?.names ?? []))
      }
      attributes.written.append(
        .init(index: entry.index, value: value, key: attribute.key.span, span: attribute.span))
    }
    return attributes
  }

  /// Reports an unknown key, and makes invalid whatever it may have been meant to say.
  private mutating func reject(
    _ attribute: Attribute, on owner: Keyword, among attributes: inout ReadAttributes
  ) {
    let key: Word = attribute.key
    let isDeclared: Bool = names.symbols[key.text] != nil
    if case .malformed = attribute.value {
      // Its value has been reported already, and one message for an entry is enough.
      attributes.isDamaged = true
    } else {
      attributes.maybeMeant += UnknownAttribute.report(
        key, isBare: attribute.value == nil, on: owner, isDeclared: isDeclared, log: log
      ).map(\.index)
    }
    // It may be an option that has lost its keyword, or the `b` of `order: a, b`.
    names.skippedNames.formUnion((attribute.value?.names ?? [key]).map(\.text))
    if isDeclared, owner == .form { form.$order.invalidate() }
    // The value may be a condition that reads an input.
    if attribute.value != nil { facts.areConditionsValid = false }
  }
}
