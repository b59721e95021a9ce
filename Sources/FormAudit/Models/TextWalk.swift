import FormDiagnostics
import SwiftReader

/// Follows a field's text through code: into locals, closures and the functions that it is passed to.
///
/// It takes every branch, and asks of each expression only whether it carries the text.
final class TextWalk {
  enum Cargo: Equatable {
    case text
    /// A longer string with the text in it.
    case part
    /// A tuple with the text at this position, as `combineLatest` makes.
    case element(Int)
  }

  /// What the code that is being walked can see.
  struct Context {
    let file: AppFile
    let type: AppType?
    /// How it reaches the text from `self`. Empty if it does not.
    var path: [String] = []
    /// The local variables, each with what it carries of the text, if anything.
    var locals: [String: Cargo?] = [:]

    /// Each field has a walk of its own through the view, which must pass over the other fields quickly.
    func mayReachText(in code: Span) -> Bool {
      locals.values.contains { $0 != nil }
        || path.last.map(Place(file: file, span: code).includes) == true
    }
  }

  /// Keeps the walk finite and within the stack, also where functions call each other in a circle.
  private static let limits: (steps: Int, depth: Int) = (30_000, 120)

  let index: AppIndex
  var uses = TextUses()
  /// Whether to collect `uses.checks`, which only a draft needs.
  let notesChecks: Bool
  /// The properties that the text has been assigned to.
  private var copies: [TextTracer.Holder] = []
  /// What each function gives back when it gets the text under a name.
  private var results: [Place: [String: Cargo?]] = [:]
  private var steps: Int = 0
  private var depth: Int = 0
  /// How often the text has been met, which tells whether some code reads it.
  private var reads: Int = 0
  /// How often code has asked more of it than whether it is empty.
  var probes: Int = 0

  init(_ index: AppIndex, notesChecks: Bool) {
    (self.index, self.notesChecks) = (index, notesChecks)
  }

  func takeCopies() -> [TextTracer.Holder] {
    defer { copies = [] }
    return copies
  }

  func follow(setter: Closure) {
    var context = Context(file: setter.scope.file, type: setter.scope.type)
    context.locals[setter.parameters.first ?? "$0"] = .text
    noteComma(in: setter.place)
    _ = follow(setter.body, &context)
  }

  func follow(_ definition: Definition, as holder: TextTracer.Holder) {
    let earlierChecks: [TextUses.Check] = uses.checks
    defer { if notesChecks, index.refusesNothing(definition) { uses.checks = earlierChecks } }
    var context = Context(file: definition.file, type: holder.type, path: holder.path)
    let member: Member = definition.member
    for parameter in member.parameters { context.locals[parameter.name] = .some(nil) }
    if [member.name] == holder.path { context.locals["newValue"] = .text }
    let before: Int = uses.handovers.count + uses.parses.count
    if let value = member.initialValue { _ = follow(value, &context) }
    _ = noting(at: definition.place, ifCheck: definition.givesVerdict) {
      follow(
        member.accessors?.statements(in: definition.file.source) ?? definition.statements, &context)
    }
    if uses.handovers.count + uses.parses.count > before { noteComma(in: definition.extent) }
  }

  /// Walks a function whose parameter, or whose `self`, is the text.
  func enter(_ function: Definition, of type: AppType?, giving name: String) -> Cargo? {
    if let known = results[function.place]?[name] { return known }
    results[function.place, default: [:]][name] = .some(nil)
    var context = Context(file: function.file, type: type, locals: [name: .text])
    noteComma(in: function.extent)
    let result: Cargo? = noting(at: function.place, ifCheck: function.givesVerdict) {
      follow(function.statements, &context)
    }
    results[function.place]?[name] = .some(result)
    return result
  }

  /// Gives what they return, or else what the last one is.
  func follow(_ statements: [Statement], _ context: inout Context) -> Cargo? {
    var (returned, last): (Cargo?, Cargo?)
    for statement in statements {
      last = nil
      switch statement {
      case .expression(let expression): last = follow(expression, &context)
      case .exit(let result): returned = result.flatMap { follow($0, &context) } ?? returned
      case .declaration(let member):
        let cargo: Cargo? = member.initialValue.flatMap { follow($0, &context) }
        context.locals[member.name] = .some(cargo)
      case .guard(let clauses, let body):
        follow(clauses, &context, areChecks: true)
        returned = follow(block: body, context) ?? returned
      case .block(let body), .uncertainBlock(let body): last = follow(block: body, context)
      }
    }
    return returned ?? last
  }

  func follow(block: [Statement], _ outer: Context) -> Cargo? {
    var context: Context = outer
    return follow(block, &context)
  }

  func follow(_ expression: Expression, _ context: inout Context) -> Cargo? {
    guard context.mayReachText(in: expression.span) else { return nil }
    steps += 1
    depth += 1
    defer { depth -= 1 }
    guard steps < Self.limits.steps, depth < Self.limits.depth else { return nil }
    switch expression.kind {
    case .name: return follow(expression, [], &context)
    case .chain(let base, let links): return follow(base, links[...], &context)
    case .string(let text): return interpolates(text, context) ? .part : nil
    case .closure(let parameters, let body): return follow(parameters, body, given: nil, context)
    case .infix(let operands, let signs):
      let cargo: Cargo? = operands.compactMap { follow($0, &context) }.first
      let isComparison: Bool = cargo != nil && (signs[0] == "==" || signs[0] == "!=")
      if isComparison, !operands.contains(where: { context.file.source[$0.span] == "\"\"" }) {
        probes += 1
      }
      return signs[0] == "??" ? cargo : signs[0] == "+" && cargo != nil ? .part : nil
    case .assignment(let target, _, let source):
      if follow(source, &context) == .text { copy(to: target, at: expression.span, &context) }
      return nil
    case .branches(let branches):
      return branches.compactMap { branch in
        var inner: Context = context
        follow(branch.clauses, &inner, areChecks: branches.refuse(in: context.file))
        return follow(branch.body, &inner)
      }.first
    case .switch(let subject, let cases):
      _ = follow(subject, &context)
      return cases.compactMap { follow(block: $0.body, context) }.first
    default:
      for child in expression.children { _ = follow(child, &context) }
      return nil
    }
  }

  /// Walks a closure that is called with `cargo`.
  func follow(_ parameters: [String], _ body: [Statement], given cargo: Cargo?, _ outer: Context)
    -> Cargo?
  {
    var context: Context = outer
    for (position, name) in (parameters.isEmpty ? ["$0", "$1", "$2", "$3"] : parameters)
      .enumerated()
    {
      let isText: Bool = cargo == .text || cargo == .element(position)
      context.locals[name] = .some(isText ? .text : nil)
    }
    return follow(body, &context)
  }

  /// What the names at the start of a chain carry, such as `self.model.price`.
  func cargo(at names: [String], _ context: Context) -> Cargo? {
    let isText: Bool =
      !context.path.isEmpty && names.drop { $0 == "self" }.elementsEqual(context.path)
    let cargo: Cargo? =
      (names.count == 1 ? context.locals[names[0]] : nil) ?? (isText ? .text : nil)
    if cargo != nil { reads += 1 }
    return cargo
  }

  private func follow(
    _ clauses: [Clause], _ context: inout Context, areChecks: @autoclosure () -> Bool
  ) {
    for clause in clauses {
      let place = Place(file: context.file, span: clause.subject.span)
      let cargo: Cargo? = noting(at: place, ifCheck: areChecks()) {
        follow(clause.subject, &context)
      }
      if case .unwrap(let name, _) = clause { context.locals[name] = .some(cargo) }
    }
  }

  /// Walks some code, and notes it as a check if it is one and reads the text.
  private func noting(
    at place: Place, ifCheck isCheck: @autoclosure () -> Bool, _ walk: () -> Cargo?
  )
    -> Cargo?
  {
    let earlier: (reads: Int, probes: Int) = (reads, probes)
    let cargo: Cargo? = walk()
    if notesChecks, reads > earlier.reads, isCheck(), !place.text.seeksLineEnd {
      uses.checks.append(TextUses.Check(place: place, looksInside: probes > earlier.probes))
    }
    return cargo
  }

  private func copy(to target: Expression, at span: Span, _ context: inout Context) {
    let names: [String] = context.file.source[target.span].split(separator: ".").map {
      String($0.filter { $0 != "?" })
    }
    if names.count == 1, context.locals[names[0]] != nil {
      context.locals[names[0]] = .text
      return
    }
    let path: [String] = Array(names.drop { $0 == "self" })
    guard path != context.path else { return }
    uses.handovers.append(Place(file: context.file, span: span))
    if let type = context.type, path.allSatisfy(\.isName) {
      copies.append(TextTracer.Holder(type: type, path: path))
    }
  }

  private func interpolates(_ literal: String, _ context: Context) -> Bool {
    literal.split(separator: "\\").contains { piece in
      piece.first == "("
        && cargo(
          at: piece.dropFirst().prefix { $0 != ")" }.split(separator: ".").map(String.init), context
        ) != nil
    }
  }

  private func noteComma(in code: Place) {
    if code.mindsComma { uses.mindsComma = true }
  }
}

extension Place {
  /// Whether its code deals with the decimal separator of other regions.
  var mindsComma: Bool {
    ["of: \",\"", "== \",\"", "replacing(\",\"", "decimalSeparator", ".,\"", ",.\""].contains(
      where: includes)
  }
}
