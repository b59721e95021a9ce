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
