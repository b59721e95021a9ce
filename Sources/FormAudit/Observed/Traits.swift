import FormModel

/// Something that the source sets, leaves alone, or sets to what only a run would tell.
/// It is boxed, since an item has many of these, and most are unset.
package indirect enum Observed<Value: Equatable>: Equatable {
  case unset
  case known(Value, at: Place)
  /// With the Swift that gives it.
  case unknown(String, at: Place)

  package var value: Value? {
    if case .known(let value, _) = self { value } else { nil }
  }

  package var place: Place? {
    switch self {
    case .unset: nil
    case .known(_, let place), .unknown(_, let place): place
    }
  }

  package var isUnset: Bool { place == nil }

  var unknownPlace: Place? { value == nil ? place : nil }

  /// The modifier nearest to a field wins, and that is the first to be read.
  mutating func fill(with outer: Observed) {
    if isUnset { self = outer }
  }
}

extension Observed<String> {
  /// The text, or the Swift that gives it, such as `L10n.email`.
  package var wording: String {
    switch self {
    case .unset: ""
    case .known(let text, _), .unknown(let text, _): text
    }
  }

  /// Whether it may be a caption. A longer text before a field explains the screen.
  package var isShort: Bool {
    // Of a call such as `t("…")`, the sentence counts, but not a key of many words.
    let text: String? = value ?? wording.firstLiteral.flatMap { $0.contains(" ") ? $0 : nil }
    return text?.words.count ?? 0 <= 6
  }

  package var hasWords: Bool { wording.contains(where: \.isLetter) }
}

/// A word that the Return key shows in some states.
package struct KeyLabel: Hashable {
  package let label: SubmitLabel
  package let condition: ViewCondition
}

/// How a field's keyboard is set up.
package struct Traits: Equatable {
  package internal(set) var keyboard: Observed<Keyboard> = .unset
  package internal(set) var content: Observed<ContentType> = .unset
  package internal(set) var capitalization: Observed<Capitalization> = .unset
  package internal(set) var autocorrects: Observed<Bool> = .unset
  package internal(set) var submitLabel: Observed<SubmitLabel> = .unset
  /// Two for `isLast ? .go : .next`. Empty if any is unknown.
  package internal(set) var submitLabels: [KeyLabel] = []
  /// A `.textInputAutocapitalization(.none)`, which is meant to turn capitals off and sets nothing.
  package internal(set) var nilCapitalization: Place?

  mutating func fill(with outer: Traits) {
    keyboard.fill(with: outer.keyboard)
    content.fill(with: outer.content)
    capitalization.fill(with: outer.capitalization)
    autocorrects.fill(with: outer.autocorrects)
    if submitLabel.isUnset { submitLabels = outer.submitLabels }
    submitLabel.fill(with: outer.submitLabel)
    nilCapitalization = nilCapitalization ?? outer.nilCapitalization
  }
}
