import FormAudit
import FormModel
import Foundation
import TestSupport
import Testing

@MainActor
struct ObservedFormTests {
  private static let app = """
    struct Host: View {
      var body: some View { if isSignedIn { OrderView(isGift: user.likesGifts) } }
    }
    struct OrderView: View {
      let isGift: Bool
      @State private var order = Order()
      @FocusState private var at: Stop?
      var body: some View {
        Form {
          Section("You") {
            Entry("Email", $order.email, kind: .email).focused($at, equals: .email)
            Entry("PIN", $order.pin, kind: .secret).focused($at, equals: Stop.pin)
          }
          Toggle("Post it", isOn: $order.isPosted)
          Picker("Speed", selection: $order.speed) { Text("Slow").tag(Speed.slow); Text("Fast").tag(Speed.fast) }
          if order.isPosted, order.speed != .slow { note } else { DatePicker("Day", selection: $order.day, displayedComponents: .date) }
          ForEach($order.guests) { $guest in
            TextField("Guest", text: $guest.name).focused($at, equals: .guest(guest.id))
          }
          VendorField(text: $order.tip)
        }
        .onSubmit(advance)
        .task { try? await Task.sleep(for: .seconds(1)); at = .email }
        .sheet(isPresented: $asks) { TextField("Code", text: $code).keyboardType(style) }
      }
    }
    // More.swift
    enum Stop: Hashable { case email, pin, note, guest(Int) }
    extension OrderView {
      var note: some View { TextField("Note", text: $order.note, axis: .vertical).disabled(!isGift) }
      func advance() {
        guard at != .email else { at = .pin; return }
        if order.isPosted { at = nil } else { api.send() }
      }
    }
    struct Entry: View {
      enum Kind { case email, secret; var keyboard: UIKeyboardType { self == .email ? .emailAddress : .default } }
      @State private var shows = false
      @Binding var text: String
      let title: String
      let kind: Kind
      init(_ title: String, _ text: Binding<String>, kind: Kind) { self.title = title; _text = text; self.kind = kind }
      var body: some View {
        Group {
          if kind == .secret, !shows { SecureField(title, text: $text) } else { TextField(title, text: $text) }
        }
        .modifier(Plain(keyboard: kind.keyboard))
      }
    }
    struct Plain: ViewModifier {
      let keyboard: UIKeyboardType
      func body(content: Content) -> some View { content.keyboardType(keyboard).disableAutocorrection(true) }
    }
    """

  private let forms = App(app).forms

  @Test func itemsStandInLayoutOrder() throws {
    try #require(forms.map(\.name) == ["OrderView", "OrderView"])
    let items = forms[0].items
    #expect(
      items.map { "\($0.kind) \($0.label.value ?? "-") \($0.value?.text ?? "-")" } == [
        "plainField Email order.email", "revealPair PIN order.pin", "toggle Post it order.isPosted",
        "picker Speed order.speed", "multilineField Note order.note",
        "date(FormModel.DateParts.date) Day order.day", "plainField Guest guest.name",
        "opaqueField - order.tip",
      ])
    #expect(items.map(\.section?.title).prefix(3) == ["You", "You", nil])
    #expect(items[3].options.map(\.name) == ["slow", "fast"])
    #expect(items[6].rows.map(\.collection?.text) == ["order.guests"])
    #expect(items[0].place.text.hasPrefix("Entry(\"Email\""))
  }

  @Test func conditionsKeepTheirSwift() {
    let conditions = forms[0].items.map(\.shown.swiftText).filter { $0 != "true" }
    #expect(
      conditions == [
        "order.isPosted && order.speed != .slow", "!(order.isPosted && order.speed != .slow)",
      ])
    #expect(forms[0].fields[2].disabled.swiftText == "!user.likesGifts")
    #expect(Array(forms[0].options.values) == [["slow", "fast"]])
  }

  @Test func wrappersPassTraitsOn() {
    let traits = forms[0].fields.prefix(3).map(\.traits)
    #expect(traits.map(\.keyboard.value) == [.emailAddress, .default, nil])
    #expect(traits.map(\.autocorrects.value) == [false, false, nil])
  }

  @Test func aHandlerIsRunForEachField() {
    let fields = forms[0].fields
    #expect(fields.map(\.focus.first?.value.name) == ["email", "pin", nil, "guest", nil])
    #expect(fields[0].steps.map(\.target?.name) == ["pin"])
    #expect(
      fields[1].steps.prefix(2).map { "\($0.condition.swiftText) \($0.isWork)" } == [
        "order.isPosted false", "!order.isPosted true",
      ])
    #expect(forms[0].initialFocus.map(\.target?.name) == ["email"])
  }

  @Test func whatIsUnknownHasAPlace() {
    #expect(
      forms.map { $0.gaps.map(\.place.text) } == [
        ["VendorField(text: $order.tip)"], [".keyboardType(style)"],
      ])
  }

  @Test(arguments: [
    "Label { FIELD } icon: { Spacer() }", "Button(action: go) { FIELD }", "layout { FIELD }",
    "item.map { _ in FIELD }",
    "FIELD.tint(.red)", "FIELD.when(isWide) { $0.padding() }.when(isTall) { $0.padding() }",
  ])
  func aFieldIsSeenOnceThroughWhatIsAroundIt(body: String) {
    let helpers = """
      extension View {
        func tint(_ color: Brand) -> some View { tint(color.shade) }
        func tint(_ color: Shade) -> some View { tint(color.system) }
        @ViewBuilder func when(_ holds: Bool, _ change: (Self) -> some View) -> some View {
          if holds { change(self) } else { self }
        }
      }
      """
    let app = screen(
      body.replacingOccurrences(of: "FIELD", with: field("a")) + "\n" + field("b"), beside: helpers)
    #expect(App(app).forms.map { $0.fields.map(\.label.value) } == [["A", "B"]])
  }

  @Test func theNearestTypeOfANameIsMeant() {
    let app = """
      // Mail/Screen.swift
      struct Screen: View { var body: some View { TextField(text: $a) } }
      // Mail/TextField.swift
      struct TextField: View { @Binding var text: String; var body: some View { SwiftUI.TextField("near", text: $text) } }
      // Notes/TextField.swift
      struct TextField: View { @Binding var text: String; var body: some View { SwiftUI.TextField("far", text: $text) } }
      """
    #expect(App(app).forms.map { $0.fields.map(\.label.value) } == [["near"], ["far"]])
  }
}
