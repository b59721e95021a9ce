import SwiftUI

struct ShopScreen: View {
  @State private var values = ShopValues()

  var body: some View {
    ShopFormView($values, isNew: true, plan: .free) { (order: ShopSubmission) async throws in
      throw ShopFormErrors([.email: .custom(order.email)])
    }
    .field(.email) { (slot: Formc.Slot<ShopField>) in TextField(slot.label, text: slot.text) }
    .fields(where: { $0 == .note }, view: { Text($0.prompt ?? $0.error ?? "\($0.field)") })
    .validation { values, errors in errors[.tip] = .custom(values.tip) }
    .strings(table: "Forms", bundle: .main)
    .strings { (phrase: Formc.Phrase) in phrase.id == "submit" ? phrase.key : nil }
    .submitTitle("Order")
    .keyboard(bar: .inset, initialDelay: 0)
  }
}
