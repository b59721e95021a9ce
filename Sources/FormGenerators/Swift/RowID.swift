import FormModel

extension Repeat {
  /// The id type as the app spells it.
  var writtenIDType: String {
    idType.split(separator: ".").map { String($0).declared }.joined(separator: ".")
  }
}

extension Form {
  /// The types that are nested in every form's generated types, by formc or by a conformance.
  private static let nestedTypes: Set<String> = [
    "Field", "Walker", "ReturnAction", "SubmitLabel", "Focus", "Bound", "ID",
  ]

  /// The id type as generated types spell it.
  func swiftIDType(of group: Repeat) -> String {
    idAlias(of: group) ?? group.writtenIDType
  }

  func writeIDAliases(access: String, to writer: inout CodeWriter) {
    for group in repeats {
      guard let alias = idAlias(of: group) else { continue }
      writer.line()
      writer.line("/// The id of a row of `\(group.name)`, under a name that no nested type hides.")
      writer.line("\(access)typealias \(alias) = \(group.writtenIDType)")
    }
  }

  /// Inside a navigation, `Field.ID` would mean its own `Field` and not the app's. Such a type gets
  /// an alias at the top level.
  private func idAlias(of group: Repeat) -> String? {
    let root: String = String(group.idType.prefix { $0 != "." })
    let isHidden: Bool =
      Self.nestedTypes.contains(root)
      || (root.hasSuffix("Row") && repeats.contains { $0.rowType == root })
      || (root.hasSuffix("Option") && controls.contains { $0.optionType == root })
    return isHidden ? "\(name.uppercasingFirst)Form\(group.rowType)ID" : nil
  }
}
