/// The value of an input, a toggle or a picker, or the row count of a repeat.
public enum StateValue: Hashable, Sendable, CustomStringConvertible {
  /// Of a toggle or a Bool input.
  case bool(Bool)
  /// The name of an option.
  case option(String)
  /// How many rows a repeat has.
  case rows(Int)

  /// The spelling decides the case, since no option is called `true` or starts with a digit.
  package init(_ text: String) {
    self = Bool(text).map(Self.bool) ?? Int(text).map(Self.rows) ?? .option(text)
  }

  /// As `walk --set` takes it.
  public var description: String {
    switch self {
    case .bool(let value): String(value)
    case .option(let name): name
    case .rows(let count): String(count)
    }
  }
}

/// A value for everything that a form's conditions and rows depend on.
package struct State: Sendable {
  /// Inputs, toggles and pickers in source order, then repeats.
  package private(set) var settings: [(name: String, value: StateValue)] = []
  private var values: [String: StateValue] = [:]
  private var parts: [Bool] = []

  /// Whatever is not chosen has its default.
  package init(of form: Model.Form, choosing chosen: [String: StateValue] = [:]) {
    for control in form.controls {
      guard let initial = control.initialValue else { continue }
      settings.append((control.name, chosen[control.name] ?? initial))
    }
    for list in form.repeats {
      settings.append((list.name, chosen[list.name] ?? .rows(list.initialRows)))
    }
    for (name, value) in settings { values[name] = value }
    for part in form.conditionParts { parts.append(satisfies(part)) }
  }

  package func rows(of list: Model.Repeat) -> Int {
    guard case .rows(let count) = values[list.name] else { return 0 }
    return count
  }

  package func satisfies(_ condition: Condition) -> Bool {
    switch condition {
    case .always: true
    case .never: false
    case .isOn(let name): values[name] == .bool(true)
    case .equals(let name, let option): values[name] == .option(option)
    case .not(let operand): !satisfies(operand)
    case .all(let operands): operands.allSatisfy(satisfies)
    case .any(let operands): operands.contains(where: satisfies)
    case .part(let index): parts[index]
    }
  }
}
