// The `Text` that stands next to an item, and may say what that is for.
extension Piece {
  var isBareToggle: Bool { item.kind == .toggle && item.label.isUnset && item.caption.isUnset }

  /// Does nothing if the neighbour is no caption, or the piece has one.
  mutating func takeCaption(_ neighbour: Value, isShared: Bool) {
    // A word between two fields, as in "1 to 9", is none.
    guard case .text(let caption, isHeading: false) = neighbour, !item.caption.hasWords,
      !["to", "and", "of", "x"].contains(caption.wording)
    else { return }
    (item.caption, item.isCaptionBeside, item.isCaptionShared) = (caption, false, isShared)
    hasNewCaption = true
  }

  /// Forgets the hint of an inner stack.
  mutating func takeHint(among neighbours: [Value]) {
    hint = .unset
    for (condition, neighbour) in neighbours.flatMap(\.choices) {
      guard case .text(let text, _) = neighbour,
        condition.reads(anyOf: [item.value].compactMap { $0 })
      else { continue }
      hint = text
    }
  }

  /// As it leaves a row, or a stack of views that lie on top of each other.
  mutating func settleCaption(isOverlaid: Bool) {
    defer { hint = .unset }
    if isOverlaid, item.label.isUnset { item.prompt.fill(with: hint) }
    guard hasNewCaption, item.caption.hasWords else { return }
    hasNewCaption = false
    if !isOverlaid {
      item.isCaptionBeside = true
    } else if isField, item.label.isUnset {
      // A text behind a field is its placeholder.
      (item.prompt, item.caption) = (item.caption, .unset)
    } else if item.label.wording == item.caption.wording {
      item.caption = .unset
    }
  }
}

extension Value {
  /// Whether this text still labels the next item when another view comes between: a `Spacer`, the star
  /// of a required field, a sentence that explains the caption, or a count of characters.
  func staysCaption(after next: Value) -> Bool {
    guard case .text(let caption, let isHeading) = self else { return false }
    guard case .text(let aside, _) = next else { return next.choices.allSatisfy(\.value.isBlank) }
    let explains: Bool = aside.value == nil ? aside.wording.includes(".count") : !aside.isShort
    return !aside.hasWords || (explains && caption.isShort && !isHeading)
  }
}
