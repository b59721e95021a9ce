import FormModel

/// A field or control, with all that the modifiers and views around it give it.
package struct ObservedItem {
  package enum Kind: Equatable {
    case plainField, secureField
    /// A vertical `TextField`, or a `TextEditor`.
    case multilineField
    /// A secure and a plain view of one text, of which one shows at a time.
    case revealPair
    /// A UIKit view or one from elsewhere that edits text. Its traits are unknown.
    case opaqueField
    case toggle, picker
    case date(DateParts)
    /// These are no items of a finished form. The last edits a value in a way that is not read.
    case button, option, otherControl

    package var isField: Bool {
      switch self {
      case .plainField, .secureField, .multilineField, .revealPair, .opaqueField: true
      case .toggle, .picker, .date, .button, .option, .otherControl: false
      }
    }
  }

  /// A `Section` or a `ForEach`. Items with the same id are in the same one.
  package struct Container: Equatable {
    package let id: Int
    /// A section's header.
    package internal(set) var title: String?
    package let place: Place
    /// The Swift for a header that only a run would tell.
    package internal(set) var computedTitle: String?
    /// What a `ForEach` goes through.
    package internal(set) var collection: Term?
  }

  /// The view of a reveal pair that shows the text.
  struct PlainHalf {
    let place: Place
    let origin: Place
    let use: WrapperUse?
    let traits: Traits
    /// The site of each half, which is the same if one wrapper holds both.
    let sitesOfPair: [Place]
    /// What decides which half shows.
    let switches: [Term]
  }

  /// Its position among the items of its form. For a button, how many of those stand before it.
  package internal(set) var index: Int = 0
  package internal(set) var kind: Kind
  /// Where the form asks for it: for a field in a wrapper, that is the use of the wrapper.
  package internal(set) var place: Place
  /// The `TextField` or the like itself.
  var origin: Place
  /// The outermost call that says what it is for, if that is not the `TextField` itself.
  var use: WrapperUse?
  /// Its origin, and the use of each wrapper around that.
  package internal(set) var calls: [Place] = []
  var plainHalf: PlainHalf?
  /// Its title or prompt.
  package internal(set) var label: Observed<String> = .unset
  /// Its prompt, if it has a title too.
  package internal(set) var prompt: Observed<String> = .unset
  /// The `Text` just before it, which labels many a field whose own title is empty.
  package internal(set) var caption: Observed<String> = .unset
  /// Whether the caption is in one line with it, or in a stack whose fields each have one, and so no heading.
  package internal(set) var isCaptionBeside: Bool = false
  /// Whether the caption stands before several fields, so that it may be their heading.
  package internal(set) var isCaptionShared: Bool = false
  /// The header of a section that has no other item.
  package internal(set) var heading: Observed<String> = .unset
  /// What it edits, without the `$`. Nil if that is a constant.
  package internal(set) var value: Term?
  /// Where the `text:` argument of the `TextField` itself is written.
  var textArgument: Place?
  /// The Swift for its format, if it has `value:` in place of `text:`.
  package internal(set) var format: String?
  /// The `in:` of a date picker.
  package internal(set) var range: Term?
  var textUses = TextUses()
  var clues = Clues()
  /// The `lineLimit` of a multiline field, such as `3 ... 6`.
  package internal(set) var lines: String?
  /// A picker's options. Empty if they are not written out.
  package internal(set) var options: [(name: String, label: String?)] = []

  /// One for each `if` or `switch` around it, the outermost first. An `else` has the negation.
  package internal(set) var conditions: [ViewCondition] = []
  package internal(set) var disabled: ViewCondition = .never
  /// How many of them are those of its form's view, and not of a host.
  package internal(set) var ownConditionCount: Int = 0
  /// When a button is hidden or disabled, with what models compute for that written out.
  package internal(set) var blocked: ViewCondition = .never
  /// When a button's action stops short of its work, in the same manner.
  package internal(set) var refused: ViewCondition = .never
  /// Whether a button stands where a toolbar has its main action.
  package internal(set) var isConfirming: Bool = false
  package internal(set) var section: Container?
  /// Each `ForEach` around it, the outermost first.
  package internal(set) var rows: [Container] = []

  package internal(set) var traits = Traits()
  /// The values under which it has focus, the innermost first.
  package internal(set) var focus: [FocusBinding] = []
  /// What Return does in a field, or a tap on a button. Empty if nothing happens.
  package internal(set) var steps: [Step] = []
  /// The innermost `onSubmit` that reaches it.
  package internal(set) var onSubmit: Place?
  /// Whether the steps come from a search for a line end in its text.
  package internal(set) var readsLineEnds: Bool = false
  /// What the forward arrow of its wrapper's keyboard bar does.
  var arrowSteps: [Step] = []
  /// Its `formField`.
  var mark: SpecMark?

  /// A modifier or method that was not read, and that may do anything to it.
  var unreadMember: Place?
  /// Whether it has a modifier that is neither SwiftUI's nor read. Those of its stack do not count.
  var hasForeignModifier: Bool = false
  /// What else could not be read about it. No rule depends on these.
  var otherGaps: [Gap] = []
  /// The declarations of its wrappers, and of the app's modifiers that it has.
  var wrappers: [Place] = []
  /// The ids of the views between its form's and itself, the outermost first.
  package internal(set) var parts: [Int] = []
  /// The use of the innermost of those, if that keeps the text itself.
  package internal(set) var keeper: Place?
  /// The view whose code asks for it.
  var view: AppType?
  /// The stacks, lists and scroll views around it and outside its rows, the innermost first.
  var containers: [Place] = []
  /// Whether it is in a `List` or a `Form`, where a scroll puts the keyboard away.
  var isInList: Bool = false
  package internal(set) var isInAlert: Bool = false
  /// Whether its view shows it on a sheet, a page or an alert, and not in its own `body`.
  package internal(set) var isPresented: Bool = false
  /// Whether another field stands beside it, in an `HStack` or the like.
  var isSideBySide: Bool = false
  /// Whether it is in one of several stacks of fields that stand side by side.
  var isInColumns: Bool = false
  /// Whether an `onChange` or a `task` follows its text.
  var isWatched: Bool = false

  /// The first code that may refuse its text, wherever in the app that is.
  package func firstCheck(ignoringEmptiness: Bool) -> Place? {
    textUses.checks.first { $0.looksInside || !ignoringEmptiness }?.place
  }

  package var isFormatted: Bool { format != nil }

  /// Where a change of its traits belongs.
  var site: Place { use?.place ?? place }

  /// Whether a value decides if its secret is revealed.
  package func isRevealed(by value: Term) -> Bool { plainHalf?.switches.contains(value) == true }

  /// When it is on the screen.
  package var shown: ViewCondition { conditions.reduce(.always, &&) }

  /// What could not be read about it.
  package var gaps: [Gap] {
    if kind == .opaqueField { return [Gap(subject: Gap.foreignField, place: place)] }
    let unknownTarget: Step? = steps.first { $0.target != nil && $0.target?.name == nil }
    let all: [(String, Place?)] = [
      ("what this does to the field", unreadMember),
      ("the keyboard", traits.keyboard.unknownPlace),
      ("the content type", traits.content.unknownPlace),
      ("the capitalization", traits.capitalization.unknownPlace),
      ("the autocorrection", traits.autocorrects.unknownPlace),
      ("the label of the Return key", traits.submitLabels.isEmpty ? traits.submitLabel.place : nil),
      ("where focus goes", unknownTarget?.place),
    ]
    return all.compactMap { subject, place in place.map { Gap(subject: subject, place: $0) } }
      + otherGaps
  }
}
