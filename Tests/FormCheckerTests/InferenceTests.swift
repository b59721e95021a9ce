import FormCompiler
import TestSupport
import Testing

struct InferenceTests {
  @Test(arguments: [
    ("", "", "default sentences true"),
    ("", "value: integer, content: postalCode", "numberPad never false"),
    ("", "value: decimal", "decimalPad never false"),
    ("", "content: emailAddress", "emailAddress never false"),
    ("", "content: name, keyboard: URL", "URL never false"),
    ("", "format: url", "URL never false"),
    ("", "format: phone", "phonePad never false"),
    ("", "content: creditCardSecurityCode", "asciiCapableNumberPad never false"),
    ("", "content: oneTimeCode", "default never false"),
    ("", "content: name, secure", "default never false"),
    ("", "content: addressCity", "default words false"),
    ("", "content: postalCode", "default characters false"),
    ("", "content: flightNumber", "default sentences true"),
    ("keyboard: emailAddress", "", "emailAddress never false"),
    ("capitalization: never, autocorrect", "content: name", "default never true"),
    ("capitalization: never", "capitalization: words", "default words true"),
    ("capitalization: words, autocorrect", "content: emailAddress", "emailAddress never false"),
    ("capitalization: words, autocorrect", "content: password", "default never false"),
    ("capitalization: characters, autocorrect", "value: integer", "numberPad never false"),
    ("capitalization: words, keyboard: URL", "", "URL never false"),
    ("capitalization: words, autocorrect", "content: postalCode", "default words true"),
    (
      "autocorrect: false", "content: username, capitalization: words, autocorrect",
      "default words true"
    ),
    ("", "value: decimal, range: -0.5...", "numbersAndPunctuation never false"),
    ("", "value: integer, range: -40...50", "numbersAndPunctuation never false"),
    ("", "value: integer, range: ...-1", "numbersAndPunctuation never false"),
    ("", "value: integer, range: -0...5", "numberPad never false"),
    ("", "value: integer, range: ...5", "numberPad never false"),
    ("", "content: creditCardExpiration", "default never false"),
    ("", "content: creditCardExpirationMonth", "default never false"),
    ("autocorrect", "content: creditCardExpirationYear", "default never false"),
  ])
  func traits(defaults: String, attributes: String, expected: String) throws {
    let field = try #require(
      compile("form A { field a { \(attributes) }; defaults { \(defaults) } }").forms.first?.fields[
        0])
    #expect("\(field.keyboard.rawValue) \(field.capitalization) \(field.autocorrects)" == expected)
  }

  @Test(arguments: [
    ("fullName", "Full name"), ("homeURL", "Home URL"), ("myURLPath", "My URL path"),
    ("line2", "Line 2"),
    ("zip_code", "Zip code"), ("größe", "Größe"), ("नाम", "नाम"),
  ])
  func labels(name: String, label: String) {
    #expect(compile("form A { field \(name) }").forms.first?.fields[0].label == label)
  }

  @Test(arguments: [
    ("", "", false), ("", "value: integer", true), ("", "multiline", true),
    ("", "multiline, submit: done", false),
    ("toolbar: always", "", true), ("toolbar: custom", "value: integer", false),
  ])
  func bar(form: String, field: String, isShown: Bool) {
    #expect(compile("form A { \(form); field a { \(field) } }").forms.first?.showsBar == isShown)
  }
}
