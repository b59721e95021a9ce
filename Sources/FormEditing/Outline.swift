import FormChecker
import FormCompiler
import FormModel
import FormSyntax

/// A compilation that keeps what the formatter and the editor need, also when the spec has errors.
package struct Outline {
  package let compilation: Compilation
  /// Each form's and group's tree, with as much of its model as resolved.
  package let forms: [(tree: Declaration, model: Model.Form)]
  package let annotations = Annotations()

  package init(bytes: [UInt8], path: String) {
    var forms: [(tree: Declaration, model: Model.Form)] = []
    let spec = CheckedSpec(bytes: bytes, path: path, keepsForms: false, annotations: annotations) {
      forms.append(($0, $1))
    }
    compilation = Compilation(spec)
    self.forms = forms
  }

  /// The spec in the canonical style. Nil if it did not parse, since skipped text would be lost.
  package var formatted: String? {
    let spec: CheckedSpec = compilation.checked
    guard spec.isParsed else { return nil }
    return Layout.text(
      of: forms.map(\.tree), source: spec.source, comments: spec.source.comments,
      spellings: annotations.spellings)
  }
}
