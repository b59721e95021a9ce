/// The access level of generated declarations.
public enum Access: String, CaseIterable, Sendable {
  /// For the module that holds the generated code.
  case `internal`
  /// For every module of its package.
  case `package`
  /// For every module that imports it.
  case `public`

  /// What stands before a declaration.
  var prefix: String { self == .internal ? "" : rawValue + " " }
}
