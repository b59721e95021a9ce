import FormDiagnostics
import FormModel
import FormSyntax

/// What one declaration's braces say. A key that is absent here was inferred or left at its default.
struct Attributes {
  enum Value {
    case bool(Bool)
    case string(String)
    case condition(Condition)
    /// An index into the key's spellings.
    case choice(Int)
    indirect case count(Bounds<Int>)
    indirect case numbers(Bounds<Number>)
    case name(Word)
    case names([Word])
  }

  private struct Written {
    let key: AttributeKey
    let value: Value
    let span: Span
  }

  private var written: [Written] = []
  /// Keys whose value did not resolve. Rules that would read one stay quiet.
  var doubtful: [AttributeKey] = []

  mutating func reserveCapacity(_ count: Int) {
    written.reserveCapacity(count)
  }

  mutating func add(_ key: AttributeKey, _ value: Value, at span: Span) {
    written.append(Written(key: key, value: value, span: span))
  }

  @inline(__always)
  subscript(key: AttributeKey) -> Value? {
    index(of: key).map { written[$0].value }
  }

  func span(of key: AttributeKey) -> Span? {
    index(of: key).map { written[$0].span }
  }

  /// Most questions are about keys that are absent, so this must not copy a value to answer.
  @inline(__always)
  private func index(of key: AttributeKey) -> Int? {
    written.indices.first { written[$0].key == key }
  }

  func has(_ key: AttributeKey) -> Bool {
    index(of: key) != nil
  }

  func forEachKey(_ body: (AttributeKey) -> Void) {
    for index in written.indices { body(written[index].key) }
  }

  func hasAny(of keys: [AttributeKey]) -> Bool {
    written.indices.contains { keys.contains(written[$0].key) }
  }

  func isCertain(_ keys: AttributeKey...) -> Bool {
    doubtful.isEmpty || !keys.contains(where: doubtful.contains)
  }

  func bool(_ key: AttributeKey) -> Bool? {
    if case .bool(let value) = self[key] { value } else { nil }
  }

  func string(_ key: AttributeKey) -> String? {
    if case .string(let value) = self[key] { value } else { nil }
  }

  func condition(_ key: AttributeKey) -> Condition? {
    if case .condition(let value) = self[key] { value } else { nil }
  }

  func choice<Choice: CaseIterable>(_ key: AttributeKey) -> Choice?
  where Choice.AllCases == [Choice] {
    if case .choice(let index) = self[key] { Choice.allCases[index] } else { nil }
  }

  var content: ContentType? {
    guard case .choice(let index) = self[.content], index < ContentType.all.count else {
      return nil
    }
    return ContentType.all[index]
  }

  func count(_ key: AttributeKey) -> Bounds<Int>? {
    if case .count(let value) = self[key] { value } else { nil }
  }

  func numbers(_ key: AttributeKey) -> Bounds<Number>? {
    if case .numbers(let value) = self[key] { value } else { nil }
  }

  func name(_ key: AttributeKey) -> Word? {
    if case .name(let value) = self[key] { value } else { nil }
  }

  func names(_ key: AttributeKey) -> [Word]? {
    if case .names(let value) = self[key] { value } else { nil }
  }
}
