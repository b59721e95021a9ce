import FormModel

/// What one screen of an app shows and does, as far as its source tells.
///
/// Unlike a spec it can be wrong, and it can say "unknown". Its conditions are about ``Term``s.
package struct ObservedForm {
  /// The innermost view that holds all of its fields.
  package let name: String
  package let place: Place
  /// Fields, toggles, pickers and dates, in layout order. There is at least one field.
  package internal(set) var items: [ObservedItem]
  /// What takes focus as the screen appears.
  package let initialFocus: [Step]
  /// For a term that is known to be an enum, all of its cases.
  package let options: [Term: [String]]
  /// What could not be read, apart from what each item lists.
  let ownGaps: [Gap]

  package internal(set) var buttons: [ObservedItem]
  /// The views that are given a binding and are no item, such as a slider. Only a draft has these.
  package let otherControls: [Place]
  /// The members that were run to read it. Only a draft has these.
  let readCode: Set<Place>
  /// Whether it has a keyboard toolbar, or scrolling or some action puts the keyboard away.
  package let hasWayOffKeyboard: Bool
  /// False if code that was not read may add an `onSubmit` or a toolbar from outside.
  let isHostKnown: Bool

  package var fields: [ObservedItem] { items.filter(\.kind.isField) }

  /// Whether it is bound to a spec already.
  package var hasSpec: Bool { items.contains { $0.mark != nil } }

  /// Where focus moves for other reasons than Return, a tap or the screen's appearing.
  package var hiddenFocusMoves: [Gap] {
    fields.flatMap(\.formFocus).map(\.variable).flatMap { variable -> [Gap] in
      let declaration: FocusDeclaration = variable.declaration
      let onChange: [Gap] = declaration.writes
        .filter { $0.variable == variable && $0.trigger == .change && $0.step.target != nil }
        .map { Gap(subject: "a move of focus when a value changes", place: $0.step.place) }
      let elsewhere = Gap(subject: "what other code does with focus", place: declaration.place)
      return declaration.escapes || declaration.isMirrored ? [elsewhere] : onChange
    }
  }

  /// The first code that looks into an item's text and may refuse it, outside all that was run.
  /// Code that throws does not count as run, since what a `throw` stops is not followed.
  package func firstUnreadCheck(of item: ObservedItem) -> Place? {
    item.textUses.checks.first { check in
      check.looksInside && !readCode.contains { $0.contains(check.place) && !$0.includes("throw ") }
    }?.place
  }

  /// Everything that could not be read. Empty if the form is whole.
  package var gaps: [Gap] { ownGaps + items.flatMap(\.gaps) }
}

/// Something that the source does not tell, or that the reader did not follow.
package struct Gap: Hashable {
  static let foreignField: String = "the inside of this field"

  /// What is unknown, such as "the keyboard".
  package let subject: String
  package let place: Place
}
