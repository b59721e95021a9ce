/// One of the three rows that stand for all rows of a repeat.
///
/// Each row has its own state, and there may be any number. Yet three are enough to decide every
/// rule, because rows have no links, and nothing outside a row reads its names. So a rule can only
/// ask about one field in one row, whether that row is the last, whether a later row has a live field,
/// and whether any row has one.
///
/// Take any state that breaks a rule, and change its rows as follows. None of those answers changes,
/// so the rule is still broken, and the count of rows stays as it is.
///
/// - If the field's row is the last, it becomes `last`.
/// - If it is not, it becomes `previous`. `last` becomes a copy of a later row that has a live field,
///   or if there is none, of any later row.
/// - If the rule is about a field outside the repeat, every row becomes a copy of one that has a live
///   field, or if there is none, of any row.
///
/// All other rows become copies of one row, which is `earlier`. So a rule that is broken in some state
/// is broken in one of these, and each of these is a real state.
enum SymbolicRow: CaseIterable {
  case last, previous, earlier

  /// The fewest rows with which it exists.
  var leastCount: Int {
    switch self {
    case .last: 1
    case .previous: 2
    case .earlier: 3
    }
  }

  /// The real rows that it stands for: of five, `earlier` is 0, 1 and 2.
  func indices(among count: Int) -> Range<Int> {
    guard count >= leastCount else { return 0..<0 }
    return (self == .earlier ? 0 : count - leastCount)..<count - leastCount + 1
  }
}
