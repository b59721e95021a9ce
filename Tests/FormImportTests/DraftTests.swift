import FormCompiler
import FormImport
import FormUtilities
import TestSupport
import Testing

/// A view named `OrderView` with this body. A name that nothing declares is unknown, as state is.
private func order(_ body: String, members: String = "", beside others: String = "") -> String {
  """
  struct OrderView: View {
  @FocusState private var focus: Field?
  var body: some View { Form {
  \(body)
  } }
  \(members)
  }
  \(others)
  """
}

/// A field that edits `name`, binds the case of that name, and does something on Return.
private func field(_ name: String, _ handler: String = "") -> String {
  "TextField(\"\", text: $\(name)).focused($focus, equals: .\(name))"
    + (handler.isEmpty ? "" : ".onSubmit { \(handler) }")
}

/// What stands between the braces of the only draft, without indentation or empty lines.
private func inside(_ swift: String) throws -> String {
  let all = drafts(of: swift)
  try #require(all.count == 1)
  return all[0].text.split(separator: "\n").drop { !$0.hasPrefix("form") }.dropFirst().dropLast()
    .map { $0.drop { $0 == " " } }.joined(separator: "\n")
}

@MainActor
struct DraftTests {
  @Test func aScreenComesOutAsAPersonWouldWriteIt() {
    let swift = """
      enum Plan: CaseIterable { case free, pro }
      final class Account { var plan: Plan = .pro; var seats = 1; var address = ""; var time = Date() }

      struct SignUpScreen: View {
        @Bindable var account: Account
        @State private var wantsNews = true
        @FocusState private var focus: Field?

        var body: some View {
          Form {
            Section("You") {
              Text("Email")
              TextField("you@example.com", text: $account.address)
                .textContentType(.emailAddress).keyboardType(.emailAddress)
                .textInputAutocapitalization(.never).autocorrectionDisabled()
                .focused($focus, equals: .email).submitLabel(.next).onSubmit { focus = .secret }
              Group {
                if isRevealed { TextField("Password", text: $secret) }
                else { SecureField("Password", text: $secret) }
              }
              .textInputAutocapitalization(.never).autocorrectionDisabled()
              .textContentType(.newPassword).focused($focus, equals: .secret)
              .submitLabel(account.plan == .pro ? .next : .join)
              .onSubmit { if account.plan == .pro { focus = .seats } else { join() } }
            }
            Picker("Your plan", selection: $account.plan) {
              Text("Free").tag(Plan.free)
              Text("Professional").tag(Plan.pro)
            }
            if account.plan == .pro {
              TextField("Seats", value: $account.seats, format: .number)
                .keyboardType(.numberPad).focused($focus, equals: .seats)
            }
            if session.user?.region != nil {
              Section {
                Toggle(isOn: $wantsNews) { Text("News"); Text("Once a month") }
                DatePicker("At", selection: $account.time, displayedComponents: .hourAndMinute)
                  .disabled(!wantsNews)
              }
            }
          }
          .disabled(model.isSaving)
          .onAppear { focus = .email }
        }
      }
      """
    #expect(
      drafts(of: swift).map(\.text) == [
        """
        // from: SignUpScreen (App/Screen.swift:4)
        form SignUp for Account {
          input hasRegion  // session.user.region != nil
          input isSaving  // model.isSaving
          submit: join
          defaults { readOnly: isSaving }

          section "You" {
            field email { content: emailAddress, prompt: "you@example.com", autofocus, to: address }
            field secret "Password" { content: newPassword, reveal, to: none }
          }
          picker plan "Your plan" {
            option free
            option pro "Professional"
          }
          if plan == pro {
            field seats { value: integer }
          }
          if hasRegion {
            section {
              toggle wantsNews "News" { default: true, to: none }
              date time "At" { parts: time, readOnly: !wantsNews }
            }
          }
        }

        """
      ])
  }

  @Test(arguments: [
    ("@State", "store.put(pin)", false), ("@AppStorage(\"shows\")", "store.put(pin)", true),
    ("@State", "store.put(pin, isPublic: shows)", true), ("@State", "store.put(entry)", true),
  ])
  func aToggleIsNoItemIfItOnlyReveals(wrapper: String, action: String, isKept: Bool) throws {
    let swift = """
      struct Lock: View {
        @State var name = ""
        @State var pin = ""
        \(wrapper) var shows = false
        \(action.contains("entry") ? "var entry: Entry { Entry(pin, shows) }" : "")
        var body: some View {
          Form {
            TextField("Name", text: $name)
            if shows { TextField("PIN", text: $pin) }
            else { SecureField("PIN", text: $pin).keyboardType(.numberPad) }
            Toggle("Show", isOn: $shows)
            Button("Save") { \(action) }
          }
        }
      }
      """
    let draft = try #require(drafts(of: swift).first).text
    #expect(draft.contains("reveal") && !draft.contains("guess: its keyboard"), "\(draft)")
    #expect(draft.contains("toggle shows") == isKept, "\(draft)")
  }

  @Test func aViewWithoutAChainGetsTheDefaultOne() throws {
    let body =
      ["a", "b", "c"].map { field($0) + ".autocorrectionDisabled()" } + ["TextEditor(text: $d)"]
    #expect(
      try inside(order(body.joined(separator: "\n") + ".autocorrectionDisabled()")) == """
        defaults { autocorrect: false }
        field a
        field b
        field c
        field d { multiline }
        """)
    let text = drafts(of: order(field("a") + "\n" + field("b")))[0].text
    #expect(
      text.ranges(of: "// added: a chain for Return").count == 1
        && text.contains("  end: dismiss\n"))
  }

  @Test func branchesOfOneTextAreAlternatives() throws {
    let body = """
      if isShort { TextField("Short", text: $story) } else if isLong { TextField("Long", text: $story) }
      else { TextField("Other", text: $other) }
      if isWide { HStack { TextField("Note", text: $note) } } else { TextField("Note", text: $note) }
      """
    #expect(
      try inside(order(body)) == """
        input isShort  // isShort
        input isLong  // isLong
        end: dismiss
        if isShort {
        field story "Short"
        } else if isLong {
        field story "Long"
        } else {
        field other
        }
        field note
        """)
  }

  @Test func rowsKeepTheirOwnNames() throws {
    let body = """
      TextField("Title", text: $title)
      if isOpen {
        ForEach($trip.guests) { $guest in
          TextField("Name", text: $guest.name)
          Toggle("Infant", isOn: $guest.isInfant)
          if !guest.isInfant && guest.isForeign { TextField("Passport", text: $guest.passport) }
        }
      }
      """
    #expect(
      try inside(order(body)) == """
        input isOpen  // isOpen
        end: dismiss
        field title
        if isOpen {
        // not imported: how rows are added (Screen.swift:6)
        repeat guests {
        input isForeign  // guest.isForeign
        field name
        toggle isInfant "Infant"
        if !isInfant && isForeign {
        field passport
        }
        }
        }
        """)
  }

  @Test func aLiteralRangeFixesTheRows() throws {
    let body = field("a") + "\nForEach(1...6) { TextField(\"Digit\", text: $parts[$0]) }"
    #expect(try inside(order(body)).hasSuffix("repeat rows {\nrows: 6\nfield parts \"Digit\"\n}"))
  }

  @Test func aChainInColumnsThatIsMeantGetsAnOrder() throws {
    let body = [
      field("a", "focus = .c"), field("b", "focus = .d"),
      field("c", "focus = .b") + " // formc:allow backwardJump", field("d", "save()"),
    ]
    #expect(
      try inside(order(body.joined(separator: "\n"))).hasPrefix("order: [a, c, b, d]\nfield a\n"))
  }

  @Test func aPickerWhoseOptionsAreNotAllWrittenOutTakesTheApps() throws {
    let body = """
      Picker("Size", selection: $size) { ForEach(Size.allCases) { Text($0.title) } }
      Picker("Shop", selection: $shop) { Text("Any").tag(0); ForEach(shops) { Text($0.name).tag($0.id) } }
      Picker("Cups", selection: $cups) { Text("One").tag(1); Text("2").tag(2) }
      if size == .large && cups == 2 { \(field("a")) }
      if shop == 0 { \(field("b")) }
      """
    let text = try inside(order(body, beside: "enum Size: CaseIterable { case small, large }"))
    for part in [
      "picker size {\noption small\noption large\n}", "picker shop { options: app }",
      "option one\noption option2 \"2\"", "if size == large && cups == option2 {",
      "input shopIs0  // shop == 0",
    ] {
      #expect(text.contains(part), "\(text)")
    }
  }

  @Test func aSwitchGivesAPickerItsOptions() throws {
    let body = """
      Picker("Size", selection: $size) { ForEach(Size.allCases) { Text($0.title) } }
      switch size { case .small: \(field("a")); case .large: \(field("b")) }
      """
    let text = try inside(order(body))
    #expect(
      text.contains("picker size {\noption small\noption large\n}\nif size == small"), "\(text)")
  }

  @Test func aPadRulesOutAGuessThatNeedsLetters() throws {
    let body = field("a") + #"; TextField("", text: $chatLink).keyboardType(.phonePad)"#
    #expect(try inside(order(body)).hasSuffix("field chatLink { keyboard: phonePad }"))
  }

  @Test func trimmingATextIsNoHandlerOfReturn() throws {
    let watch = ".onChange(of: a) { store(a.trimmingCharacters(in: .whitespacesAndNewlines)) }"
    #expect(
      try inside(order(field("a") + watch + "\n" + field("b"))) == "end: dismiss\nfield a\nfield b")
  }

  @Test(arguments: [
    (#"; if !a.isEmpty { Button { a = "" } label: { Image(cross) } }"#, "field a"),
    (".opacity(hasAppeared ? 1 : 0)", "field a"),
    (
      #"; HStack { Text("Tag"); VStack { TextField("Four digits", text: $c) } }"#,
      "field a\nfield c \"Tag\" { prompt: \"Four digits\" }"
    ),
    (
      #"; Text("Title"); Text("What is this about, in a word or two?"); TextField("", text: $c)"#,
      "field a\nfield c \"Title\""
    ),
    (
      #"; ItemHeader(title: "Bio"); Text("\(c.count) / 50"); TextField("", text: $c)"#,
      "field a\nfield c \"Bio\""
    ),
    (#"; Text("Welcome").font(.system(size: 30)); TextField("", text: $c)"#, "field a\nfield c"),
    (".opacity(isTyping || a.count > 0 ? 1 : 0)", "field a"),
    (
      #"; Text("On").simultaneousGesture(TapGesture().onEnded { if !a.isEmpty { save() } })"#,
      "field a { required }"
    ),
    (#"; Button { save() } label: { Text("Save").disabled(a.isEmpty) }"#, "field a { required }"),
    (
      #"; VStack { Text("Address"); TextField("In full", text: $c) }"#,
      "field a\nfield c \"Address\" { prompt: \"In full\" }"
    ),
    (
      #"; HStack { Text("to"); TextField("Max", text: $c) }"#, "field a\nfield c \"Max\""
    ),
    (
      #"; Text("Your account"); VStack { TextField("Enter a city", text: $c); TextField("D", text: $d) }"#,
      "field a\nfield c \"Enter a city\"\nfield d"
    ),
    (
      #"; VStack { Text("Key"); if shows { TextField("Ten signs", text: $c) } else { SecureField("Ten signs", text: $c) } }"#,
      "field a\n// repaired: 'Ten signs' takes a secret, but capitals and autocorrection may change it [alteredIdentifier] (Screen.swift:5)\nfield c \"Key\" { reveal, prompt: \"Ten signs\" }"
    ),
    (
      #"; VStack { Text("About you"); TextField("Your city", text: $c); TextField("D", text: $d) }"#,
      "field a\nfield c \"Your city\"\nfield d"
    ),
    (
      #"; Section("Name") { TextField("Back garden", text: $name) }"#,
      "field a\nsection \"Name\" {\nfield name { prompt: \"Back garden\" }\n}"
    ),
    (#"; HStack { Toggle("", isOn: $c); Text("Stay in") }"#, "field a\ntoggle c \"Stay in\""),
    (
      #"; BigButtonView(action: { if a.isEmpty { return }; save() })"#, "field a { required }"
    ),
    (
      #"; Toggle("", isOn: $c); Text("Town"); TextField("", text: $d)"#,
      "field a\ntoggle c\nfield d \"Town\""
    ),
    (
      #"; VStack { Text("City"); TextField("Enter your city", text: $city); TextField("D", text: $d) }"#,
      "field a\nfield city { prompt: \"Enter your city\" }\nfield d"
    ),
    (
      #"; Section("City settings") { TextField("Town", text: $city) }"#,
      "field a\nsection \"City settings\" {\nfield city \"Town\"\n}"
    ),
    (".opacity(showContent ? 1 : 0)", "field a"),
    (
      #"; ZStack { TextField("", text: $c); if c.isEmpty { Text("Be brief") } }"#,
      "field a\nfield c { prompt: \"Be brief\" }"
    ),
    (
      #"; VStack { TextField("", text: $c); if c.isEmpty { Text("Missing") } }"#, "field a\nfield c"
    ),
    (#"; HStack { Text(kind); TextField("Share", text: $c) }"#, "field a\nfield c \"Share\""),
    (#"; Button("Delete") { erase() }.disabled(a.isEmpty)"#, "field a { required }"),
    (#"; Button("Save") { try model.save(a); dismiss() }"#, "field a { required }"),
    (
      #"; Text("Title"); ZStack { Text("Be brief"); TextField("", text: $c) }"#,
      "field a\nfield c \"Title\" { prompt: \"Be brief\" }"
    ),
    (
      #"; HStack { Text("Title"); Text(counter) }; TextField("", text: $c)"#,
      "field a\nfield c \"Title\""
    ),
  ])
  func whatStandsAroundAFieldIsTakenForWhatItIs(addition: String, spec: String) throws {
    let model =
      "class M { func save(_ a: String) throws { guard !a.isEmpty else { throw E.no }; put(a) } }"
    let swift = order(
      field("b") + "\n" + field("a") + addition, members: "let model: M", beside: model)
    #expect(try inside(swift) == "end: dismiss\nfield b\n" + spec)
  }

  @Test(arguments: [
    ("log(isSecure == true)", false), ("isSecure=false", true), ("flip(&isSecure)", true),
    ("(isSecure, count) = (false, 0)", true), ("_isSecure.wrappedValue = false", true),
  ])
  func stateThatNothingChangesIsAnArgument(action: String, reveals: Bool) throws {
    let entry = """
      struct Entry: View {
        @Binding var text: String
        @State var isSecure: Bool
        var body: some View {
          if isSecure { SecureField("", text: $text) } else { TextField("", text: $text) }
          Button("Show") { \(action) }
        }
      }
      """
    let text = try inside(order(field("a") + "; Entry(text: $b, isSecure: true)", beside: entry))
    #expect(text.hasSuffix(reveals ? "field b { reveal }" : "field b { secure }"), "\(text)")
  }

  @Test func aCallerMayGiveStateAnotherStart() {
    let entry =
      #"struct Entry: View { @State var info = "..."; var body: some View { TextField("", text: $info) } }"#
    let text = drafts(of: order("Entry(info: game.name); Entry(info: game.level)", beside: entry))[
      0
    ].text
    #expect(text.contains("not imported: its starting value") && !text.contains("default:"))
  }

  @Test func aKeyboardThatTheContentDoesNotGiveIsMarked() throws {
    let body =
      #"TextField("Email", text: $email); SecureField("Password", text: $password); Button("Sign in") { go() }"#
    let text = try inside(order(body).replacing("OrderView", with: "LoginView"))
    #expect(text.contains(/guess: its keyboard.*\nfield email \{ content: username, keyboard:/))
  }

  @Test func aDraftOfAnAlertSaysSo() {
    let body = "Text(title).alert(title, isPresented: $asks) { \(field("a")); \(field("b")) }"
    #expect(drafts(of: order(body))[0].text.hasPrefix("// from: an alert of OrderView ("))
  }

  @Test func aLinkThatIsGivenAnObjectMayEditIt() {
    let link = #"NavigationLink("Kinds", destination: KindList(chosen: kinds))"#
    let swift = order(
      "\(field("a")); \(field("b")); \(link)", members: "@StateObject var kinds = Kinds()")
    #expect(drafts(of: swift)[0].text.contains("not imported: what 'NavigationLink' edits"))
  }

  @Test func aTestOfAListIsNotTakenForTheList() throws {
    let swift = order(
      field("a") + ".disabled(items.allSatisfy { $0.isDone })\n" + field("b"),
      members: "@State var items: [Item] = []")
    let draft = try #require(drafts(of: swift).first)
    #expect(!draft.isWhole && draft.text.contains("// items.allSatisfy("), "\(draft.text)")
  }

  @Test func aWizardsButtonWaitsForItsPage() throws {
    let swift = """
      struct Wizard: View {
        var body: some View {
          TabView { VStack { \(field("a")); \(field("b")) }.tag(1) }
          Button("Continue") { advance() }.disabled(a.isEmpty)
        }
      }
      """
    #expect(drafts(of: swift)[0].text.contains("field a { required }"))
  }

  @Test func aPadThatTheViewLacksIsMarkedAsAGuess() throws {
    let text = try inside(order(field("a") + #"; TextField("PIN", text: $b)"#))
    #expect(text.contains("// guess: its keyboard, from its wording"), "\(text)")
  }

  @Test func namesAreMended() throws {
    let body = """
      TextField("", text: $pet.name); TextField("", text: $owner.name); TextField("", text: $model.Type)
      TextField("", text: $model.none); TextField("2nd line", text: binding(for: 2))
      TextField("Größe", text: $rows[0]); TextField("Weight", text: $rows[1])
      TextField("", text: $item.note.map(trim)); Toggle("", isOn: $Note)
      if other.note { TextField("", text: $last) }
      """
    let swift = order(body).replacing("OrderView", with: "TextView")
    let model = try #require(compile(drafts(of: swift)[0].text).forms.first)
    #expect(model.name == "TextEntry")
    #expect(
      model.fields.map(\.name) == [
        "petName", "ownerName", "TypeField", "noneField", "binding", "größe", "weight", "note",
        "last",
      ])
    #expect(model.controls.map(\.name) == ["otherNote", "Note2"])
  }

  @Test func aWrapperIsOneFieldWhateverItDoesInside() throws {
    let wrappers = """
      struct Amount: View {
        @Binding var value: Int
        @State private var copy = ""
        var body: some View { TextField("", text: $copy) }
      }
      struct Notes: View {
        @Binding var text: String
        var body: some View { ScrollView { TextEditor(text: $text) } }
      }
      func SecureField(_ text: Binding<String>, isBold: Bool) -> some View { SecureField("", text: text) }
      """
    let body =
      "Amount(value: $meal.fat); Amount(value: $salt); Notes(text: $note).emoji.size(2); SecureField($key, isBold: true)"
    #expect(
      try inside(order(body, beside: wrappers)) == """
        end: dismiss
        // not imported: how its wrapper turns the text into a value (Screen.swift:4)
        field fat
        // not imported: how its wrapper turns the text into a value (Screen.swift:4)
        field salt
        field note { multiline }
        field key { secure }
        """)
  }

  @Test func conditionsThatCannotBeDecidedAreNotCalledWhole() {
    // With each `a` before all of `b`, the diagram for "one of the pairs holds" has a million nodes.
    let firsts = (0..<20).map { "if a\($0) { \(field("f\($0)")) }\n" }.joined()
    let pairs = (0..<20).map { "a\($0) && b\($0)" }.joined(separator: " || ")
    let body = firsts + "if \(pairs) { \(field("x")) }\n"
    #expect(
      drafts(of: order(body))[0].text.contains("// not imported: what depends on its conditions"))

    // Two views of one text then pass for alternatives, which `check` rejects.
    let draft = drafts(of: order(body + field("x")))[0]
    #expect(draft.text.contains("// not imported: all but the fields"), "\(draft.text)")
    #expect(compile(draft.text).forms.first?.fields.count == 21)
  }

  @Test func textFromSwiftStaysText() throws {
    let body = #"""
      TextField("\" }\nform Evil { \\ \u{1B}[31m\u{202E}", text: $a)
      if check("""
        */ }
        form Evil {
        """) { TextField("Hello \(name)", text: $b) }
      """#
    let draft = try #require(drafts(of: order(body)).first)
    let spec = compile(draft.text)
    #expect(spec.forms.map(\.name) == ["Order"])
    #expect(
      spec.forms[0].fields.map(\.label) == [
        "\" }\nform Evil { \\ \u{1B}[31m\u{202E}", "B",
      ])
    #expect(!draft.text.unicodeScalars.contains { $0.isUnsafeToShow && $0 != "\n" })
    #expect(draft.lacksLabels && draft.text.contains(#"// label: "Hello \(name)""#))
  }

  @Test(arguments: [
    (".keyboardType(kind.keyboard)", "the keyboard"),
    (".submitLabel(model.label)", "the label of the Return key"),
    (".onSubmit { focus = model.next }", "where focus goes"),
    (".onSubmit { if b.isEmpty { focus = .b } else { save() } }", "where focus goes"),
    (".onSubmit { model.focusedField = .b }", "where focus goes"),
    (".onSubmit { validate(); focus = .b }", "what Return does besides setting focus"),
    (".onChange(of: a) { if a.count == 2 { focus = .b } }", "a move of focus when a value changes"),
    (".onAppear { focus = model.first }", "which field has focus first"),
    ("; TextField(\"\", text: $a)", "that it edits the same value as a"),
    ("; TextField(\"\", text: $c, axis: model.axis)", "whether it has several lines"),
    ("; TextField(\"\", value: $model.c, format: .number)", "the type of its value"),
    ("; TextField(\"\", text: $c).focused(model.focus)", "its focus state"),
    ("; VendorField(text: $c)", "the inside of this field"),
    ("; PhoneInput(number: $c)", "what may be a field"),
    ("; Pages([TextField(\"\", text: $c)])", "where this field shows"),
    ("; Slider(value: $level)", "what 'Slider' edits"),
    (".onChange(of: a) { a = a.uppercased() }", "code that sets its value"),
    ("; Vendor { TextField(\"\", text: $c) }", "what 'Vendor' does with its content"),
    ("; DatePicker(\"\", selection: $c, in: season)", "its range: season"),
    (
      "; Button(\"Save\") { save() }.disabled(!a.isValidName)",
      "that the button is disabled when !a.isValidName"
    ),
    ("; TextEditor(text: $c).onSubmit { send() }", "what Return does on a hardware keyboard"),
    (
      "; Button(\"Try\") { probe() }.disabled(a.isEmpty); Button(\"Save\") { save() }",
      "what this button waits for"
    ),
    ("; Button(title) { publish() }.disabled(!canPublish)", "what this button waits for"),
    (
      "; Button(\"Save\") { prepare(); guard a.count > 3 else { return }; save() }",
      "a check in the button's action"
    ),
    (
      "; Button(\"Save\") { if a.range(of: b) != nil { save() } }",
      "that the button's action stops when a.range(b) == nil"
    ),
    ("; SizePicker(size: size, onChange: resize)", "what 'SizePicker' edits"),
    (
      "; Image(tick).onTapGesture { agrees.toggle() }; Button(\"Save\") { save() }",
      "that a button toggles agrees"
    ),
    (
      "; Button(\"Fast\") { model.selectMode(.fast) }; Button(\"Save\") { save() }",
      "that a button calls model.selectMode"
    ),
    ("; code.map { TextField(\"\", text: $0) }", "what 'map' does with its content"),
    (".searchable(text: $query)", "what 'searchable' edits"),
    (
      "; Button(\"Delete\") { erase() }.disabled(a != \"DELETE\")",
      "what this button waits for"
    ),
    (
      "; Button(\"Save\") { guard a.count > 3 else { return buzz() }; guard a != b else { return buzz() }; save() }",
      "a check in the button's action"
    ),
    (
      "; Button(\"Apply\") { apply() }.disabled(b.isEmpty); Button(\"Save\") { save() }.disabled(a.isEmpty)",
      "what this button waits for"
    ),
    ("; TextField(\"\", text: .constant(\"$0\"))", "what it edits"),
    ("; Picker(\"Size\", selection: .constant(0)) { Text(\"S\").tag(0) }", "what it edits"),
    (
      "; Picker(\"\", selection: $size) { ForEach(sizes) { Text($0) } }; switch size { case .s: Toggle(\"\", isOn: $c); case .l: EmptyView() }",
      "which of these it offers"
    ),
    (
      "; TextField(\"\", text: $plan.name).sheet(isPresented: $isShown) { Jobs { plan.jobs.append($0) } }",
      "how it changes plan.jobs"
    ),
    (
      "; TextField(\"\", text: $c, onEditingChanged: { if !$0 { look() } })",
      "what it does when editing ends"
    ),
    (
      "; Button(\"Save\") { if user.isValid() { save() } }",
      "that the button's action stops when !user.isValid()"
    ),
    (".onChange(of: a) { if a.count < 3 { errorText = tooShort } }", "a test of a"),
    ("; TextField(\"\", text: $c).submitLabel(.search)", "the label of the Return key"),
    ("; TextField(\"\", text: $c, axis: .vertical).lineLimit(most)", "its lines: most"),
    (
      "; if !a.isEmpty { Text(\"Go\").onTapGesture { guard a.hasPrefix(b) else { return } } }; Button(\"Save\") { save() }.disabled(a.isEmpty)",
      "a test of a"
    ),
    (
      "; Button(\"Save\") { save() }.keyboardShortcut(.defaultAction)",
      "that Return taps a button on a hardware keyboard"
    ),
    (
      "; Button(\"Save\") { save() }.disabled(a.trimmed.count < 3)",
      "that it counts a text after trimming it"
    ),
    (
      "; Text(tag).onTapGesture { chosen.insert(tag) }; Button(\"Save\") { save() }",
      "that a button adds to chosen"
    ),
    ("; Button(\"Icon\") { sheet = .icons($icon) }", "what 'Button' edits"),
    ("; ForEach(x) { y in ForEach(y) { z in TextField(\"\", text: z) } }", "rows inside a row"),
  ])
  func whatIsNotReadIsSaidWithItsPlace(addition: String, subject: String) throws {
    let draft = try #require(drafts(of: order(field("a") + addition + "\n" + field("b"))).first)
    #expect(!draft.isWhole)
    #expect(draft.text.contains("// not imported: \(subject) (Screen.swift:4)\n"), "\(draft.text)")
  }

  @Test func twoGapsOnOneLineGetOneComment() throws {
    let handler = "focus = focus.flatMap { Field(rawValue: $0.rawValue + 1) }"
    let text = try inside(order(field("a", handler) + "\n" + field("b")))
    #expect(text.ranges(of: "where focus goes").count == 1, "\(text)")
  }

  @Test func aButtonThatWaitsForMoreThanTextLeavesAGap() throws {
    let body = field("a", "focus = .b") + "\n" + field("b", "save()")
    let members = "func save() { model.save() }"
    let simple = try inside(
      order(body + "\nButton(\"\") { save() }.disabled(a.isEmpty)", members: members))
    #expect(simple.contains("field a { required }\n// repaired: "), "\(simple)")
    let other = drafts(
      of: order(body + "\nButton(\"\") { save() }.disabled(!isValid)", members: members))[0].text
    #expect(
      other.contains("// not imported: that the button is disabled when !isValid"), "\(other)")
  }

  @Test func aViewKeepsItsArgumentsOpenAndIsDraftedOnce() throws {
    let swift = order(
      field("a") + "\nif isNew { \(field("b")) }\n" + field("c"), members: "var isNew = false",
      beside: """
        struct One: View { var body: some View { OrderView() } }
        struct Two: View { var body: some View { OrderView(isNew: true) } }
        """)
    #expect(try inside(swift).contains("if isNew {\nfield b\n}"))
  }

  @Test func partsGetDraftsAndRoutersAndBoundViewsDoNot() {
    let swift = """
      struct Address: View {
        var body: some View { TextField("", text: $street); TextField("", text: $city) }
      }
      struct AddressView: View {
        var body: some View { Address(); TextField("", text: $note) }
      }
      struct Login: View {
        var body: some View { TextField("", text: $user); SecureField("", text: $key) }
      }
      struct Router: View {
        var body: some View { if isIn { AddressView() } else { Login() } }
      }
      struct Bound: View {
        var body: some View {
          TextField("", text: $a).formField(.a, in: form); TextField("", text: $b).formField(.b, in: form)
        }
      }
      """
    #expect(drafts(of: swift).map(\.name) == ["Address", "Address2", "Login"])
    #expect(drafts(of: swift, view: "AddressView").map(\.name) == ["Address"])
  }

  @Test(arguments: [
    ("Disabled", ["readOnly: scanned", "default: \"milk\""], ["enabled", "not imported"]),
    ("HostsRoute", ["form Ticket"], ["input", "if "]),
    ("LabelsAndPages", ["field name { prompt: \"Required\" }"], ["calories", "shelf"]),
    (
      "OtherActions",
      [
        ")\n  field coupon { return: dismiss }\n  field note\n",
        "not imported: what Return does",
      ], ["return: submit"]
    ),
    ("OtherScreen", ["field pots"], ["entry"]),
    ("PickerAndCondition", ["option courier", "if carrier == post"], ["input"]),
    ("Placeholder", ["field steps { multiline }"], ["hint", "input"]),
    (
      "SilentDrops", ["place \"Where\"", "range: now...", "what 'Lever' edits", "rows: ...4"],
      ["button"]
    ),
    (
      "StartingValues",
      ["default: true", "default: none", "its format: .percent", "its binding: km or miles"],
      ["reveal"]
    ),
    ("WrapperCondition", ["readOnly: isBusy", "if !isClosed"], ["not imported"]),
  ])
  func aDraftIsTrueToItsView(name: String, has: [String], lacks: [String]) throws {
    let text = try drafts(of: Project.read("Tests/Fixtures/Drafts/\(name).swift")).map(\.text)
      .joined()
    #expect(has.allSatisfy(text.contains) && !lacks.contains(where: text.contains), "\(text)")
  }

  @Test(arguments: [
    (".disabled(a.isBlank || isSaving)", "field a { required }"),
    (".disabled(a.isEmpty && b.isEmpty)", "field b { required: a.isEmpty }"),
    (".disabled(!agrees)", "toggle agrees { required }"),
    (
      ".disabled(!a.contains(\"@\"))",
      "field a { required }\nrule a.contains(/@/) \"A must contain “@”.\""
    ),
    (".disabled(!isPort)", "field b { value: integer, required, range: 1...65535 }"),
    (
      ".disabled(!isNamed).onChange(of: a) { isNamed = a.count > 2 }",
      "field a { required, length: 3... }"
    ),
    (".disabled(UInt16(b) == nil)", "field b { value: integer, required, range: 0...65535 }"),
    (".disabled(end <= start)", "rule end > start \"End must be after Start.\""),
    (
      ".disabled(a.isEmpty); Button(\"Try\") { probe() }.disabled(a.isEmpty)",
      "field a { required }"
    ),
  ])
  func validationIsReadFromTheSubmitButton(addition: String, spec: String) throws {
    let body = """
      TextField("", text: $a); TextField("", text: $b).keyboardType(.numberPad); Toggle("", isOn: $agrees)
      DatePicker("", selection: $start); DatePicker("", selection: $end)
      Button("Save") { store.save() }\(addition)
      """
    let members =
      "var isPort: Bool { guard let n = Int(b) else { return false }; return n > 0 && n <= 65_535 }"
    let strings =
      "extension String { var isBlank: Bool { trimmingCharacters(in: .whitespaces).isEmpty } }"
    let swift = order(body, members: members, beside: strings)
    let text = try inside(swift).replacing("keyboard: numberPad, ", with: "").replacing(
      " { keyboard: numberPad }", with: "")
    #expect(text.contains(spec) && drafts(of: swift)[0].isWhole, "\(text)")
  }

  @Test func eachStepHasItsOwnButtonOrLink() throws {
    let body = """
      if isSent {
        TextField("", text: $a); Button("Verify") { verify() }.disabled(a.isEmpty)
      } else {
        TextField("", text: $b); NavigationLink { More() } label: { Text("Next").disabled(b.isEmpty) }
      }
      """
    #expect(
      try inside(order(body)).hasSuffix("field a { required }\n} else {\nfield b { required }\n}"))
  }

  @Test func twoUsesOfTheAppsOwnButtonAreTwoButtons() throws {
    let body = """
      if isSent {
        TextField("", text: $a); Big(title: "Verify") { verify() }.disabled(a.isEmpty)
      } else {
        TextField("", text: $b); Big(title: "Send") { send() }.disabled(b.isEmpty)
      }
      """
    let big = """
      struct Big: View {
        let title: String
        let action: () -> Void
        var body: some View { Button(title, action: action) }
      }
      """
    let text = try inside(order(body, beside: big))
    #expect(text.hasSuffix("field a { required }\n} else {\nfield b { required }\n}"))
  }

  @Test func aGuardInTheActionIsValidationToo() throws {
    let model = """
      class Model {
        var a = ""
        var b = ""
        func save() { guard !a.isEmpty else { error = "?"; return }; store.put(a, b) }
      }
      """
    let body =
      #"TextField("", text: $model.a); TextField("", text: $model.b); Button("Save") { model.save() }"#
    #expect(
      try inside(order(body, members: "let model: Model", beside: model)).hasSuffix(
        "field a { required }\nfield b"))
  }

  @Test func aModelGivesPathsAndIDs() throws {
    let models = """
      class Editor { var entry = Entry() }
      struct Entry { var storeID: Int?; var details = Details(); var name = ""; var tags: [String] = [] }
      struct Details { var note = "" }
      """
    let body = """
      TextField("", text: $editor.entry.name); TextField("", text: $editor.entry.details.note); TextField("", text: $reason)
      Picker("", selection: $editor.entry.storeID) { ForEach(stores) { Text($0.name) } }
      ForEach($editor.entry.tags, id: \\.self) { $tag in TextField("", text: $tag) }
      """
    let text = drafts(of: order(body, members: "let editor: Editor", beside: models))[0].text
    for part in [
      "form Order for Entry {", "field name\n", "field note { to: details.note }",
      "field reason { to: none }", "{ options: app, id: Int }", "field tag { to: self }",
    ] {
      #expect(text.contains(part), "\(text)")
    }
  }

  @Test func aContentTypeThatRestsOnWordingIsMarkedAsAGuess() throws {
    let body = """
      Group { TextField("", text: $a).keyboardType(.emailAddress); SecureField("Password", text: $password) }
        .autocapitalization(.none).autocorrectionDisabled()
      """
    #expect(
      try inside(order(body)) == """
        end: dismiss
        field a { content: emailAddress }
        // guess: its content, from its wording (Screen.swift:4)
        field password { content: password }
        """)
  }

  @Test func mutatedViewsStillGiveSoundDrafts() throws {
    var random = SeededRandom(seed: 19)
    var count = 0
    for seed in 0..<150 {
      guard let model = compile(RandomForm(seed: seed).text).forms.first,
        model.repeats.isEmpty
      else { continue }
      var words = HandmadeView(model, style: random.pick(HandmadeView.Style.all)).text
        .split(separator: " ", omittingEmptySubsequences: false)
      for _ in 0..<4 { words[random.below(words.count)] = random.pick(words) }
      count += drafts(of: words.joined(separator: " ")).count
    }
    #expect(count > 10)
  }

  @Test(arguments: [
    (#"Toggle("Gift", isOn: $gift.animation()); if gift { TextField("", text: $c) }"#, "if gift {"),
    (
      #"Picker("", selection: $own) { Text("Me").tag(true); Text("You").tag(false) }; if own { TextField("", text: $c) }"#,
      "if own == me {"
    ),
    (#"Text("Welcome").font(.largeTitle); TextField("", text: $c)"#, "field c\n"),
    (#"TextField("", text: $c, axis: .vertical).lineLimit(3...6)"#, "lines: 3...6"),
    (#"TextField("", text: $c, axis: .vertical).lineLimit(4)"#, "lines: 1...4"),
    (#"TextField("", text: $c, axis: .vertical).lineLimit(...4)"#, "lines: 1...4"),
    (
      #"TextField("", text: $c, axis: .vertical).lineLimit(4, reservesSpace: true)"#, "lines: 4...4"
    ),
    (
      #"Picker("", selection: $kind) { Text("X").tag(Kind.x); Divider(); Text("Y").tag(Kind.y) }"#,
      "option y"
    ),
    (#"TextField("Id", text: .constant(id))"#, "field id { readOnly }"),
    (
      #"ForEach(Kind.allCases) { switch $0 { case .x: TextField("", text: $x); case .y: TextField("", text: $y) } }"#,
      "  field x\n  field y\n}"
    ),
    (
      #"if shows { TextField("", text: $key).focused($at, equals: .plain) } else { SecureField("", text: $key).focused($at, equals: .masked) }"#,
      "field key { reveal }"
    ),
  ])
  func whatASpecCanSayIsKept(views: String, spec: String) throws {
    let swift = """
      enum Kind { case x, y }
      struct Screen: View {
        @FocusState var at: Stop?
        var body: some View { Form { TextField("", text: $a); TextField("", text: $b); \(views) } }
      }
      """
    let draft = try #require(drafts(of: swift).first)
    #expect(draft.isWhole && draft.text.contains(spec), "\(draft.text)")
  }
}
