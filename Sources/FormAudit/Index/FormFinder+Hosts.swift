import FormModel

// The views that show a form's view, and may hold its values and its submit button.
extension FormFinder {
  /// The code of other views that uses a view.
  package func uses(of view: AppType) -> [(host: AppType, place: Place)] {
    views.filter { $0 !== view }.compactMap { host in
      host.definitions.first { $0.member.mentions.contains(view.name) }.map { (host, $0.place) }
    }
  }

  /// Whether a value belongs to the caller of its view, as a `@Binding` or a given model does.
  package func isLent(_ value: Term) -> Bool {
    value.owner == 0 || firstProperty(of: value)?.isLent == true
  }
}

extension AppType {
  /// Whether its code has a button that may wait for values.
  package var maySubmit: Bool {
    definitions.lazy.flatMap(\.member.mentions).contains {
      $0 == "disabled" || $0.hasWord(among: ["save", "submit", "validate", "valid"])
    }
  }
}
