extension AppIndex {
  /// The views that only previews, or other such views, mention. Nobody meets their faults.
  /// Empty for a library, whose views are for others to show.
  func unusedViews() -> Set<AppType> {
    let entryPoints: Set<String> = ["App", "UIApplicationDelegate"]
    guard types.contains(where: { !$0.inherited.isDisjoint(with: entryPoints) }) else { return [] }
    let candidates: Set<AppType> = Set(
      types.filter { $0.isView && !$0.isPublic && $0.inherited.contains("View") })
    var unused: [String: [AppType]] = Dictionary(grouping: candidates, by: \.name)
    var pending: [Definition] =
      types.filter { !candidates.contains($0) }.flatMap(\.definitions) + globals.values.joined()
    while let code = pending.popLast() {
      for name in code.member.mentions {
        guard let views = unused.removeValue(forKey: name) else { continue }
        pending += views.flatMap(\.definitions)
      }
    }
    return Set(unused.values.joined())
  }
}
