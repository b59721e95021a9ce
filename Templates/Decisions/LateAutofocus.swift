nonisolated extension Formc.Navigating {
  /// Empty for a form in which no such field can appear later.
  public var autofocusFields: [(name: String, field: Focus, isDue: Bool)] { [] }
}

nonisolated extension Formc {
  /// Finds a field with its own `autofocus` that appears after the form did, such as a code that the
  /// server asks for. Each gets one chance: being enabled again after a submit gives it no other.
  nonisolated struct LateAutofocus<Navigation: Navigating> {
    /// The fields that appeared disabled, and have not had their chance yet.
    private var waiting: Swift.Set<String> = []

    /// The field to focus after a change of state, if nothing else has focus.
    mutating func field(from old: Navigation, to new: Navigation) -> Navigation.Focus? {
      let known: Swift.Set<String> = Swift.Set(old.autofocusFields.map(\.name)).subtracting(waiting)
      let appeared: [(name: String, field: Navigation.Focus, isDue: Bool)] =
        new.autofocusFields.filter { !known.contains($0.name) }
      waiting = Swift.Set(appeared.filter { !new.isLive($0.field) }.map(\.name))
      return appeared.first(where: \.isDue)?.field
    }

    /// Someone has chosen a field, so those that wait have missed their chance.
    mutating func cancel() {
      waiting = []
    }
  }
}
