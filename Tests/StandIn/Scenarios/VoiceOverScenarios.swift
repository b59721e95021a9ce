import SwiftUI

@MainActor func errorsAreTiedToTheirItems() async {
  let store = Store(CheckoutValues())
  let screen = await Simulator(CheckoutFormView(store.binding) { _ in })
  func hints() -> [String?] {
    ["email", "phone", "acceptsTerms"].map { screen["Checkout.\($0)"]?.settings["hint"] }
  }
  expect(hints(), [nil, nil, nil])
  await screen.tap("Checkout.submit")
  expect(hints(), ["This is required.", nil, "Turn this on to continue."])
  await screen.paste("ada@example.com")
  expect(hints()[0], nil)
  expect(screen.focus, "email")
}

@MainActor func aFailedSubmitIsAnnounced() async {
  struct Offline: LocalizedError { var errorDescription: String? { "You are offline." } }
  let store = Store(SpokenValues())
  var failures: [any Error] = [SpokenFormErrors([.guest(0): .custom("Not invited.")]), Offline()]
  let screen = await Simulator(
    SpokenFormView(store.binding) { _ in if !failures.isEmpty { throw failures.removeFirst() } })
  let edits: [(inout SpokenValues) -> Void] = [
    { _ in }, { $0.isAbroad = true }, { $0.postcode = "N1" }, { $0.agrees = true }, { _ in },
    { _ in },
  ]
  for edit in edits {
    edit(&store.values)
    await screen.settle()
    await screen.tap("Spoken.submit")
  }
  expect(
    screen.announcements,
    [
      "ZIP code: This is required.", "Postcode: We need it.", "I agree: Turn this on to continue.",
      "Guest: Not invited.", "You are offline.",
    ])
}

@MainActor func probesAreNotSpoken() async {
  for screen in [await show(App()) { TipNavigation() }, await show(App()) { SignUpNavigation() }] {
    expect(Set(screen.representables.map(\.isSpoken)), [false])
  }
}

@MainActor func aReplacementKeepsItsOwnLabels() async {
  let view = BookingFormView(Store(BookingValues()).binding) { _ in }
    .field(.name) { slot in
      HStack {
        TextField(slot.label, text: slot.text)
        Button("Clear") {}
      }
    }
  let screen = await Simulator(view)
  expect(screen["Clear"].map { $0.settings["accessibilityLabel"] ?? $0.title }, "Clear")
  expect(screen["Booking.email"]?.settings["accessibilityLabel"], "Email")
  await screen.tap("Booking.submit")
  expect(screen["Name"]?.settings["hint"], "This is required.")
}
