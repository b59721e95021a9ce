import FormDiagnostics

extension Model {
  /// Something with a value that takes no focus.
  package struct Control: Sendable {
    package typealias ID = TableID<Control>
    package typealias Option = FormModel.Control.Option

    package enum Kind: Sendable {
      case boolInput
      case optionInput([Option])
      case toggle(Toggle)
      case picker(Picker)
      case date(DatePicker)
    }

    /// The parts of generated code that read a control's value through a condition.
    package struct Readers: OptionSet, Sendable {
      package let rawValue: UInt8

      package init(rawValue: UInt8) { self.rawValue = rawValue }

      /// Through an `if`, an `enabled`, a `readOnly` or an `autofocus`.
      package static let navigation: Readers = .init(rawValue: 1)
      /// Through a `required`.
      package static let validation: Readers = .init(rawValue: 2)
      /// It is passed to a group. If the group reads that input, it has those readers too.
      package static let use: Readers = .init(rawValue: 4)
    }

    package let name: String
    package let nameSpan: Span
    package let label: String
    package let scope: Scope
    package var kind: Kind
    package var readers: Readers = []
    /// Joins every `if` around it.
    @Setting package var shown: Condition = .always
    /// These two include what the blocks around it and `defaults` say.
    @Setting package var enabled: Condition = .always
    @Setting package var readOnly: Condition = .never

    package init(name: String, at span: Span, label: String, scope: Scope, kind: Kind) {
      self.scope = scope
      self.name = name
      self.nameSpan = span
      self.label = label
      self.kind = kind
    }

    /// When it is validated and submitted: it is shown and enabled.
    package var submitted: Condition { .conjunction([shown, enabled]) }

    /// Whether the navigation takes its value.
    package var isArgument: Bool { isInput || readers.contains(.navigation) }

    package var isInput: Bool { keyword == .input }

    /// The word that declares it.
    package var keyword: FormModel.Control.Kind {
      switch kind {
      case .boolInput, .optionInput: .input
      case .toggle: .toggle
      case .picker: .picker
      case .date: .date
      }
    }

    /// Nil for a control that is no choice among options.
    package var options: [Option]? {
      switch kind {
      case .optionInput(let options): options
      case .picker(let picker): picker.options
      case .boolInput, .toggle, .date: nil
      }
    }

    /// What it starts with. Nil for a date, which no condition can read.
    package var initialValue: StateValue? {
      switch kind {
      case .boolInput: .bool(false)
      case .optionInput(let options): options.first.map { .option($0.name) }
      case .toggle(let toggle): .bool(toggle.isOn)
      case .picker(let picker): .option(picker.selected)
      case .date: nil
      }
    }
  }

  package struct Toggle: Sendable {
    @Setting package var isOn: Bool = false
    @Setting package var required: Condition = .never

    package init() {}
  }

  package struct Picker: Sendable {
    package let options: [Control.Option]
    @Setting package var selected: String = ""

    package init(options: [Control.Option]) {
      self.options = options
      selected = options.first?.name ?? ""
    }
  }

  package struct DatePicker: Sendable {
    @Setting package var parts: DateParts = .date

    package init() {}
  }
}

// An attribute is declared with a key path, which cannot lead into an enum's case but through these.
extension Model.Control {
  package var toggle: Model.Toggle {
    get { if case .toggle(let toggle) = kind { toggle } else { .init() } }
    set { kind = .toggle(newValue) }
  }

  package var picker: Model.Picker {
    get { if case .picker(let picker) = kind { picker } else { .init(options: []) } }
    set { kind = .picker(newValue) }
  }

  var date: Model.DatePicker {
    get { if case .date(let date) = kind { date } else { .init() } }
    set { kind = .date(newValue) }
  }
}
