import Testing

@testable import FormcRuntime

struct KeyboardTests {
  /// Every text of up to three of these pieces is edited at every place and over every selection.
  @Test func returnIsToldFromOtherEdits() {
    let pieces = ["a", "bc", " ", "\n", "\r\n", "👩‍👩‍👧", "e\u{301}"]
    var texts: [[String]] = [[]]
    for length in 0..<3 {
      texts += texts.filter { $0.count == length }.flatMap { text in pieces.map { text + [$0] } }
    }
    for text in texts {
      for start in 0...text.count {
        for end in start...text.count { checkEdits(of: text, over: start..<end) }
      }
    }
  }

  private func checkEdits(of text: [String], over selection: Range<Int>) {
    func edit(_ inserted: String) -> String? {
      let new = text[..<selection.lowerBound] + [inserted] + text[selection.upperBound...]
      return Formc.textWithoutReturn(old: text.joined(), new: new.joined())
    }
    // Return over a selected line end is also what deleting would give, so it cannot be told.
    if !text[selection].contains(where: { $0.last?.isNewline == true }) {
      for lineEnd in ["\n", "\r\n"] {
        #expect(edit(lineEnd) == text.joined(), "\(text) \(selection)")
      }
    }
    let others = ["", "x", "😀", "one\ntwo", "pasted\n", "one\r\ntwo\r\n"]
    let found = (others + (selection.isEmpty ? ["\n\n"] : [])).compactMap(edit)
    #expect(found == [], "\(text) \(selection)")
  }

  @Test(arguments: [
    ("teh", "the"), ("i", "I"), ("dont", "don’t"), ("alot", "a lot"), ("recieve", "receive"),
    ("helo", "hello"),
  ])
  func returnMayCommitACorrection(typed: String, corrected: String) {
    for before in ["", "Say ", "😀\r\n"] {
      for after in ["", " more", "\nmore"] {
        let kept = Formc.textWithoutReturn(
          old: before + typed + after, new: before + corrected + "\n" + after)
        #expect(kept == before + corrected + after)
      }
    }
  }

  @Test(arguments: [
    ("", "Prefilled\n"), ("Draft", "Loaded from the server\n"), ("word", "words\n"),
  ])
  func aNewTextIsNoReturn(old: String, new: String) {
    #expect(Formc.textWithoutReturn(old: old, new: new) == nil)
  }

  @Test(
    arguments: [(600, 500, 100), (400, 500, 0), (900, 500, 300), (600, nil, 0)]
      as [(Double, Double?, Double)])
  func aFormLiftsByTheOverlap(field: Double, keyboard: Double?, lift: Double) {
    #expect(Formc.lift(fieldBottom: field, formBottom: 800, keyboardTop: keyboard) == lift)
  }

  @Test func focusGoesToTheNearestFieldThatIsLeft() {
    let old = GuestsNavigation(hasExtra: true, rows: [1, 2, 3])
    let cases: [(GuestsField, [Int], GuestsField)] = [
      (.row(2), [3, 2, 1], .row(2)), (.row(2), [1, 3], .row(3)), (.row(3), [1, 2], .row(2)),
      (.row(2), [], .last), (.extra, [1, 2, 3], .row(1)),
    ]
    for (field, rows, expected) in cases {
      let new = GuestsNavigation(hasExtra: false, rows: rows)
      #expect(new.focus(replacing: field, liveIn: old) == expected)
    }
    let longer = GuestsNavigation(hasExtra: true, rows: [1, 9, 2, 3])
    #expect(longer.firstRowField(addedSince: old) == .row(9))
    #expect(old.firstRowField(addedSince: .init(hasExtra: false, rows: [1, 2, 3])) == nil)
  }
}
