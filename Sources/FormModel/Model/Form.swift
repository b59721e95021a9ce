import FormDiagnostics
import FormUtilities

/// A checked form, with every default and inference filled in.
///
/// ```swift
/// let form = Compilation(text: "form Login { field email; toggle stays }", path: "").forms[0]
/// print(form.sections[0].items.map(form.name))  // ["email", "stays"]
/// ```
public struct Form: Sendable {
  /// As the spec declares it.
  public let name: String
  package let nameSpan: Span
  /// The title in quotes, or one made from the name.
  public let title: String
  /// The lines of its `///` comment.
  public package(set) var documentation: [String] = []

  package var body: [Node] = []
  /// In source order, with those of repeats and groups. A field of a group is named by its path, and
  /// one that is declared in several branches stands here once for each.
  public package(set) var fields: [Field] = []
  /// Inputs, toggles, pickers and dates, in source order.
  public package(set) var controls: [Control] = []
  /// In source order.
  public package(set) var repeats: [Repeat] = []
  /// In source order.
  public package(set) var slots: [Slot] = []
  /// Each group that it uses, at any depth, as a form of its own whose inputs are the group's.
  package var groups: [Form] = []
  /// The pieces of long conditions, which ``Condition/part(_:)`` refers to.
  public package(set) var conditionParts: [Condition] = []
  /// The variables that conditions derive from values.
  package var tests: [ValueTest] = []
  package var constraints: [Constraint] = []
  /// The app's type in `form EditStock for StockEntry`.
  package var modelType: String?

  /// The fields and repeats that Return visits.
  @Setting public package(set) var order: [Item] = []
  /// When the chain's first field takes the initial focus.
  @Setting public package(set) var autofocus: Condition = .never
  /// What Return does at the end of the chain.
  @Setting public package(set) var end: ChainEnd = .submit
  /// The word on a Return key that submits.
  @Setting public package(set) var submit: SubmitLabel = .done
  /// Whether next and previous go round.
  @Setting public package(set) var wraps: Bool = false
  /// The bar as the spec asks for it. ``showsBar`` decides `auto`.
  @Setting public package(set) var toolbar: Toolbar = .auto
  /// Whether the keyboard is kept from dipping between fields.
  @Setting public package(set) var keepsKeyboard: Bool = false
  /// How the focused field stays clear of the keyboard.
  @Setting public package(set) var avoidance: Avoidance = .scroll
  /// Whether scrolling hides the keyboard.
  @Setting public package(set) var scrollDismiss: ScrollDismiss = .automatic
  /// Whether its generated submission is `Codable`.
  @Setting public package(set) var isCodable: Bool = false
  @Setting package var allowed: [Allowance] = []

  package init(name: String, at span: Span, title: String) {
    self.name = name
    self.nameSpan = span
    self.title = title
  }

  /// Whether generated code draws the bar with previous, next and done.
  public var showsBar: Bool {
    toolbar == .always || (toolbar == .auto && fields.contains(where: \.needsBar))
  }

  /// What a navigation is made from, in source order: each repeat, and outside rows each input and
  /// each control that the navigation reads. Then the fields that it tests.
  public var arguments: [Item] {
    var arguments: [Item] = []
    var rest: Range<Control.ID> = controls.indices
    func addControls(before end: Control.ID) {
      for id in rest[..<end] where controls[id].isArgument { arguments.append(.control(id)) }
    }
    for id in repeats.indices {
      addControls(before: repeats[id].controls.lowerBound)
      arguments.append(.repeat(id))
      rest = rest[repeats[id].controls.upperBound...]
    }
    addControls(before: controls.endIndex)
    return arguments
      + fields.indices.filter { fields[$0].isArgument && fields[$0].scope == .form }.map(Item.field)
  }

  /// What the navigation needs of each row beyond its id: nothing, unless it reads one of its names.
  package func arguments(ofRowsOf list: Repeat) -> [Item] {
    list.controls.filter { controls[$0].isArgument }.map(Item.control)
      + list.fields.filter { fields[$0].isArgument }.map(Item.field)
  }

  /// The name of one of this form's items.
  public func name(of item: Item) -> String {
    switch item {
    case .field(let id): fields[id].name
    case .control(let id): controls[id].name
    case .repeat(let id): repeats[id].name
    case .slot(let id): slots[id].name
    }
  }

  /// The word that declares an item.
  package func keyword(of item: Item) -> String {
    switch item {
    case .field: "field"
    case .control(let id): controls[id].kind.rawValue
    case .repeat: "repeat"
    case .slot: "slot"
    }
  }

  /// Each name once, though alternatives have it several times.
  package func names(of items: [Item]) -> [String] {
    return items.map(name).uniqued()
  }

  /// Every declaration of a field, then the controls, then the repeats.
  package var valueItems: [Item] {
    fields.indices.map(Item.field) + controls.indices.map(Item.control)
      + repeats.indices.map(Item.repeat)
  }

  /// `valueItems` by name, with a field's first declaration. Each call goes through them all.
  package var itemsByName: [String: Item] {
    Dictionary(valueItems.map { (name(of: $0), $0) }) { first, _ in first }
  }

  package func scope(of item: Item) -> Scope {
    switch item {
    case .field(let id): fields[id].scope
    case .control(let id): controls[id].scope
    case .repeat: .form
    case .slot(let id): slots[id].scope
    }
  }

  /// When an item is shown and enabled, once for each of its declarations.
  package func submitted(_ item: Item) -> [Condition] {
    switch item {
    case .field(let id): declarations(of: id).map { fields[$0].submitted }
    case .control(let id): [controls[id].submitted]
    case .repeat(let id): [.conjunction([repeats[id].shown, repeats[id].enabled])]
    case .slot(let id): [.conjunction([slots[id].shown, slots[id].enabled])]
    }
  }

  package func nameSpan(of item: Item) -> Span {
    switch item {
    case .field(let id): fields[id].nameSpan
    case .control(let id): controls[id].nameSpan
    case .repeat(let id): repeats[id].nameSpan
    case .slot(let id): slots[id].nameSpan
    }
  }

  /// The fields that an item stands for.
  package func fieldIDs(of item: Item) -> Range<Field.ID> {
    switch item {
    case .field(let id): id..<id + 1
    case .control, .slot: 0..<0
    case .repeat(let id): repeats[id].fields
    }
  }

  /// The repeat whose rows have this field.
  package func repeatOf(_ field: Field.ID) -> Repeat? {
    repeatOf(fields[field].scope)
  }

  package func repeatOf(_ scope: Scope) -> Repeat? {
    scope.repeatIndex.map { repeats[$0] }
  }

  /// All declarations of a field's name, in source order. Most fields have one.
  package func declarations(of field: Field.ID) -> [Field.ID] {
    fields[field].alternatives.isEmpty ? [field] : fields[field].alternatives
  }

  /// Whether the text of this declaration is kept out of drafts and descriptions, also where the
  /// screen shows it. One that `matches` a secret holds the same text.
  package func isSecret(_ field: Field) -> Bool {
    var unvisited: [Field] = [field]
    var matched: Set<Field.ID> = []
    while let next = unvisited.popLast() {
      if next.holdsSecret { return true }
      guard let other = next.matches, matched.insert(other).inserted else { continue }
      unvisited += declarations(of: other).map { fields[$0] }
    }
    return false
  }

  /// What tells an item from all others: its name, or a field's ``Field/key``.
  package func key(of item: Item) -> String {
    if case .field(let id) = item { fields[id].key } else { name(of: item) }
  }
}

/// One name in an `allow`.
package struct Allowance: Sendable {
  package let rule: String
  package let span: Span

  package init(rule: String, span: Span) {
    self.rule = rule
    self.span = span
  }
}

extension Form {
  package static let attributes: [AttributeDescriptor<Form>] = [
    .init(
      "autofocus", \._autofocus, .condition(readBy: .navigation),
      "Takes focus when the form appears."),
    .init(
      "order", \._order, .reference(.order) { $1.names(of: $0) },
      "The order in which Return visits fields and repeats."),
    .init("end", \._end, .choice(), "What Return does at the chain's end."),
    .init(
      "submit", \._submit, .choice(), "The word on a Return key that submits.",
      aliases: ["submitLabel"]),
    .init("wrap", \._wraps, .bool, "Next and previous go round."),
    .init("toolbar", \._toolbar, .choice(), "Whether there is a bar with previous, next and done."),
    .init("keepKeyboard", \._keepsKeyboard, .bool, "The keyboard does not dip between fields."),
    .init(
      "avoidance", \._avoidance, .choice(), "How the focused field stays clear of the keyboard."),
    .init("scrollDismiss", \._scrollDismiss, .choice(), "Whether scrolling hides the keyboard."),
    .init("codable", \._isCodable, .bool, "Makes the submission Codable."),
    .init("allow", \._allowed, .warnings, "Warnings to silence here."),
  ]
}
