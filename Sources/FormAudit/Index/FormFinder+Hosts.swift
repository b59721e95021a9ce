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
    // An object of the environment is owned by no view.
    owners[value.owner] == nil || firstProperty(of: value)?.isLent == true
  }
}

extension AppType {
  /// Whether its code disables anything, or names saving or validating.
  package var mayCheckValues: Bool {
    definitions.lazy.flatMap(\.member.mentions).contains {
      $0 == "disabled" || $0.hasWord(among: ["save", "submit", "validate", "valid"])
    }
  }
}
