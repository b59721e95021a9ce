import FormImport
import Testing

/// A draft is not whole while some other code may refuse its values.
@MainActor
struct ChecksElsewhereTests {
  private func gaps(of swift: String) throws -> [String] {
    try #require(drafts(of: swift, view: "Names").first).text.split(separator: "\n")
      .compactMap { $0.firstMatch(of: /not imported: (.*) \(/).map { String($0.1) } }
  }

  @Test(arguments: [
    ("guard first.count > 1 else { return }", ["a test of model.first"]),
    ("if last.isEmpty { lastError = missing }", ["a test of model.last"]),
    ("if isNamed { store.put() }", ["a test of model.first"]),
    ("store.put(last.isEmpty ? nil : last)", []),
  ])
  func aTestInAModelIsNamed(code: String, expected: [String]) throws {
    let swift = """
      class Model {
        var first = ""
        var last = ""
        var isNamed: Bool { !first.isEmpty }
        var greeting: String { if first.isEmpty { return hello }; return first }
        func finish() { \(code) }
      }
      struct Names: View {
        @State var model = Model()
        var body: some View { TextField("", text: $model.first); TextField("", text: $model.last) }
      }
      """
    #expect(try gaps(of: swift) == expected)
  }

  @Test(arguments: [
    ("@Binding var first: String", "", ".disabled(isBare)", true),
    ("@Binding var first: String", "", "", false),
    (#"@State var first = """#, "", ".disabled(isBare)", false),
    (#"@State var first = """#, #"Button("Add") { onAdd(first) }"#, ".disabled(isBare)", true),
    (#"@State var first = """#, #"Button("Done") { onAdd() }"#, ".disabled(isBare)", false),
  ])
  func aHostThatMayCheckIsNamed(property: String, button: String, host: String, isNamed: Bool)
    throws
  {
    let swift = """
      struct Names: View {
        \(property)
        let onAdd: (String) -> Void
        var body: some View { TextField("", text: $first); TextField("", text: $last); \(button) }
      }
      struct Wizard: View {
        var body: some View { Names(first: $name, onAdd: add); Button("Next") { page += 1 }\(host) }
      }
      """
    #expect(try gaps(of: swift) == (isNamed ? ["the checks that Wizard may make"] : []))
  }

  @Test(arguments: [
    ("try Person(first: first).validate()", ["a test of first"]),
    ("store.put(try Person(checking: last))", ["a test of last"]),
    ("store.put(Person(nickname: first))", []),
    ("store.put(first.lowercased())", ["that it submits first.lowercased()"]),
    ("let code = last.uppercased(); store.code = code", ["that it submits last.uppercased()"]),
    ("store.put(first); print(first.lowercased())", []),
    ("store.put(last.prefix(2).uppercased())", ["that it submits last.prefix(2).uppercased()"]),
    ("store.put(first.trimmed)", ["that it submits first.trimmed"]),
    (
      "store.put(last.replacing(\" \", with: \"\"))",
      ["that it submits last.replacing(\" \", \"\")"]
    ),
  ])
  func whatTheActionDoesWithATextIsNamed(action: String, expected: [String]) throws {
    let swift = """
      struct Person {
        var first = ""
        var nickname = ""
        var isCalledAl: Bool { nickname == "Al" }
        func validate() throws { if first.count < 2 { throw Fault.short } }
      }
      extension Person {
        init(checking name: String) throws { guard name.count > 1 else { throw Fault.short } }
      }
      struct Names: View {
        @State var first = ""
        @State var last = ""
        var body: some View {
          TextField("", text: $first); TextField("", text: $last)
          Button("Save") { Task { \(action) } }
        }
      }
      """
    #expect(try gaps(of: swift) == expected)
  }

  @Test(arguments: [
    #"SecureField("", text: $key).textContentType(.username)"#,
    #"SecureField("", text: $key).keyboardType(.emailAddress)"#,
    #"TextField("", text: $key).textContentType(.password).keyboardType(.emailAddress)"#,
  ])
  func theTrimmingOfASecretIsNamed(field: String) throws {
    let swift = """
      struct Names: View {
        @State var key = ""
        @State var last = ""
        var body: some View {
          \(field); TextField("", text: $last)
          Button("Save") { store.put(key.trimmed(), last) }
        }
      }
      """
    #expect(try gaps(of: swift) == ["that it submits key.trimmed()"])
  }

  @Test(arguments: [
    ("trimmingCharacters(in: .whitespaces)", []), ("trimmed()", []),
    ("trimmingCharacters(in: .symbols)", ["that it submits user.trimmingCharacters(.symbols)"]),
    ("lowercased().trimmed()", ["that it submits user.lowercased().trimmed()"]),
    ("trimmed(), user.lowercased()", ["that it submits user.lowercased()"]),
  ])
  func onlyTheTrimmingOfAUserNameGoesWithoutSaying(change: String, expected: [String]) throws {
    let swift = """
      struct Names: View {
        @State var user = ""
        @State var last = ""
        var body: some View {
          TextField("", text: $user).textContentType(.username); TextField("", text: $last)
          Button("Save") { store.put(user.\(change), last) }
        }
      }
      """
    #expect(try gaps(of: swift) == expected)
  }

  @Test(arguments: [
    ("try Person(first: first).validate()", ["a test of first"]), ("store.put(first)", []),
  ])
  func aSecondCheckOfAFieldIsNamed(action: String, expected: [String]) throws {
    let swift = """
      struct Person {
        var first = ""
        func validate() throws { if first.hasPrefix("_") { throw Fault.odd } }
      }
      struct Names: View {
        @State var first = ""
        @State var last = ""
        var isValid: Bool { first.count > 2 }
        var body: some View {
          TextField("", text: $first); TextField("", text: $last)
          Button("Save") { Task { \(action) } }.disabled(!isValid)
        }
      }
      """
    #expect(try gaps(of: swift) == expected)
  }

  @Test(arguments: [
    ("last.isEmpty", ["that the button is disabled also for a hidden item: last.isEmpty"]),
    ("isFormal && last.isEmpty", []),
    ("first.isEmpty", []),
  ])
  func aCheckOfAHiddenFieldIsNamed(test: String, expected: [String]) throws {
    let swift = """
      struct Names: View {
        let isFormal: Bool
        @State var first = ""
        @State var last = ""
        var body: some View {
          TextField("", text: $first)
          if isFormal { TextField("", text: $last) }
          Button("Save") { store.put(first, last) }.disabled(\(test))
        }
      }
      """
    #expect(try gaps(of: swift) == expected)
  }

  @Test func aValueOfAnotherModelIsNotDroppedInSilence() throws {
    let swift = """
      struct Person { var first = ""; var last = "" }
      struct Names: View {
        @Binding var one: Person
        @Binding var other: Person
        var body: some View {
          TextField("", text: $one.first); TextField("", text: $one.last); TextField("", text: $other.last)
        }
      }
      """
    #expect(try gaps(of: swift) == ["that it edits other.last"])
  }

  @Test func aModelFromElsewhereHidesItsStartingValues() throws {
    let swift = """
      struct Names: View {
        @ObservedObject var first = Storage.shared.first
        var body: some View { TextField("", text: $first.value); TextField("", text: $last) }
      }
      """
    #expect(try gaps(of: swift) == ["its starting value"])
  }
}
