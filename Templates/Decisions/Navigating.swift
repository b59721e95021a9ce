nonisolated extension Formc {
  /// What the shared views need to know of a generated navigation.
  public nonisolated protocol Navigating: Hashable, Sendable {
    associatedtype Focus: Hashable, Sendable
    associatedtype ReturnAction: Hashable, Sendable

    static var settings: Settings { get }
    static func effect(of action: ReturnAction) -> Effect<Focus>

    var liveFields: [Focus] { get }
    var initial: Focus? { get }
    /// The shown fields that have their own `autofocus`, and whether each would take focus now.
    var autofocusFields: [(name: String, field: Focus, isDue: Bool)] { get }
    func next(after field: Focus) -> Focus?
    func previous(before field: Focus) -> Focus?
    func isLive(_ field: Focus) -> Bool
    func returnAction(for field: Focus) -> ReturnAction
    func traits(for field: Focus) -> Traits
  }

  /// A Return action, apart from the form that it belongs to.
  public nonisolated enum Effect<Focus: Hashable & Sendable>: Hashable, Sendable {
    case focus(Focus)
    case submit, dismiss, stay, newline, addRow
  }

  /// How a whole form treats the keyboard.
  public nonisolated struct Settings: Sendable {
    public nonisolated enum Avoidance: Sendable {
      case scroll, lift, system
    }

    public nonisolated enum ScrollDismiss: Sendable {
      case automatic, immediately, interactively, never
    }

    let showsBar: Bool
    let keepsKeyboard: Bool
    let avoidance: Avoidance
    let scrollDismiss: ScrollDismiss
  }
}
