/// Which variables a source tests together, as it is written. Resolved conditions no longer show
/// this, since they are merged with the `if`s around them and cut into parts.
package struct Mentions {
  /// A whole condition, or a repeat, which tests its own row count.
  struct Test {
    let names: Range<Int>
    /// The index of the test that it stands under.
    let enclosing: Int?
  }

  /// Each use of a variable, in source order. The ranges here are indices into it.
  package var names: [String] = []
  /// What each `&&` and each `||` joins, inner ones first.
  private(set) var groups: [Range<Int>] = []
  private(set) var tests: [Test] = []
  /// The test that the next one will stand under.
  package var enclosing: Int?

  package init() {}

  package mutating func endGroup(startingAt start: Int) {
    groups.append(start..<names.count)
  }

  /// Later tests stand under this one, until `enclosing` is set back.
  package mutating func endTest(startingAt start: Int) {
    tests.append(Test(names: start..<names.count, enclosing: enclosing))
    enclosing = tests.count - 1
  }
}
