import FormDiagnostics
import FormModel
import SwiftReader

extension TextWalk {
  /// What a chain has come to so far.
  private enum Receiver {
    /// Only names, such as `self.model`. Empty before the first.
    case names([String])
    case value(Cargo?)
  }

  /// The members of a string, a binding or a publisher that give the same text, more or less.
  private static let keepers: Set<String> = [
    "wrappedValue", "trimmingCharacters", "lowercased", "uppercased", "replacingOccurrences",
    "replacing", "filter", "prefix", "dropFirst", "removeDuplicates", "debounce", "receive",
    "eraseToAnyPublisher", "String", "Just", "NSString",
  ]
  private static let transforms: Set<String> = ["map", "flatMap", "compactMap", "sink"]
  private static let stringTypes: [String] = ["String", "StringProtocol"]

  func follow(_ base: Expression, _ links: ArraySlice<Suffix>, _ context: inout Context) -> Cargo? {
    var receiver: Receiver = .names([])
    var steps: [(name: String, start: Span, call: Suffix?)] = []
    if case .name(let name) = base.kind {
      steps = [(name.withoutProjection ?? name, base.span, nil)]
    } else {
      receiver = .value(follow(base, &context))
    }
    for link in links {
      if link.isCall, !steps.isEmpty, steps[steps.count - 1].call == nil {
        steps[steps.count - 1].call = link
      } else {
        steps.append((link.memberName ?? "", link.span, link.memberName == nil ? link : nil))
      }
    }
    for (name, start, link) in steps {
      let place = Place(file: context.file, span: start.through(link?.span ?? start))
      // In an extension of `String`, a bare name may be a member of the text.
      if case .names([]) = receiver, context.locals["self"] != nil, context.locals[name] == nil,
        !name.isCapitalized
      {
        receiver = .value(.text)
      }
      if let link {
        receiver = .value(call(name, link, on: receiver, at: place, &context))
      } else if cargo(of: receiver, context) == .text {
        receiver = .value(member(name, at: place))
      } else if case .names(let names) = receiver {
        receiver = .names(names + [name])
      } else {
        receiver = .value(nil)
      }
    }
    return cargo(of: receiver, context)
  }

  private func cargo(of receiver: Receiver, _ context: Context) -> Cargo? {
    switch receiver {
    case .names(let names): cargo(at: names, context)
    case .value(let cargo): cargo
    }
  }

  private func member(_ name: String, at place: Place) -> Cargo? {
    if let own = index.members(named: name, addedTo: Self.stringTypes).first {
      return enter(own, of: nil, giving: "self")
    }
    if name == "doubleValue" || name == "floatValue", place.file.whole.includes("as NSString") {
      uses.parses.append(.init(result: .decimal, name: name, place: place, ignoresLocale: true))
    }
    if Self.keepers.contains(name) { return .text }
    if name != "isEmpty" { probes += 1 }
    return nil
  }

  private func call(
    _ name: String, _ link: Suffix, on receiver: Receiver, at place: Place, _ context: inout Context
  ) -> Cargo? {
    let own: Cargo? = cargo(of: receiver, context)
    var passed: [Cargo?] = []
    var transformed: Cargo?
    for argument in link.arguments {
      // A transform gets its receiver. `onChange` and a binding's setter get what the first argument gives.
      let watches: Bool = name == "onChange" || name == "onReceive" || name == "Binding"
      let given: Cargo? = Self.transforms.contains(name) ? own : watches ? passed.first ?? nil : nil
      if case .closure(let parameters, let body) = argument.value.kind {
        transformed = follow(parameters, body, given: given, context)
        passed.append(name == "Binding" ? transformed : nil)
      } else {
        passed.append(follow(argument.value, &context))
        if given == .text { transformed = apply(argument.value, context) }
      }
    }
    if Self.transforms.contains(name), own != nil { return transformed }
    if name.lowercased().hasPrefix("combinelatest") {
      let first: [Cargo?] = name.isCapitalized ? [] : [own]
      return (first + passed).firstIndex(of: .text).map(Cargo.element)
    }
    if own == .text {
      if name == "filter", place.keepsOnlyFullStop { uses.fullStopFilters.append(place) }
      if name == "filter", place.keepsOnlyDigits { uses.keepsOnlyDigits = true }
      return member(name, at: place)
    }
    guard let position = passed.firstIndex(where: { $0 != nil }) else { return own }
    if Self.keepers.contains(name) { return passed[position] }
    probes += 1
    let argument: Argument = link.arguments[position]
    if context.file.source.byte(at: argument.value.span.start) != UInt8(ascii: "$")
      || argument.label == nil
    {
      uses.handovers.append(place)
    }
    if var parse = TextUses.Parse(name, labels: link.arguments.map(\.label), at: place),
      position == 0
    {
      (parse.isForced, parse.isPartial) = (link.isForced, passed[0] == .part)
      uses.parses.append(parse)
      return nil
    }
    guard passed[position] == .text, case .names(let names) = receiver else { return nil }
    if notesChecks, let made = index.type(named: name, in: context.file, within: context.type) {
      followRefusals(of: argument, in: link, by: made)
    }
    return pass(argument, of: link, to: functions(named: name, of: names, context))
  }

  /// A value that is made of the text may throw for it, in its initializer or in a later call.
  private func followRefusals(of text: Argument, in call: Suffix, by type: AppType) {
    for code in type.definitions where code.extent.includes("throw ") {
      if code.member.keyword == .initializer {
        _ = pass(text, of: call, to: [(code, type)])
      } else if let label = text.label {
        follow(code, as: TextTracer.Holder(type: type, path: [label]))
      }
    }
  }

  private func pass(_ text: Argument, of call: Suffix, to functions: [(Definition, AppType?)])
    -> Cargo?
  {
    functions.compactMap { function, type in
      let slots: [Slot] = function.member.parameters.map(Slot.init)
      let taker: Int? = call.arguments.matching(slots)?.firstIndex { $0?.span == text.value.span }
      return taker.flatMap { enter(function, of: type, giving: slots[$0].name) }
    }.first
  }

  /// Gives the text to a function that is passed by name, as in `map(Double.init)`.
  private func apply(_ reference: Expression, _ context: Context) -> Cargo? {
    let place = Place(file: context.file, span: reference.span)
    let names: [String] = String(place.text.prefix { $0 != "(" }).steps
    guard let name = names.last else { return nil }
    if name == "init", let parse = TextUses.Parse(names[0], labels: [nil], at: place) {
      uses.parses.append(parse)
    }
    return functions(named: name, of: names.dropLast(), context).compactMap { function, type in
      function.member.parameters.last.flatMap { enter(function, of: type, giving: $0.name) }
    }.first
  }

  /// The methods that a call may run, with every override. `names` lead to the receiver.
  private func functions(named name: String, of names: [String], _ context: Context)
    -> [(Definition, AppType?)]
  {
    var type: AppType? = context.type
    for step in names where step != "self" && step != "Self" {
      if step.isCapitalized {
        type = index.type(named: step, in: context.file, within: type)
      } else if let owner = type, step != "shared" {
        type = owner.property(step).flatMap { index.type(of: $0, in: owner) }
      }
    }
    let methods: [(Definition, AppType?)] = (type.map(index.family) ?? []).flatMap { owner in
      owner[name].map { ($0, owner) }
    }
    return methods.isEmpty && names.isEmpty
      ? index.globals[name, default: []].map { ($0, nil) } : methods
  }
}

extension TextUses.Parse {
  /// Nil for a call that is none of the standard library's or Foundation's parsers.
  fileprivate init?(_ name: String, labels: [String?], at place: Place) {
    switch (name, labels) {
    case (_, [nil]) where ValueKind(swiftType: name) == .integer:
      self.init(result: .wholeNumber, name: name, place: place)
    case ("Double", [nil]), ("Float", [nil]), ("TimeInterval", [nil]), ("Decimal", ["string"]),
      ("NSDecimalNumber", ["string"]):
      self.init(result: .decimal, name: name, place: place, ignoresLocale: true)
    case ("Decimal", ["string", "locale"]), ("number", ["from"]):
      self.init(result: .decimal, name: name, place: place)
    case ("URL", ["string"]), ("URLComponents", ["string"]):
      self.init(result: .url, name: name, place: place)
    case ("UUID", ["uuidString"]), ("Data", ["base64Encoded"]):
      self.init(result: .other, name: name, place: place)
    default: return nil
    }
  }
}

extension ValueKind {
  /// Nil for a type that is no number.
  package init?(swiftType name: String) {
    if ["Double", "Float", "CGFloat", "Decimal", "TimeInterval"].contains(name) {
      self = .decimal
    } else if ["Int", "UInt"].contains(name.filter(\.isLetter)) {
      self = .integer
    } else {
      return nil
    }
  }
}

extension Place {
  /// For a filter such as `filter(\.isNumber)`.
  fileprivate var keepsOnlyDigits: Bool { includes("Number") && !includes("||") && !includes("!") }

  /// For a filter such as `{ $0.isNumber || $0 == "." }`.
  fileprivate var keepsOnlyFullStop: Bool {
    includes("89.\"") || includes("90.\"") || includes("\".01")
      || (includes("== \".\"") && includes("Number"))
  }
}
