import SwiftUI

@MainActor func branchesShowWhatIsLive() async {
  for state in 0..<8 {
    let (a, b, c) = (state & 1 != 0, state & 2 != 0, state & 4 != 0)
    let store = Store(BranchesValues())
    let view = BranchesFormView(store.binding, a: a, b: b, c: c) { _ in }
      .strings { $0.id.hasSuffix(".header") ? "\($0.id) \($0.key)" : nil }
    let screen = await Simulator(view)
    let live = BranchesNavigation(a: a, b: b, c: c).liveFields.map { "Branches.\($0)" }
    expect(
      screen.elements.compactMap { $0.settings["identifier"] },
      live + (b ? ["Branches.extra"] : []) + ["Branches.submit"])
    let headers = [
      (a, "section2.header One"), (!a && !b, "section3.header Two"), (c, "section5.header Three"),
    ]
    expect(
      screen.elements.map(\.title).filter { $0.hasPrefix("section") }, headers.filter(\.0).map(\.1))
  }
}
