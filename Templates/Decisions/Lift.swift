nonisolated extension Formc {
  /// How far a form must move up for a field to clear the keyboard. All are distances from the top
  /// of the form at rest, so the safe area is already counted.
  static func lift(fieldBottom: Double, formBottom: Double, keyboardTop: Double?) -> Double {
    guard let keyboardTop else { return 0 }
    // Lifting past the form's own end would open a gap above the keyboard.
    return Swift.max(0, Swift.min(fieldBottom, formBottom) - keyboardTop)
  }
}
