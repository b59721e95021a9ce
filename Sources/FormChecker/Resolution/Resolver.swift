import FormDiagnostics
import FormModel
import FormSyntax

/// Turns one form's syntax into a model, in three passes.
///
/// 1. `declare` gives each name an item, so that `if isNew` may stand above `input isNew`.
/// 2. `resolve` reads conditions and attributes, and builds the tree.
/// 3. `resolveReferences` settles `order`, `next` and the like, which must know every `skip`.
///
/// An error never stops it. What the error touches becomes invalid, and rules pass over that.
struct Resolver {
  let source: SourceText
  let log: FindingLog
  let annotations: Annotations?
  /// The whole of the form's text.
  let formSpan: Span
  /// Names that text with an error may have been meant to declare.
  var skippedNames: Set<String>
  var resolved: ResolvedForm
  var symbols: [String: Symbol] = [:]
  /// The Swift types that are named after declarations.
  var typeNames: [String: Word] = [:]
  /// What the third pass has to resolve.
  var references: [Reference] = []
  /// What the `defaults` blocks say, as a field that stands nowhere.
  var defaults = Model.Field(name: "", at: Span(at: 0), label: "", scope: .form)
  /// The attributes of a field that an error in `defaults` has made invalid.
  var invalidDefaults: [AttributeDescriptor<Model.Field>] = []

  var form: Model.Form {
    _read { yield resolved.form }
    _modify { yield &resolved.form }
  }

  static func resolve(
    _ tree: FormTree, source: SourceText, log: FindingLog, annotations: Annotations?
  ) -> ResolvedForm {
    let root: Declaration = tree.declaration
    let name: String = root.name?.text ?? ""
    var form = Model.Form(
      name: name, at: root.name?.span ?? root.keywordSpan, title: root.label?.text ?? name.asLabel)
    form.documentation = root.documentation
    var resolver = Resolver(
      source: source, log: log, annotations: annotations, formSpan: root.span,
      skippedNames: tree.skippedNames, resolved: ResolvedForm(form: form))

    let members: [Declared] = resolver.declareForm(root)
    resolver.resolveForm(root, members: members)
    resolver.resolveReferences()
    annotations?.forms.append(resolver.resolved)
    return resolver.resolved
  }
}
