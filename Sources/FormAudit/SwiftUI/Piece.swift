/// An item on its way out of the views around it, each of which may add to it.
struct Piece {
  var item: ObservedItem
  /// The view whose code asks for it.
  var owner: Instance
  /// The views that it has come out of.
  var views: [AppType] = []
  /// What runs on Return, the innermost first. They are read once the field's focus is known.
  var handlers: [Value] = []
  /// What runs when its text changes, and looks for a line end in it.
  var lineEndHandlers: [Value] = []
  /// What the forward arrow runs, in a wrapper that has a keyboard bar of its own.
  var arrowHandlers: [Value] = []
  /// The setter of its binding, if that is made by hand.
  var setter: Closure?
  /// False once a `submitScope` or a `formField` keeps outer handlers away.
  var takesHandlers: Bool = true
  /// Whether it is in a `Form`, a `List` or the like, whose view is then a screen of its own.
  var fillsScreen: Bool = false
  /// The id of the outermost `VStack` that it has come out of.
  var column: Int?
  /// Whether its caption stands directly in the stack that it is about to come out of.
  var hasNewCaption: Bool = false
  /// A text beside it that shows by what it holds. In a `ZStack`, that is its placeholder.
  var hint: Observed<String> = .unset
  /// Set as it leaves its screen. Modifiers still reach it after that, but conditions do not.
  var screen: Int?
  /// For the id of each view that it has come out of, how many conditions it had by then.
  var conditionCounts: [Int: Int] = [:]
  var hasWayOffKeyboard: Bool = false

  init(_ kind: ObservedItem.Kind, for call: Call) {
    self.init(kind, at: call.place, in: call.scope.instance)
  }

  init(_ kind: ObservedItem.Kind, at place: Place, in owner: Instance) {
    item = ObservedItem(kind: kind, place: place, origin: place)
    item.calls = [place]
    self.owner = owner
  }

  var isField: Bool { item.kind.isField }

  mutating func add(_ handler: Value, at place: Place) {
    handlers.append(handler)
    item.onSubmit = item.onSubmit ?? place
  }

  /// Whether both come from one call, and have had the same modifiers of those that are observed.
  func isAlike(_ other: Piece) -> Bool {
    let (own, others): (ObservedItem, ObservedItem) = (item, other.item)
    return own.place == others.place && own.value == others.value && own.traits == others.traits
      && own.conditions == others.conditions && own.disabled == others.disabled
      && own.focus.map(\.value) == others.focus.map(\.value) && own.onSubmit == others.onSubmit
      && own.mark?.field == others.mark?.field && handlers.count == other.handlers.count
      && lineEndHandlers.count == other.lineEndHandlers.count
  }
}
