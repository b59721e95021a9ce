import FormModel
import FormSyntax

/// A declaration with the item that its name was given. The resolver's first pass makes a tree of
/// these for the second. It is a class because a declaration is large, and costly to copy.
final class Declared {
  let declaration: Declaration
  /// Nil for a block without a name, such as an `if`.
  let item: Item?
  /// For a `use`: the names of its group at this place.
  let namespace: Namespace?
  let members: [Declared]

  init(declaration: Declaration, item: Item?, namespace: Namespace? = nil, members: [Declared] = [])
  {
    (self.declaration, self.item) = (declaration, item)
    (self.namespace, self.members) = (namespace, members)
  }
}
