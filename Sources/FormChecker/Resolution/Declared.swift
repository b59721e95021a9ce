import FormModel
import FormSyntax

/// A declaration with the item that its name was given. The resolver's first pass makes a tree of
/// these for the second.
struct Declared {
  let declaration: Declaration
  /// Nil for a block without a name, such as an `if`.
  let item: Model.Item?
  var members: [Declared] = []
}
