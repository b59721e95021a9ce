import FormDiagnostics

enum AlteredIdentifier: AuditRule {
  static let name = RuleName(warning: "alteredIdentifier")
  static let remedy: Remedy? = .traits
  static let explanation = Explanation(
    summary: "Capitals or autocorrection change a text that must be exact.",
    details: """
      That is a username, a host, a secret, a code, a revealed password or an address. People type \
      it right, and the app gets something else.
      """,
    broken: """
      struct Account: View {
        @Binding var username: String
        var body: some View {
          TextField("Username", text: $username)
        }
      }
      """,
    fixed: """
      struct Account: View {
        @Binding var username: String
        var body: some View {
          TextField("Username", text: $username)
            .textInputAutocapitalization(.never)
            .autocorrectionDisabled()
        }
      }
      """)

  static func faults(in form: FormContext) -> [Fault] {
    faults(in: form, with: .alteredIdentifier) { change in
      switch (change.stopsCapitals, change.stopsAutocorrection) {
      case (true, true): "capitals and autocorrection may change it"
      case (true, false): "the keyboard starts it with a capital"
      case (false, _): "autocorrection may change it"
      }
    }
  }
}

extension AlteredIdentifier {
  static let examples: [RuleExample] = [
    .message(
      "'Username' takes a username, but capitals and autocorrection may change it",
      marking: "TextField"),
    .fault(
      "TextField(L10n.serverAddress, text: $a)"),
    .fault(
      #"TextField("Email", text: $a).keyboardType(.emailAddress).autocapitalization(.none)"#),
    .fault(
      #"if shows { TextField("", text: $a) } else { SecureField("", text: $a) }"#),
    .trap(
      "an invisible field that nobody can type in",
      #"TextField("Code", text: $a)«¦.focused($isTyping)».opacity(0)"#),
    .trap(
      "a code that its author has set up",
      #"TextField("Path", text: $a)«.textInputAutocapitalization(.never)¦»"#),
    .trap(
      "a sample that ends in a noun",
      #"TextField("«e.g. Work¦Public» key", text: $a)"#),
    .trap(
      "the name of a secret",
      #"Text("New API key"); TextField("", text: $«keyName¦a»)"#),
    .correction(
      isCertain: true,
      """
      TextField("ABC123", text: $a)
        .textContentType(.oneTimeCode)«
        .textInputAutocapitalization(.never)
        .autocorrectionDisabled()¦»
      """),
    .trap(
      "a code in capitals",
      #"TextField("Coupon code", text: $a)«.textInputAutocapitalization(.characters)¦»"#),
    .trap(
      "a noun that only qualifies",
      #"TextField("«Note to the user¦User for the note»", text: $a)"#),
    .trap(
      "traits from the container",
      """
      Group { TextField("Username", text: $a) }
        «.textInputAutocapitalization(.never).autocorrectionDisabled()¦»
      """),
    .correction(
      isCertain: true,
      """
      TextField("", text: $a)
        .textContentType(.username)
        .textInputAutocapitalization(.never)«
        .autocorrectionDisabled()¦»
      """),
    .correction(
      isCertain: false,
      """
      Form {
        TextField("Code", text: $a)«
          .keyboardType(.numberPad)
          .textInputAutocapitalization(.never)
          .autocorrectionDisabled()¦»
          .onChange(of: a) { _ in a = a.filter(\\.isNumber) }
      }
      .toolbar { ToolbarItem(placement: .keyboard) { Button("Done") { isTyping = false } } }
      """),
    .correction(
      isCertain: true,
      """
      Form {
        if shows {
          TextField("PIN", text: $a)«
            .keyboardType(.numberPad)
            .textInputAutocapitalization(.never)
            .autocorrectionDisabled()¦»
        } else {
          SecureField("PIN", text: $a).keyboardType(.numberPad)
        }
      }
      .toolbar { ToolbarItem(placement: .keyboard) { Button("Done") { isTyping = false } } }
      // members
      @State var shows = false
      """),
    .correction(
      isCertain: true,
      """
      Form {
        Secret(text: $a, isPIN: true)
        Secret(text: $b, isPIN: false)
      }
      // beside
      struct Secret: View {
        @Binding var text: String
        let isPIN: Bool
        @State var shows = false
        var body: some View {
          if shows {
            TextField("", text: $text)«
              .textInputAutocapitalization(.never)
              .autocorrectionDisabled()¦»
          } else {
            SecureField("", text: $text).keyboardType(isPIN ? .numberPad : .default)
          }
        }
      }
      """),
    .correction(
      isCertain: false,
      """
      TextField("Token", text: $a)
        .autocorrectionDisabled(«¦false»)
        .textInputAutocapitalization(.never)
      """),
  ]
}
