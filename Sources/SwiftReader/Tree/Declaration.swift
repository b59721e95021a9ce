import FormDiagnostics

/// What a file, or the body of a type, consists of.
package enum Declaration: Sendable {
  indirect case type(TypeDeclaration)
  case member(Member)
  case enumCase(String)
}

/// A struct, class, enum, actor or protocol, or an extension of one.
package struct TypeDeclaration: Sendable {
  package enum Keyword: String, Sendable {
    case `struct`, `class`, `enum`, actor, `protocol`, `extension`
  }

  package let keyword: Keyword
  /// An extension's name may have dots.
  package let name: String
  package let nameSpan: Span
  package let span: Span
  /// Such as `public` and `private`.
  package let modifiers: [String]
  /// The superclass and the protocols, each without its module.
  package let inherited: [String]
  package let declarations: [Declaration]
}

/// A variable, function or initializer, whether of a type, a file or a block. It is a class, since
/// the audit passes each of an app's members around many times.
package final class Member: Sendable {
  package enum Keyword: String, Sendable {
    case `let`, `var`, `func`
    case initializer = "init"
  }

  package let keyword: Keyword
  package let name: String
  package let nameSpan: Span
  /// From its name to its end.
  package let span: Span
  /// Without the `@`, generic arguments or parentheses: `State`, `FocusState.Binding`.
  package let attributes: [String]
  package let modifiers: [String]
  /// A variable's type, or what a function returns.
  package let type: TypeName?
  package let parameters: [Parameter]
  package let initialValue: Expression?
  /// A function's body, or a computed variable's getter.
  package let body: Body?
  /// What a macro's attribute gives as `default:`, which stands for an initial value.
  package let macroDefault: Expression?
  /// All between the braces of a variable that has a `get`, `set`, `willSet` or `didSet`. Each reads as
  /// a call with a closure.
  package let accessors: Body?
  /// Each use of a word that is called, capitalized, a keyword of a test, or starts with `$` or `_`.
  /// It tells what the member can have to do with, without a walk of its tree.
  package let mentions: [String]

  init(
    _ keyword: Keyword, name: String, nameSpan: Span, span: Span, attributes: [String],
    modifiers: [String], type: TypeName?, parameters: [Parameter] = [],
    initialValue: Expression? = nil, body: Body?, macroDefault: Expression? = nil,
    accessors: Body? = nil, mentions: [String]
  ) {
    (self.keyword, self.name, self.nameSpan, self.span) = (keyword, name, nameSpan, span)
    (self.attributes, self.modifiers, self.type) = (attributes, modifiers, type)
    (self.parameters, self.initialValue, self.body) = (parameters, initialValue, body)
    (self.macroDefault, self.accessors, self.mentions) = (macroDefault, accessors, mentions)
  }

  package var isFunction: Bool { keyword == .func || keyword == .initializer }
  package var isStored: Bool { !isFunction && body == nil }
  package var isStatic: Bool { modifiers.contains("static") || modifiers.contains("class") }
}

/// Statements that are parsed when they are asked for, which most never are.
package struct Body: Sendable {
  package let span: Span

  /// `source` is the text of its file.
  package func statements(in source: SourceText) -> [Statement] {
    var lexer = Lexer(source, within: span)
    lexer.run()
    var parser = Parser(lexer)
    return parser.statements()
  }
}

package struct Parameter: Sendable {
  /// Nil for `_`.
  package let label: String?
  package let name: String
  package let type: TypeName?
  package let defaultValue: Expression?
}

/// As much of a written type as can be used without resolving it.
package struct TypeName: Sendable {
  /// `Login.Field` for `Login.Field?`, and `Binding` for `Binding<String>`. Empty for a tuple,
  /// collection or function.
  package internal(set) var name: String = ""
  package internal(set) var isOptional: Bool = false
  package internal(set) var isFunction: Bool = false
}
