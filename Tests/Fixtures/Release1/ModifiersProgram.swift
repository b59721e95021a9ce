import SwiftUI

struct SearchScreen: View {
  @State private var text = ""
  @FocusState private var focus: SearchField?

  var body: some View {
    let form: SearchNavigation.Bound = SearchNavigation().bind($focus) { (_: SearchField) in }
      .onAddRow { _ in }
    VStack {
      TextField("", text: $text).formField(.first, in: form).formKeyboard(form)
      TextField("", text: $text).formField(.second, in: form, text: $text) { _ in .stay }
      Button("All") {
        form.focus = form.navigation.initial
        form.focusNext()
        form.focusPrevious()
        form.focusNewRow {}
        form.performReturn(.first)
        form.dismissKeyboard()
        if !form.focusFirst(where: { $0 == .first }) { use(form.traits(for: .first)) }
      }
    }
    .formKeyboard(
      form, bar: .inset, previous: Text("Up"), next: Text("Down"), done: Text("OK"), initialDelay: 0
    )
  }
}

func isInset(_ bar: Formc.BarPlacement) -> Bool {
  switch bar {
  case .toolbar: false
  case .inset: true
  }
}

@MainActor func use(_ traits: Formc.Traits) {
  let _: (Bool, Bool, Bool, String?) = (
    traits.autocorrects, traits.isSecure, traits.isMultiline, traits.repeatName
  )
  let _: (SubmitLabel, Formc.Traits.SystemContentType?) = (
    traits.submitLabel, traits.textContentType
  )
  #if canImport(UIKit)
    let _: (UIKeyboardType, TextInputAutocapitalization) = (
      traits.keyboardType, traits.textInputAutocapitalization
    )
    traits.apply(to: UITextField())
  #endif
  switch traits.keyboard {
  case .default, .asciiCapable, .numbersAndPunctuation, .url, .numberPad, .phonePad: break
  case .namePhonePad, .emailAddress, .decimalPad, .twitter, .webSearch: break
  case .asciiCapableNumberPad: break
  }
  switch traits.capitalization {
  case .never, .words, .sentences, .characters: break
  }
  switch traits.label {
  case .done, .go, .send, .join, .route, .search, .return, .next, .continue: break
  }
  switch traits.content {
  case nil, .name, .namePrefix, .givenName, .middleName, .familyName, .nameSuffix, .nickname: break
  case .jobTitle, .organizationName, .location, .fullStreetAddress, .streetAddressLine1: break
  case .streetAddressLine2, .addressCity, .addressState, .addressCityAndState, .sublocality: break
  case .countryName, .postalCode, .telephoneNumber, .emailAddress, .url, .username, .password: break
  case .newPassword, .oneTimeCode, .shipmentTrackingNumber, .flightNumber, .dateTime: break
  case .cellularEID, .cellularIMEI, .birthdate, .birthdateDay, .birthdateMonth: break
  case .birthdateYear, .creditCardNumber, .creditCardSecurityCode, .creditCardType: break
  case .creditCardName, .creditCardGivenName, .creditCardMiddleName, .creditCardFamilyName: break
  case .creditCardExpiration, .creditCardExpirationMonth, .creditCardExpirationYear: break
  }
}
