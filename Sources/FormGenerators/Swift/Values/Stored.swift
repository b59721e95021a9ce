import FormModel
import FormUtilities

/// What has a property in the values of a form, a group or a row. It is boxed, as a field is large.
indirect enum Stored {
  /// Its first declaration, then any others.
  case field(Field, others: [Field])
  case control(Control)
  case rows(Repeat)
  case use(Use)

  var name: String {
    switch self {
    case .field(let field, _): field.name
    case .control(let control): control.name
    case .rows(let list): list.name
    case .use(let use): use.name
    }
  }

  /// The text of its doc comment.
  var summary: String {
    switch self {
    case .field(let field, _): "The field \"\(field.label.visible)\"."
    case .control(let control): "The \(control.kind.rawValue) \"\(control.label.visible)\"."
    case .rows(let list): "The rows of \"\(list.label.visible)\"."
    case .use(let use): "The items of the group \(use.group)."
    }
  }

  /// Nil unless it is a field whose declarations all tidy their text in one way.
  var tidying: Tidying? {
    guard case .field(let field, let others) = self else { return nil }
    return others.allSatisfy { $0.tidying == field.tidying } ? field.tidying : nil
  }

  var formerNames: [String] {
    switch self {
    case .field(let field, let others): field.formerNames + others.flatMap(\.formerNames)
    case .control(let control): control.formerNames
    case .rows(let list): list.formerNames
    case .use(let use): use.formerNames
    }
  }
}

extension Form {
  /// From top to bottom. What is inside a `use` or a repeat belongs to that.
  func stored(in nodes: [Form.Node]) -> [Stored] {
    nodes.leaves.flatMap { node -> [Stored] in
      switch node {
      case .item(.field(let id)) where fields[id].ordinal == 0:
        [.field(fields[id], others: fields[id].alternatives.dropFirst().map { fields[$0] })]
      case .item(.control(let id)): [.control(controls[id])]
      case .item(.repeat(let id)): [.rows(repeats[id])]
      case .use(let use): [.use(use)]
      case .section(let section): stored(in: section.body)
      case .item(.field), .item(.slot), .ladder: []
      }
    }
  }

  /// Whether it is a field with a secret declaration.
  func isSecret(_ stored: Stored) -> Bool {
    guard case .field(let field, let others) = stored else { return false }
    return ([field] + others).contains(where: isSecret)
  }

  /// A row's inputs, then what it shows.
  func stored(inRowsOf list: Repeat) -> [Stored] {
    inputs(ofRowsOf: list).map(Stored.control) + stored(in: list.body)
  }

  func inputs(ofRowsOf list: Repeat) -> [Control] {
    controls[list.controls].filter(\.isInput)
  }
}
