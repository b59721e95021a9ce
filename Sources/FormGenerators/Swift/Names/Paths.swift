/// The name of a group's item is a path, such as `billing.address.street`.
extension String {
  var steps: [String] { split(separator: ".").map(String.init) }

  /// `billing`.
  var firstStep: String { isPath ? String(unicodeScalars.prefix { $0 != "." }) : self }

  /// Whether it has more than one step.
  var isPath: Bool { utf8.contains(UInt8(ascii: ".")) }

  /// `street`.
  var lastStep: String { steps.last ?? self }

  /// `billing.address`. Empty for a name that is no path.
  var withoutLastStep: String { steps.dropLast().joined(separator: ".") }

  /// The path as an expression reads it from the values.
  var properties: String { steps.map(\.declared).joined(separator: ".") }
}
