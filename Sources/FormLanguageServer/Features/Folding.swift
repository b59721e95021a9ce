import FormDiagnostics
import FormSyntax
import FormUtilities

extension Document {
  /// The line of a block's `}` stays in view, since an `else` may follow on it.
  var foldingRanges: JSON {
    .array(
      declarations.compactMap(\.braces).compactMap { braces in
        let first: Int = lines.position(of: braces.start).line
        let last: Int = lines.position(of: braces.end).line - 1
        return last > first ? ["startLine": first, "endLine": last] : nil
      })
  }
}
