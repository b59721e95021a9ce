import FormDiagnostics

enum NoWayOn: AuditRule {
  static let name = RuleName(warning: "noWayOn")
  static let remedy: Remedy? = .bar
  static let explanation = Explanation(
    summary: "There is no way on from a pad, and none to put it away.",
    details: """
      The number, decimal and phone pads have no Return key on an iPhone, so an `onSubmit` never \
      runs, and the pad may cover what follows. A keyboard toolbar, `scrollDismissesKeyboard`, or \
      code that moves focus is a way on. A `Form` or a `List` puts the keyboard away on a scroll \
      from iOS 16, so there the rule speaks only if the app expects Return in the pad, or runs on \
      an older system and has a field after it.
      """,
    broken: """
      struct Payment: View {
        @Binding var bill: Bill
        var body: some View {
          VStack {
            TextField("Amount", text: $bill.amount).keyboardType(.decimalPad)
            TextField("Payee", text: $bill.payee)
          }
        }
      }
      """,
    fixed: """
      struct Payment: View {
        @Binding var bill: Bill
        @FocusState private var isTyping: Bool
        var body: some View {
          VStack {
            TextField("Amount", text: $bill.amount).keyboardType(.decimalPad).focused($isTyping)
            TextField("Payee", text: $bill.payee)
          }
          .toolbar { ToolbarItem(placement: .keyboard) { Button("Done") { isTyping = false } } }
        }
      }
      """)

  /// One finding for a form, since one bar is the fix for all of its pads.
  static func faults(in form: FormContext) -> [Fault] {
    guard form.form.isHostKnown, !form.form.hasWayOffKeyboard else { return [] }
    let pads: [ObservedItem] = form.handmade.filter { $0.hasPad && !$0.isInAlert && $0.isEditable }
    for pad in pads where !isLeftByCode(pad, in: form) {
      let next: ObservedItem? = form.fields.first {
        $0.index > pad.index && $0.isEditable && form.showTogether(pad, $0)
      }
      let place: Place = pad.site(of: pad.traits.keyboard.place)
      let editor: SwiftEditor = form.app.editor(of: place.file)
      let matters: Bool =
        pad.isInList
        ? !pad.steps.isEmpty
          || ((next != nil || !pad.rows.isEmpty) && editor.platforms.reaches(belowIOS: 16))
        : next != nil || !isMeantToStay(pad, in: form)
      guard matters else { continue }
      let lack: String =
        next.map { "there is no way on from \(pad.name) to \($0.name): its pad has" }
        ?? "\(pad.isInList ? "only a scroll puts" : "nothing puts") the pad of \(pad.name) away: it has"
      return [
        fault(
          lack + " no Return key, and the form has no bar", of: [pad], at: place,
          notes: [("this never runs for a pad", pad.onSubmit)],
          help: "add a toolbar with 'placement: .keyboard' and a button that moves or drops focus",
          fix: DoneBar(for: pads, editor: editor).map {
            Fix("add a Done bar", edits: $0.edits, isCertain: true)
          })
      ]
    }
    return []
  }

  /// A screen that only asks for a PIN, or that brings its one pad up itself, is laid out around it.
  private static func isMeantToStay(_ pad: ObservedItem, in form: FormContext) -> Bool {
    let isAlone: Bool = pad.rows.isEmpty && !form.fields.contains { form.showTogether(pad, $0) }
    return isAlone
      && (!form.form.initialFocus.isEmpty || pad.purpose?.kind.isIdentifier == true)
  }

  /// Whether a tap, a button or a change of the text takes focus from it.
  private static func isLeftByCode(_ pad: ObservedItem, in form: FormContext) -> Bool {
    form.fields.flatMap(\.focus).contains { binding in
      let variable: FocusVariable = binding.value.variable
      let isOwn: Bool = pad.focus.contains { $0.value.variable == variable }
      return (isOwn && variable.declaration.isMirrored)
        || variable.declaration.writes.contains { write in
          write.variable == variable && write.step.target.map(pad.binds) != true
            && (write.trigger == .change
              || (write.trigger == .other && isOwn && !isCorrection(write)))
        }
    }
  }

  /// Whether it only sends people to a field for what they have entered, as to one that is empty.
  private static func isCorrection(_ write: FocusWrite) -> Bool {
    let terms: [Term] = write.step.condition.terms
    return write.step.target != nil && !terms.isEmpty && !terms.contains(write.variable.term)
  }
}

extension NoWayOn {
  static let examples: [RuleExample] = [
    .message(
      "there is no way on from 'Amount' to 'Payee': its pad has no Return key, and the form has no bar",
      marking: ".keyboardType"),
    .fault(
      "Form { <a>.keyboardType(.numberPad).onSubmit { focus = .b }; <b> }"),
    .trap(
      "an advance by length",
      """
      <a>.keyboardType(.numberPad)«.onChange(of: a) { if a.count == 2 { focus = .b } }¦»
      <b>
      """),
    .trap(
      "a tap that clears focus",
      "VStack { <a>.keyboardType(.numberPad); <b> }«.onTapGesture { focus = nil }¦»"),
    .trap(
      "a bar that the app draws",
      """
      VStack { <a>.keyboardType(.numberPad); <b> }
        .safeAreaInset(edge: .bottom) { Button("") { «focus = .b¦» } }
      """),
    .trap(
      "the host's toolbar",
      """
      Child().toolbar { ToolbarItem(placement: .«keyboard¦principal») { Spacer() } }
      // beside
      struct Child: View { var body: some View { VStack { <a>.keyboardType(.numberPad); <b> } } }
      """),
    .trap(
      "the app's modifier",
      """
      VStack { <a>.keyboardType(.numberPad); <b> }.tidy()
      // beside
      extension View { func tidy() -> some View { onTapGesture { «window.endEditing(true)¦» } } }
      """),
    .trap(
      "a bar in a view of its own",
      """
      VStack { <a>.keyboardType(.numberPad); <b> }.toolbar { Bar() }
      // beside
      struct Bar: ToolbarContent {
        var body: some ToolbarContent { ToolbarItem(placement: .«keyboard¦principal») { Spacer() } }
      }
      """),
    .trap(
      "an alert",
      "Spacer().«alert¦sheet»(isPresented: $x) { <a>.keyboardType(.numberPad); <b> }"),
    .trap(
      "a list, which a scroll clears",
      "«Form¦VStack» { <b>; <a>.keyboardType(.numberPad) }"),
    .correction(
      isCertain: true,
      """
      Lock()
      // beside
      struct Lock: View {
        @State var pin = ""
        @State var name = ""
        @State var shows = false«
        @FocusState private var isTypingNumber: Bool¦»
        var body: some View {
          VStack {
            if shows {
              TextField("PIN", text: $pin)
                .keyboardType(.numberPad)«
                .focused($isTypingNumber)¦»
            } else {
              SecureField("PIN", text: $pin)
                .keyboardType(.numberPad)«
                .focused($isTypingNumber)¦»
            }
            TextField("Name", text: $name)
          }«
          .toolbar {
            ToolbarItemGroup(placement: .keyboard) {
              Spacer()
              Button("Done") { isTypingNumber = false }
            }
          }¦»
        }
      }
      """),
    .correction(
      isCertain: true,
      """
      VStack {
        <a>.keyboardType(.numberPad)
        <b>
      }«
      .toolbar {
        ToolbarItemGroup(placement: .keyboard) {
          Spacer()
          Button("Done") { focus = nil }
        }
      }¦»
      """),
  ]
}
