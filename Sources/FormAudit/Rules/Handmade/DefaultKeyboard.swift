import FormDiagnostics

enum DefaultKeyboard: AuditRule {
  static let name = RuleName(warning: "defaultKeyboard")
  static let remedy: Remedy? = .traits
  static let explanation = Explanation(
    summary: "A number, a telephone number, an email address or a URL has the default keyboard.",
    details: """
      Its digits, or `@`, `.` and `/`, are on another page. A pad has no Return key, so its fix \
      also gives the form a Done bar. Most URLs are pasted, so only that of a server or a website counts.
      """,
    broken: """
      struct Proxy: View {
        @Binding var port: Int
        var body: some View {
          Form { TextField("Port", value: $port, format: .number) }
        }
      }
      """,
    fixed: """
      struct Proxy: View {
        @Binding var port: Int
        var body: some View {
          Form { TextField("Port", value: $port, format: .number).keyboardType(.numberPad) }
        }
      }
      """)

  static func faults(in form: FormContext) -> [Fault] {
    faults(in: form, with: .defaultKeyboard) { _ in "shows the default keyboard" }
  }
}

extension DefaultKeyboard {
  static let examples: [RuleExample] = [
    .message("'Port' takes a number, but shows the default keyboard", marking: "TextField"),
    .fault(
      #"TextField("Phone", text: $a)"#),
    .fault(
      #"TextField("Contact number", text: $a)"#),
    .correction(
      isCertain: false,
      """
      TextField("Phone", text: $a)«
        .keyboardType(.numbersAndPunctuation)¦»
        .onSubmit { b = a }
      """),
    .fault(
      #"TextField("IP address", text: $a)"#),
    .fault(
      """
      TextField("", text: $model.size)
      // members
      let model: Model
      // beside
      class Model {
        var size = ""
        func save() { store.put(Int(size)) }
      }
      """),
    .trap(
      "a keyboard that a run would tell",
      #"TextField("Port", text: $a)«.keyboardType(keys)¦»"#),
    .trap(
      "a wrapper that is borrowed for its looks",
      """
      PriceField(title: "«Shop¦»", text: $a)
      // beside
      struct PriceField: View {
        let title: String
        @Binding var text: String
        var body: some View { TextField(title, text: $text) }
      }
      """),
    .trap(
      "a URL that people paste",
      #"TextField("«Stream¦Server» URL", text: $a).autocapitalization(.none).autocorrectionDisabled()"#
    ),
    .fault(
      #"TextField("Port", text: $a).limitInputLength($a, length: 5)"#),
    .fault(
      """
      Page { Text("About") }
      Page { TextField("Port", text: $a) }
      // beside
      struct Page<Content: View>: View {
        @ViewBuilder let content: () -> Content
        var body: some View { NavigationLink { content() } label: { Text("More") } }
      }
      """),
    .fault(
      #"Pages.make(body: AnyView(TextField("Port", text: $a)))"#),
    .fault(
      """
      Entry(text: $port, padding: 4).padding()
      // beside
      struct Entry: View {
        @Binding var text: String
        let padding: Double
        var body: some View { TextField("", text: $text) }
      }
      """),
    .correction(
      isCertain: false,
      """
      Form { PhoneEntry(text: $a) }
        .toolbar { ToolbarItem(placement: .keyboard) { Button("Done") { isTyping = false } } }
      // beside
      struct PhoneEntry: View {
        @Binding var text: String
        var body: some View { TextField("", text: $text)«.keyboardType(.phonePad)¦» }
      }
      """),
    .correction(
      isCertain: true,
      """
      Form {
        TextField("Amount", text: $a)«
          .keyboardType(.numberPad)¦»
          .onChange(of: a) { _ in sum = formatter.number(from: a.filter(\\.isNumber)) }
      }
      .toolbar { ToolbarItem(placement: .keyboard) { Button("Done") { isTyping = false } } }
      // members
      @State var sum: NSNumber?
      let formatter = NumberFormatter()
      """),
    .correction(
      isCertain: false,
      """
      Form { TextField("Skew", value: $skew, format: .number)«.keyboardType(.decimalPad)¦» }
        .toolbar { ToolbarItem(placement: .keyboard) { Button("Done") { isTyping = false } } }
      // members
      @State var skew = 0.5
      """),
    .correction(
      isCertain: true,
      """
      Form { TextField("Quantity", value: $share, format: .number)«.keyboardType(.decimalPad)¦» }
        .toolbar { ToolbarItem(placement: .keyboard) { Button("Done") { isTyping = false } } }
      // members
      @State var share = 0.5
      """),
    .correction(
      isCertain: true,
      """
      TextField("", value: $copies, format: .number)«
        .keyboardType(.numbersAndPunctuation)¦»
        .submitLabel(.done)
      // members
      @State var copies = 1
      """),
    .correction(
      isCertain: true,
      """
      VStack {
        TextField("Copies", text: $a)«
          .keyboardType(.numberPad)¦»
          .focused($isTyping)
        Text(Int(a) == nil ? "?" : "")
      }«
      .toolbar {
        ToolbarItemGroup(placement: .keyboard) {
          Spacer()
          Button("Done") { isTyping = false }
        }
      }¦»
      """),
  ]
}
