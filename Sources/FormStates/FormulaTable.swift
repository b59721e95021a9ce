/// A hash table from two formulas and a bit to a formula. Nearly all of a diagram's time goes into
/// such look-ups, and `Dictionary` takes several times as long over them.
struct FormulaTable {
  struct Key: Equatable {
    let first: Formula
    let second: Formula
    var bit: Int32 = 0
  }

  private typealias Slot = (key: Key, formula: Formula)

  /// No real key has a negative bit.
  private static var vacancy: Slot { (Key(first: .never, second: .never, bit: -1), .never) }

  /// A power of two of them, at most half in use.
  private var slots: [Slot] = []
  private(set) var count: Int = 0

  subscript(key: Key) -> Formula? {
    guard count > 0 else { return nil }
    let slot: Slot = slots[index(for: key)]
    return slot.key == key ? slot.formula : nil
  }

  /// The key must be new.
  mutating func add(_ formula: Formula, for key: Key) {
    if count * 2 >= slots.count {
      let old: [Slot] = slots
      slots = Array(repeating: Self.vacancy, count: max(16, old.count * 2))
      for slot in old where slot.key.bit >= 0 { slots[index(for: slot.key)] = slot }
    }
    slots[index(for: key)] = (key, formula)
    count += 1
  }

  /// The slot that holds the key, or the vacant one where it belongs.
  private func index(for key: Key) -> Int {
    let oddMultiplier: UInt64 = 0x9E37_79B9_7F4A_7C15
    var hash = UInt64(key.first.edge) << 32 | UInt64(key.second.edge)
    hash = (hash &* oddMultiplier) &+ UInt64(truncatingIfNeeded: key.bit)
    hash = (hash ^ hash >> 32) &* oddMultiplier
    var index = Int(truncatingIfNeeded: hash >> 32) & (slots.count - 1)
    while slots[index].key.bit >= 0, slots[index].key != key {
      index = (index + 1) & (slots.count - 1)
    }
    return index
  }
}
