import FormAudit
import FormModel

/// A field or control that is to be declared, with what the audit has against it.
@dynamicMemberLookup
struct ScreenItem {
  let observed: ObservedItem
  /// One for each `if` around it, the outermost first.
  var conditions: [ViewCondition]
  var remedies: Set<Remedy> = []
  /// The changes of traits that its faults call for.
  var traitChanges: [TraitChange] = []
  /// Whether Return passes it by mistake.
  var isForgotten: Bool = false
  /// Whether it lies in a stretch of the chain whose links are confused.
  var isEntangled: Bool = false
  var options: [(name: String, label: String?)]
  var remarks: [Remark]

  init(_ observed: ObservedItem) {
    self.observed = observed
    conditions = observed.conditions.suffix(observed.ownConditionCount)
    options = observed.options
    remarks = observed.gaps.map(Remark.init)
  }

  subscript<Value>(dynamicMember path: KeyPath<ObservedItem, Value>) -> Value {
    observed[keyPath: path]
  }

  var isField: Bool { observed.kind.isField }

  var isOpaque: Bool {
    if case .opaqueField = observed.kind { true } else { false }
  }

  /// Whether it is given a `.constant`, so that typing changes nothing.
  var editsConstant: Bool { isField && !isOpaque && observed.value == nil }

  /// The `ForEach` that becomes its repeat.
  var row: ObservedItem.Container? { observed.rows.first }

  /// Whether the two can be the alternatives of one field.
  func canStandIn(for other: ScreenItem, in states: ViewStates) -> Bool {
    isField && other.isField && row == other.row && observed.isFormatted == other.isFormatted
      && !states.canHold(shown, other.shown)
  }

  /// Whether it is a disabled editor that shows a hint while another is empty.
  func isPlaceholder(in form: ObservedForm) -> Bool {
    observed.isMultiline && (observed.disabled.isAlways || editsConstant)
      && shown.reads(anyOf: form.fields.compactMap(\.value).filter { $0 != observed.value })
  }

  func readsRow(in condition: ViewCondition) -> Bool {
    condition.terms.contains { row?.owns($0) == true }
  }

  var shown: ViewCondition { .conjunction(conditions) }

  /// When it can have focus. A list may have no rows, so that is one more unknown.
  var live: ViewCondition {
    editsConstant
      ? .never
      : .conjunction([
        shown, observed.disabled.negated, row.map { .isOn(Term("rows", owner: $0.id)) } ?? .always,
      ])
  }
}

extension ObservedItem.Container {
  /// Whether a term is a row's own, and may differ from row to row.
  func owns(_ term: Term) -> Bool { term.owner >= id }
}

extension ViewCondition {
  /// With no `||` inside another.
  static func anyOf(_ operands: [ViewCondition]) -> ViewCondition {
    let flat: [ViewCondition] = operands.flatMap(\.choices).filter { !$0.isNever }
    return flat.contains(.always) ? .always : flat.count > 1 ? .any(flat) : flat.first ?? .never
  }
}
