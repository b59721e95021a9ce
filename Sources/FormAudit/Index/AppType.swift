import FormDiagnostics
import SwiftReader

/// A member, with where it is declared.
final class Definition {
  let member: Member
  let file: AppFile
  private(set) lazy var statements: [Statement] = member.body?.statements(in: file.source) ?? []
  /// Every expression in it, at any depth.
  private(set) lazy var expressions: [Expression] =
    ([member.initialValue].compactMap { $0 } + statements.expressions).withDescendants
  /// Every word of its source.
  private(set) lazy var names: Set<String> = extent.text.identifiers

  init(_ member: Member, in file: AppFile) {
    self.member = member
    self.file = file
  }

  /// Whether it leads to another screen.
  var presents: Bool {
    member.mentions.contains {
      ["NavigationLink", "navigationDestination", "sheet", "fullScreenCover"].contains($0)
    }
  }

  var place: Place { Place(file: file, span: member.nameSpan) }
  var extent: Place { Place(file: file, span: member.span) }
}

/// A type that the app declares or extends, with the members of all its extensions.
package final class AppType {
  /// With the types around it: `LoginView.Field`.
  package let path: String
  let declaration: TypeDeclaration
  package let file: AppFile
  private(set) var inherited: Set<String> = []
  private(set) var cases: [String] = []
  /// In source order.
  private(set) var definitions: [Definition] = []
  /// The declaration and the extensions.
  private(set) var extents: [Place] = []
  private var definitionsByName: [String: [Definition]] = [:]

  init(_ declaration: TypeDeclaration, path: String, in file: AppFile) {
    self.declaration = declaration
    self.path = path
    self.file = file
  }

  package var name: String { declaration.keyword == .extension ? path : declaration.name }
  var isPublic: Bool { declaration.modifiers.contains("public") }
  var isPrivate: Bool { declaration.modifiers.contains { $0.hasSuffix("private") } }

  /// Whether it has a `body` of SwiftUI, whichever protocol asks for it.
  private(set) lazy var isView: Bool =
    declaration.keyword == .struct && self["body"].contains { !$0.member.isFunction }

  /// The `body(content:)` of a `ViewModifier`, or what a `TextFieldStyle` has in its place.
  var modifierBody: Definition? {
    (self["body"] + self["_body"]).first { $0.member.parameters.count == 1 }
  }

  private(set) lazy var makesViews: Bool = isView || modifierBody != nil

  /// Whether SwiftUI is certain to give its property wrappers no storage.
  var isModel: Bool {
    declaration.keyword == .class || (declaration.keyword == .struct && inherited.isEmpty)
  }

  /// Whether it shows views that its caller makes.
  private(set) lazy var takesContent: Bool = definitions.contains {
    $0.member.isStored
      ? $0.member.mentions.contains("Content") || $0.member.attributes.contains("ViewBuilder")
      : $0.member.keyword == .initializer && $0.member.mentions.contains("ViewBuilder")
  }

  /// Whether it leads to another screen.
  private(set) lazy var presents: Bool = definitions.contains(where: \.presents)

  var place: Place { Place(file: file, span: declaration.nameSpan) }

  /// Whether it has a focus state, or is given one.
  private(set) lazy var handlesFocus: Bool = definitions.contains {
    $0.member.mentions.contains("FocusState")
  }

  var focusStates: [Definition] {
    definitions.filter { $0.member.attributes.contains("FocusState") }
  }

  subscript(name: String) -> [Definition] { definitionsByName[name] ?? [] }

  func encloses(_ code: Place) -> Bool { extents.contains { $0.contains(code) } }

  /// Whether its code may change a property: by assigning, by a method of it, or by handing it out.
  func mayChange(_ name: String) -> Bool {
    let spellings: [String] = ["$" + name, "&" + name, "_" + name, name + "."]
    return assignedNames.contains(name)
      || extents.contains { spellings.contains(where: $0.includes) }
  }

  private lazy var assignedNames: Set<String> = definitions.reduce(into: []) { names, code in
    for case .assignment(let target, _, _) in code.expressions.map(\.kind) {
      names.formUnion(code.file.source[target.span].identifiers)
    }
  }

  /// The variable of a name, as opposed to a method.
  func property(_ name: String) -> Definition? { self[name].first { !$0.member.isFunction } }

  func add(_ part: TypeDeclaration, in file: AppFile) {
    inherited.formUnion(part.inherited)
    extents.append(Place(file: file, span: part.span))
    for declaration in part.declarations {
      switch declaration {
      case .enumCase(let name): cases.append(name)
      case .member(let member):
        let definition = Definition(member, in: file)
        definitions.append(definition)
        definitionsByName[member.name, default: []].append(definition)
      case .type: break
      }
    }
  }
}
