import FormUtilities
import TestSupport
import Testing

struct WalkTests {
  private let spec = "form A { field mail { content: emailAddress }; field note }"

  @Test func theTableShowsTraits() throws {
    #expect(
      try Sandbox().formc("walk", "-", input: spec).out.lines.dropFirst(3).prefix(3) == [
        "Field  Keyboard      Return key  Return does  Previous  Next  Content       Capitals   Autocorrect",
        "mail   emailAddress  next        focus note   -         note  emailAddress  never      off",
        "note   default       done        submit       mail      -     -             sentences  on",
      ])
  }

  @Test func theJSONShowsTraits() throws {
    let text = try Sandbox().formc("walk", "-", "--format", "json", input: spec).out
      .filter { !$0.isWhitespace && $0 != "\"" }
    #expect(
      text.contains(
        "keyboard:emailAddress,content:emailAddress,capitalization:never,autocorrect:false"))
    #expect(
      text.contains("keyboard:default,content:null,capitalization:sentences,autocorrect:true"))
  }
}
