import FormDiagnostics

// The problems that show while a spec is decoded and parsed.
extension RuleName {
  package static let syntax = RuleName(error: "syntax")
  package static let encoding = RuleName(error: "encoding")
  package static let limit = RuleName(error: "limit")
}
