import FormDiagnostics
import FormModel
import FormSyntax

/// The names of a form, or of a group at one of its uses. Inside a group, only its own are known.
final class Namespace {
  /// What a `use` gives for one input of its group.
  struct Input {
    /// Nil if it is missing or has an error.
    var condition: Condition?
    /// The variables that it tests, or enough of them to show that they are too many to tie.
    var mentions: [String] = []
    /// For a number, in place of the condition.
    var term: Term?
    var isRead: Bool = false
  }

  let tree: FormTree
  /// What stands before each name to make its path: `home.` in `use home`, and nothing in the form.
  let prefix: String
  /// The `use` in the form itself through which these names came. Nil for the form's own.
  let use: Span?
  var symbols: [String: Symbol]
  /// Names that text with an error may have been meant to declare.
  var skippedNames: Set<String>
  /// The Swift types that are named after declarations.
  var typeNames: [String: Word] = [:]
  var inputs: [String: Input] = [:]
  /// Its fields, with those of its own uses.
  var fields: Range<Field.ID> = 0..<0
  /// What the `defaults` blocks say, as a field that stands nowhere. Nil if none applies.
  var defaults: Field?
  /// The attributes of a field that an error in `defaults` has made invalid.
  var invalidDefaults: [AttributeDescriptor<Field>] = []

  init(_ tree: FormTree, prefix: String = "", use: Span? = nil) {
    self.tree = tree
    self.prefix = prefix
    self.use = use
    symbols = Dictionary(minimumCapacity: tree.size.fields)
    skippedNames = tree.skippedNames
  }

  var isGroup: Bool { tree.isGroup }
}
