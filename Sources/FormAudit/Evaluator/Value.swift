import FormModel
import SwiftReader

/// What an expression is known to be without running the app.
enum Value {
  /// `type` is the name of its type, if that is written.
  case unknown(Term, type: String? = nil)
  case truth(ViewCondition)
  case constant(Constant)
  /// With where it is written, or where the constant that holds it is named.
  case string(String, at: Place)
  /// A `Text`, with what it says. A heading labels no field that follows it.
  case text(Observed<String>, isHeading: Bool = false)
  case focusState(FocusVariable)
  case focusBinding(FocusVariable)
  case closure(Closure)
  indirect case method([Definition], receiver: Value)
  case type(AppType)
  case instance(Instance)
  /// Any view, as the fields, controls and buttons in it.
  case view([Piece])
  case navigation(SpecBinding)
  /// One of these, none of which is a choice itself.
  case choice([(condition: ViewCondition, value: Value)])

  static var nothing: Value { .view([]) }
  static var null: Value { .constant(Constant(name: "nil")) }

  /// As a part of a larger term.
  var term: Term {
    switch self {
    case .unknown(let term, _): term
    case .truth(let condition):
      Term(condition.swiftText, owner: condition.terms.map(\.owner).max() ?? 0)
    case .constant(let constant): Term(constant.name.asSwiftLiteral, owner: 0)
    case .string(let text, _): Term("\"\(text)\"", owner: 0)
    case .focusState(let variable), .focusBinding(let variable): variable.term
    case .type(let type): Term(type.name, owner: 0)
    case .instance(let instance): Term(instance.type?.name ?? "self", owner: instance.id)
    // A term takes the highest owner of its parts, so `.max` marks all that reads a navigation.
    case .navigation: Term("form", owner: .max)
    case .choice(let choices): .joining(choices.map(\.value), by: " or ")
    case .text, .closure, .method, .view: Term("…", owner: 0)
    }
  }

  /// A string counts as written where its constant is named.
  func named(at place: Place?) -> Value {
    guard case .string(let text, let origin) = self else { return self }
    return .string(text, at: place ?? origin)
  }

  /// An unknown value learns its type from the declaration that it is given to.
  func typed(as name: String?) -> Value {
    guard case .unknown(let term, nil) = self else { return self }
    return .unknown(term, type: name)
  }

  var constant: Constant? {
    if case .constant(let constant) = self { constant } else { nil }
  }

  /// Where a case is expected, `Speed.slow` is one, even if its enum is not at hand.
  var enumCase: Constant? {
    guard case .unknown(let term, nil) = self else { return constant }
    let steps: [String] = term.text.steps
    let isCase: Bool =
      steps.count > 1 && steps.dropLast().allSatisfy(\.isCapitalized)
      && term.text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "." || $0 == "_" }
    return isCase ? Constant(name: term.text.lastStep) : nil
  }

  /// Each thing that it may be, and when.
  var choices: [(condition: ViewCondition, value: Value)] {
    if case .choice(let choices) = self { choices } else { [(.always, self)] }
  }

  /// Whether it is no text, and no view with an item in it.
  var isBlank: Bool {
    switch self {
    case .unknown: true
    case .view(let pieces): pieces.isEmpty
    default: false
    }
  }

  /// Whether it is `true`, `false` or a string.
  var isLiteral: Bool {
    switch self {
    case .truth(let condition): condition.isAlways || condition.isNever
    case .string: true
    default: false
    }
  }

  var isFunction: Bool {
    switch self {
    case .closure, .method: true
    default: false
    }
  }

  /// Whether it is data, with no field, handler or focus in it.
  var isPlain: Bool {
    switch self {
    case .unknown, .truth, .constant, .string, .text: true
    case .choice(let choices): choices.allSatisfy(\.value.isPlain)
    default: false
    }
  }

  /// Whether it is a view, or made by a call like `Image(…)`, on which any method is most likely a modifier.
  var isLikelyView: Bool {
    switch self {
    case .view, .text: true
    case .unknown(let term, let type?): !type.isEmpty && term.text.utf8.starts(with: type.utf8)
    default: isDrawn
    }
  }

  /// Whether it is, or may be, a view with something in it.
  var isDrawn: Bool {
    switch self {
    case .view(let pieces): !pieces.isEmpty
    case .instance(let instance): instance.type?.isView == true
    default: false
    }
  }
}

/// An enum case, a number or `nil`.
struct Constant {
  /// With the constant parts of its payload: `home.street` for `.home(.street)`.
  let name: String
  /// False if its payload has other parts, as in `.guest(id)`.
  var isExact: Bool = true
  /// Where it is written.
  var place: Place?
  var type: AppType?

  var isNil: Bool { name == "nil" || name == "none" }
}

struct Closure {
  let parameters: [String]
  let body: [Statement]
  let scope: Scope
  let place: Place
}

extension Term {
  /// `a, b` for two values and a comma.
  static func joining(_ values: [Value], by separator: String) -> Term {
    let terms: [Term] = values.map(\.term)
    return Term(
      terms.map(\.text).joined(separator: separator), owner: terms.map(\.owner).max() ?? 0)
  }
}
