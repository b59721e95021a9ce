import FormAudit
import FormModel

extension Screen {
  /// Marks the items that a fault concerns, for the later stages to fix.
  func prescribe(for fault: Fault) {
    guard let remedy = fault.remedy else { return }
    let related: [Place] = fault.notes.map(\.place)
    let noted: [Int] = fields.filter { field in
      related.contains { place in
        items[field].place == place || items[field].focus.contains { $0.place == place }
      }
    }
    let own: [Int] = fault.fields.map(\.index)
    let concerned: [Int] = own + noted
    guard let first = concerned.first else { return remarks.append(Remark(.gap, fault)) }

    for field in own {
      items[field].remedies.insert(remedy)
      if let traits = fault.traits { items[field].traitChanges.append(traits) }
    }
    if remedy == .skippedField || remedy == .unboundField {
      for field in noted { items[field].isForgotten = true }
    }
    if remedy == .layoutOrder, let start = concerned.min(), let end = concerned.max() {
      for field in start...end { items[field].isEntangled = true }
    }
    // A rule may find one fault in several states.
    let isSaid: Bool = items[first].remarks.contains {
      $0.place == fault.place && $0.rule == fault.rule
    }
    if !isSaid { items[first].remarks.append(Remark(.repair, fault)) }
  }
}
