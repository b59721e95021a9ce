import FormDiagnostics
import FormModel
import FormSyntax
import FormUtilities

extension Resolver {
  private static let bools: Spellings = Spellings(["true", "false"])

  /// Nil if the value has an error, which has then been reported.
  mutating func read(_ attribute: Attribute, as entry: AttributeTable.Entry) -> Attributes.Value? {
    switch entry.sort {
    case .condition:
      guard let value = attribute.value else { return .condition(.always) }
      return resolveCondition(value).map(Attributes.Value.condition)
    case .bool:
      if attribute.value == nil { return .bool(true) }
      if isCondition(attribute.value) { return rejectCondition(in: attribute, for: entry.key) }
      guard case .name(let word) = attribute.value else { break }
      return choose(word, from: Self.bools, for: entry.key).map { .bool($0 == 0) }
    case .choice(let spellings):
      guard case .name(let word) = attribute.value else { break }
      return choose(word, from: spellings, for: entry.key).map(Attributes.Value.choice)
    case .string:
      if case .string(let word) = attribute.value { return .string(word.text) }
    case .count:
      if case .range(let range) = attribute.value { return readCount(range, for: entry.key) }
    case .numbers:
      if case .range(let range) = attribute.value { return readNumbers(range) }
    case .name:
      if case .name(let word) = attribute.value, !source[word].contains(".") {
        return .name(source.name(at: word))
      }
    case .typeName:
      if case .name(let word) = attribute.value { return readTypeName(source.name(at: word)) }
    case .names, .warnings:
      if let names = attribute.value?.names(in: source) { return readNames(names, for: entry.key) }
    }
    if case .malformed = attribute.value { return nil }
    log.report(UnknownValue.finding(wrongSortIn: attribute, entry: entry))
    return nil
  }

  private func isCondition(_ value: Value?) -> Bool {
    switch value {
    case .condition: true
    case .name(let word):
      Self.bools.indices[word, in: source] == nil && symbols[source[word]]?.isReadable == true
    default: false
    }
  }

  private mutating func rejectCondition(in attribute: Attribute, for key: AttributeKey)
    -> Attributes.Value?
  {
    log.report(UnknownValue.finding(conditionAt: attribute.value?.span ?? attribute.key, for: key))
    resolved.areConditionsCertain = false
    return nil
  }

  private func choose(_ word: Span, from spellings: Spellings, for key: AttributeKey) -> Int? {
    guard let index = spellings.indices[word, in: source] else {
      log.report(.unknownValue) {
        UnknownValue.finding(source.name(at: word), for: key.rawValue, among: spellings.clean)
      }
      return nil
    }
    annotations?.record(word, as: .builtIn(spellings.clean[index], of: key))
    return index
  }

  private func readCount(_ range: RangeSyntax, for key: AttributeKey) -> Attributes.Value? {
    let least: Int = key == .lines ? 1 : 0
    for case let bound? in [range.lower, range.upper] {
      guard bound.text.allSatisfy(\.isNumber), let count = Int(bound.text), count >= least else {
        log.report(UnknownValue.finding(count: bound, for: key, least: least))
        return nil
      }
    }
    let bounds: Bounds<Int> = Bounds(
      minimum: range.lower.flatMap { Int($0.text) }, maximum: range.upper.flatMap { Int($0.text) })
    return isFilled(bounds, at: range.span) ? .count(bounds) : nil
  }

  private func readNumbers(_ range: RangeSyntax) -> Attributes.Value? {
    let bounds: Bounds<Number> = Bounds(
      minimum: range.lower.flatMap { Number($0.text) },
      maximum: range.upper.flatMap { Number($0.text) })
    return isFilled(bounds, at: range.span) ? .numbers(bounds) : nil
  }

  private func isFilled<Bound>(_ bounds: Bounds<Bound>, at span: Span) -> Bool {
    if bounds.isEmpty { log.report(Conflict.finding(emptyRangeAt: span)) }
    return !bounds.isEmpty
  }

  private func readTypeName(_ word: Word) -> Attributes.Value? {
    if let index = AttributeTable.idTypes.indices[word.span, in: source] {
      annotations?.record(word.span, as: .builtIn(AttributeTable.idTypes.clean[index], of: .id))
      return .string(AttributeTable.idTypes.clean[index])
    }
    annotations?.record(word.span, as: .typeName)
    ReservedName.check(typeName: word, log: log)
    return .string(word.text)
  }

  private func readNames(_ names: [Word], for key: AttributeKey) -> Attributes.Value {
    guard key == .allow else { return .names(names) }
    return .names(
      names.filter { word in
        if RuleName(rawValue: word.text)?.isWarning == false {
          log.report(UnknownValue.finding(allowedError: word))
          return false
        }
        return choose(word.span, from: AttributeTable.warningNames, for: key) != nil
      })
  }
}
