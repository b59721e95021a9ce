import FormModel
import SwiftReader

/// What the declaration of a term tells, such as `var size: Size = .small` for `order.size`.
package struct DeclaredProperty {
  package enum Start: Equatable {
    /// The view's caller gives it.
    case given
    /// A Bool, a case, a number, `nil`, `[]`, `now`, or a string in its quotes.
    case literal(String)
    case computed(Place)
  }

  /// With the types around it, if it is the app's.
  package let typeName: String?
  /// The cases of its enum, and `nil` if it is optional. Empty for any other type.
  package let cases: [String]
  fileprivate let definition: Definition
  fileprivate let owner: AppType

  private var member: Member { definition.member }

  package var place: Place { definition.place }

  /// Whether it is a view's, and stays as the view's caller gives it.
  package var isArgument: Bool { owner.isView && member.isStored && member.attributes.isEmpty }

  /// Whether it is a view's state, and none but the view's layout reads it.
  package var isOnlyForLayout: Bool {
    owner.isView && member.isState
      && owner.definitions.allSatisfy {
        $0 === definition || $0.member.type?.name == "View" || !$0.names.contains(member.name)
      }
  }

  /// Whether it is a view's way to what its caller keeps.
  var isLent: Bool {
    owner.isView && member.isStored && member.initialValue == nil && !member.isState
  }

  /// Whether code of its own runs when it is read or set.
  package var hasCode: Bool { member.body != nil || member.accessors != nil }

  /// `Guest` for `[Guest]`.
  package var elementTypeName: String? {
    let name = String(
      definition.extent.text.drop { $0 != "[" }.dropFirst().prefix {
        $0.isLetter || $0.isNumber || $0 == "."
      })
    return name.isCapitalized ? name : nil
  }

  package var start: Start {
    if member.attributes.contains("Binding") { return .given }
    let assigned: [Place] = owner["init"].flatMap { $0.valuesAssigned(to: member.name) }
    let declared: Place? = member.initialValue.map { Place(file: definition.file, span: $0.span) }
    guard let first = assigned.first ?? declared else {
      return member.type?.isOptional == true ? .literal("nil") : .given
    }
    let isKept: Bool = member.attributes.contains { $0.hasSuffix("Storage") }
    return first.literal.flatMap { assigned.count > 1 || isKept ? nil : .literal($0) }
      ?? .computed(first)
  }

  /// Its own name, and those of the members that its getter reads, directly or through others.
  var sources: Set<String> {
    var seen: Set<String> = []
    var pending: [String] = [member.name]
    while let name = pending.popLast() {
      guard !owner[name].isEmpty, seen.insert(name).inserted else { continue }
      pending += owner[name].filter { !$0.member.isStored }.flatMap(\.names)
    }
    return seen
  }
}

extension FormFinder {
  /// Follows a path such as `order.size` from its view. Nil if it leaves the app's types.
  package func property(for term: Term) -> DeclaredProperty? {
    var type: AppType? = homes[term]?.type ?? owners[term.owner]
    var found: (definition: Definition, owner: AppType)?
    for step in homes[term]?.path ?? term.text.steps {
      guard let owner = type.flatMap({ family(of: $0).first { $0.property(step) != nil } }),
        let definition = owner.property(step)
      else { return nil }
      found = (definition, owner)
      type = index.type(of: definition, in: owner)
    }
    guard let (definition, owner) = found else { return nil }
    let member: Member = definition.member
    let cases: [String] = type?.cases ?? []
    return DeclaredProperty(
      typeName: type?.path ?? member.type?.name ?? member.initialValue?.kind.typeOfCase ?? member
        .typeName ?? member.initialValue?.kind.numberType,
      cases: cases.isEmpty || member.type?.isOptional != true ? cases : cases + ["nil"],
      definition: definition, owner: owner)
  }

  /// The view's `order` for `order.size`.
  package func firstProperty(of term: Term) -> DeclaredProperty? {
    property(for: Term(term.text.firstStep, owner: term.owner))
  }

  /// The type of `order` for `order.size`, where the term was read as a property of the app's model.
  package func typeName(declaring term: Term) -> String? { homes[term]?.type.path }
}

extension Definition {
  /// The `x` of each `name = x`, `self.name = x` and `_name = State(initialValue: x)`.
  fileprivate func valuesAssigned(to name: String) -> [Place] {
    expressions.compactMap { expression in
      guard case .assignment(let target, _, let source) = expression.kind,
        [name, "_" + name].contains(file.source[target.span].lastStep)
      else { return nil }
      var value: Expression = source
      if case .chain(_, let links) = source.kind, let wrapped = links.last?.arguments.first,
        wrapped.label == "initialValue" || wrapped.label == "wrappedValue"
      {
        value = wrapped.value
      }
      return Place(file: file, span: value.span)
    }
  }
}

extension Place {
  /// As ``DeclaredProperty/Start/literal(_:)`` has it. Nil if its code is no literal.
  fileprivate var literal: String? {
    let text: String = text
    if ["Date()", "Date.now", ".now"].contains(text) { return "now" }
    if text == "String()" { return "\"\"" }
    if text == "[]" || text.hasSuffix("]()") { return "[]" }
    if text == "nil" || Bool(text) != nil || Double(text) != nil { return text }
    if text.first == "\"" {
      return String(text.dropFirst().dropLast()).unescaped == nil ? nil : text
    }
    let isCase: Bool =
      (text.first == "." || text.isCapitalized) && text.contains(".") && text.lastStep.isName
      && text.steps.dropLast().allSatisfy { $0.isEmpty || $0.isCapitalized }
    return isCase ? text.lastStep : nil
  }
}

extension Expression.Kind {
  /// `Post.Audience` for `Post.Audience.friends`.
  fileprivate var typeOfCase: String? {
    guard case .chain(let base, let links) = self, case .name(let root) = base.kind,
      root.isCapitalized
    else { return nil }
    return ([root] + links.map { $0.memberName ?? "" }.prefix(while: \.isCapitalized)).joined(
      separator: ".")
  }

  fileprivate var numberType: String? {
    if case .number(let digits) = self { digits.contains(".") ? "Double" : "Int" } else { nil }
  }
}
