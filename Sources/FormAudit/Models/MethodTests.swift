import SwiftReader

/// What a method looks at before it acts: in its own `if`, `guard` and `switch`, in those of the methods
/// that it calls on itself, and in every override of any of them.
package struct MethodTests {
  /// The properties that the tests read.
  private var names: Set<String> = []
  /// Whether one reads a parameter, a local or a computed value, which may stand for anything.
  private var isOpen: Bool = false

  /// Nil if no type of the family has a body for the method.
  init?(of method: String, in family: [AppType]) {
    func bodies(_ name: String) -> [Definition] {
      family.flatMap { $0[name] }.filter { $0.member.isFunction && $0.member.body != nil }
    }
    var pending: [Definition] = bodies(method)
    guard !pending.isEmpty else { return nil }
    var seen: Set<String> = [method]
    while !isOpen, let next = pending.popLast() {
      for test in next.tests.withDescendants { note(test, in: family) }
      pending += next.member.mentions.filter { seen.insert($0).inserted }.flatMap(bodies)
    }
  }

  /// Whether it may be a test of any of these properties.
  func mayRead(anyOf properties: Set<String>) -> Bool {
    isOpen || !names.isDisjoint(with: properties)
      || names.contains {
        $0.namesVerdict || $0.hasWord(among: ["ok", "allowed", "state", "status"])
      }
  }

  /// Whether it is a test of one of these properties, or of a verdict on them.
  package func validates(anyOf properties: Set<String>) -> Bool {
    names.contains {
      properties.contains($0) || $0.hasWord(among: ["valid", "invalid", "validate", "can"])
    }
  }

  mutating func formUnion(_ other: MethodTests) {
    names.formUnion(other.names)
    isOpen = isOpen || other.isOpen
  }

  private mutating func note(_ part: Expression, in family: [AppType]) {
    var roots: [String] = []
    if case .name(let name) = part.kind { roots = [name] }
    if case .chain(let base, let links) = part.kind {
      let members: [String] = links.compactMap(\.memberName)
      names.formUnion(members.filter { $0 != "isEmpty" && $0 != "count" })
      if case .name("self") = base.kind { roots = Array(members.prefix(1)) }
    }
    for name in roots where name.first?.isLowercase == true || name.hasPrefix("$") {
      guard !["self", "nil", "true", "false"].contains(name) else { continue }
      names.insert(name)
      if !family.contains(where: { $0.property(name)?.member.isStored == true }) { isOpen = true }
    }
  }
}

extension Definition {
  /// What its `if`, `guard` and `switch` statements look at.
  fileprivate var tests: [Expression] {
    statements.guards
      + expressions.flatMap { expression -> [Expression] in
        switch expression.kind {
        case .branches(let branches):
          branches.flatMap { $0.clauses.map(\.subject) + $0.body.guards }
        case .switch(let subject, _): [subject]
        case .closure(_, let body): body.guards
        default: []
        }
      }
  }
}

extension [Statement] {
  fileprivate var guards: [Expression] {
    flatMap { statement -> [Expression] in
      switch statement {
      case .guard(let clauses, _): clauses.map(\.subject)
      case .block(let body), .uncertainBlock(let body): body.guards
      default: []
      }
    }
  }
}
