import Foundation

/// Any JSON, to compare and to check against a schema.
indirect enum JSONValue: Decodable, Equatable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object([String: JSONValue])

  init(from decoder: any Decoder) throws {
    let box = try decoder.singleValueContainer()
    self =
      try box.decodeNil()
      ? .null
      : (try? .bool(box.decode(Bool.self))) ?? (try? .number(box.decode(Double.self)))
        ?? (try? .string(box.decode(String.self))) ?? (try? .array(box.decode([JSONValue].self)))
        ?? .object(box.decode([String: JSONValue].self))
  }

  init(_ text: String) throws {
    self = try JSONDecoder().decode(JSONValue.self, from: Data(text.utf8))
  }

  subscript(key: String) -> JSONValue? {
    if case .object(let members) = self { members[key] } else { nil }
  }
  var list: [JSONValue] { if case .array(let elements) = self { elements } else { [self] } }

  var types: [String] {
    switch self {
    case .null: ["null"]
    case .bool: ["boolean"]
    case .number(let number): number == number.rounded() ? ["number", "integer"] : ["number"]
    case .string: ["string"]
    case .array: ["array"]
    case .object: ["object"]
    }
  }
}

extension JSONValue {
  /// The keywords that the schema uses. Stricter than a reader should be: every key must be described.
  func fits(_ schema: JSONValue, root: JSONValue? = nil) -> Bool {
    let root = root ?? schema
    if case .string(let path) = schema["$ref"],
      let target = root["$defs"]?[String(path.dropFirst("#/$defs/".count))]
    {
      return fits(target, root: root)
    }
    if let options = schema["oneOf"] {
      return options.list.count { fits($0, root: root) } == 1
    }
    if let options = schema["enum"] { return options.list.contains(self) }
    guard types.contains(where: { schema["type"]?.list.contains(.string($0)) == true }) else {
      return false
    }
    switch self {
    case .array(let elements):
      return elements.allSatisfy { $0.fits(schema["items"] ?? .null, root: root) }
    case .object(let members):
      return members.allSatisfy { $1.fits(schema["properties"]?[$0] ?? .null, root: root) }
        && (schema["required"]?.list ?? []).allSatisfy(members.keys.map(JSONValue.string).contains)
    default:
      return true
    }
  }

}
