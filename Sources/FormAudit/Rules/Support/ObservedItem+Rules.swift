import FormModel
import FormUtilities

extension ObservedItem {
  /// As a message names it: by its label, or else by what it edits.
  var name: String {
    let title: String? = [label, caption].first {
      $0.value != nil && $0.hasWords && !Phrase($0).isKey
    }?.value
    // In `model.binding(.email)` no one name tells the field from its neighbours.
    let code: String? = value?.text.last == ")" ? value?.text : valueName
    return (title ?? code ?? "field").quoted
  }

  /// Whether its traits and Return are the app's own, and were read in full.
  var isHandmade: Bool {
    kind != .opaqueField && mark == nil && unreadMember == nil
  }

  package var isMultiline: Bool { kind == .multilineField }

  var isPlain: Bool { kind == .plainField || isMultiline }

  /// Whether people can type into it.
  var isEditable: Bool { value != nil && !disabled.isAlways }

  /// The name of what it edits: `serverURL` for `model.serverURL.text` or `serverURL.map(trim)`.
  package var valueName: String? {
    let vague: Set<String> = ["text", "value", "string", "absoluteString", "bound", "orEmpty"]
    let names: [String] =
      value?.text.steps.map { String($0.prefix { $0 != "[" }) }.filter {
        $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
      } ?? []
    return names.last { !vague.contains($0) } ?? names.last
  }

  /// The words of its label, its caption and the name of its text.
  package var words: Set<String> {
    Set([label.wording, caption.wording, valueName ?? ""].flatMap(\.words))
  }

  /// Its focus values, without those that a wrapper keeps for itself, as for colouring its border.
  package var formFocus: [FocusValue] {
    focus.map(\.value).filter { value in
      !wrappers.contains { $0.contains(value.variable.declaration.place) }
    }
  }

  package var hasPad: Bool { traits.keyboard.value?.isPad == true }

  /// Whether it has an on-screen Return key that runs its steps.
  var sendsReturn: Bool {
    mark == nil && !hasPad && traits.keyboard.unknownPlace == nil && (!isMultiline || readsLineEnds)
  }

  /// What Return does without a handler.
  var idleEffect: String { sendsReturn ? "closes the keyboard" : "types a line" }

  /// Whether a condition around it may differ from row to row, so that both its arms show at once.
  var dependsOnRow: Bool {
    guard let outermost = rows.first else { return false }
    return conditions.flatMap(\.terms).contains { $0.owner >= outermost.id }
  }

  /// The conditions around it that are not also around another item.
  func conditions(beyond other: ObservedItem) -> [ViewCondition] {
    conditions.filter { !other.conditions.contains($0) }
  }

  /// A label such as `focus == .name ? .next : .done` shows only one of its words in each field.
  func readsOwnFocus(in condition: ViewCondition) -> Bool {
    focus.contains { condition.terms.contains($0.value.variable.term) }
  }

  package func binds(_ value: FocusValue) -> Bool {
    focus.contains { $0.value.variable == value.variable && $0.value.name == value.name }
  }

  /// Where a finding about one of its modifiers stands. A wrapper has other users, so the fix for
  /// this field goes to its own use of the wrapper.
  func site(of modifier: Place?) -> Place {
    guard let modifier, use?.encloses(modifier) != true,
      !wrappers.contains(where: { $0.contains(modifier) })
    else { return site }
    return modifier
  }
}

extension SubmitLabel {
  /// As the key shows it.
  var title: String { rawValue.uppercasingFirst }
}
