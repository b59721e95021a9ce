import FormDiagnostics

extension Model {
  package struct Form: Sendable {
    package let name: String
    package let nameSpan: Span
    package let title: String
    /// The lines of its `///` comment.
    package var documentation: [String] = []

    package var body: [Node] = []
    /// In source order, with the fields of repeats.
    package var fields: Table<Field> = .init()
    package var controls: Table<Control> = .init()
    package var repeats: Table<Repeat> = .init()
    /// The pieces of long conditions, which ``Condition/part(_:)`` refers to.
    package var conditionParts: [Condition] = []

    /// The fields and repeats that Return visits. Invalid if an error leaves that unclear.
    @Setting package var order: [Item] = []
    @Setting package var autofocus: Condition = .never
    @Setting package var end: ChainEnd = .submit
    @Setting package var submit: SubmitLabel = .done
    @Setting package var wraps: Bool = false
    @Setting package var toolbar: Toolbar = .auto
    @Setting package var keepsKeyboard: Bool = false
    @Setting package var avoidance: Avoidance = .scroll
    @Setting package var scrollDismiss: ScrollDismiss = .automatic
    @Setting package var allowed: [Allowance] = []

    package init(name: String, at span: Span, title: String) {
      self.name = name
      self.nameSpan = span
      self.title = title
    }

    /// Whether generated code draws the bar with previous, next and done.
    package var showsBar: Bool {
      toolbar == .always || (toolbar == .auto && fields.contains(where: \.needsBar))
    }

    /// What a navigation is made from, in source order: each input, each repeat, and each toggle or
    /// picker that the navigation reads.
    package var arguments: [Item] {
      let read: [Control.ID] = controls.indices.filter {
        controls[$0].isInput || controls[$0].readers.contains(.navigation)
      }
      return (read.map(Item.control) + repeats.indices.map(Item.repeat)).sorted {
        nameSpan(of: $0).start < nameSpan(of: $1).start
      }
    }

    package func name(of item: Item) -> String {
      switch item {
      case .field(let id): fields[id].name
      case .control(let id): controls[id].name
      case .repeat(let id): repeats[id].name
      }
    }

    package func nameSpan(of item: Item) -> Span {
      switch item {
      case .field(let id): fields[id].nameSpan
      case .control(let id): controls[id].nameSpan
      case .repeat(let id): repeats[id].nameSpan
      }
    }

    /// The fields that an item stands for.
    package func fieldIDs(of item: Item) -> Range<Field.ID> {
      switch item {
      case .field(let id): id..<id.advanced(by: 1)
      case .control: fields.startIndex..<fields.startIndex
      case .repeat(let id): repeats[id].fields
      }
    }

    /// The repeat whose rows have this field.
    package func repeatOf(_ field: Field.ID) -> Repeat? {
      if case .row(let id) = fields[field].scope { repeats[id] } else { nil }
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
}
