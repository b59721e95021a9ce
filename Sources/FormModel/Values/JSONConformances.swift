import FormUtilities

extension Number: JSONConvertible { package var json: JSON { .number(description) } }

extension StateValue: JSONConvertible {
  package var json: JSON {
    switch self {
    case .bool(let value): value.json
    case .option(let name): name.json
    case .rows(let count): count.json
    }
  }
}

extension Bounds: JSONConvertible where Bound: JSONConvertible {
  package var json: JSON { ["min": minimum, "max": maximum] }
}

extension Condition: JSONConvertible {
  package var json: JSON {
    switch self {
    case .always: .bool(true)
    case .never: .bool(false)
    case .isOn(let name): ["name": name, "is": true]
    case .equals(let name, let option): ["name": name, "is": option]
    case .not(let operand): ["not": operand]
    case .all(let operands): ["all": operands]
    case .any(let operands): ["any": operands]
    case .part(let index): ["part": index]
    }
  }
}
