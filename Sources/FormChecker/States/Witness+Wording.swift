import FormModel
import FormStates
import FormUtilities

extension Witness {
  /// " when isNew is on", or nothing if the rule is broken in every state.
  var clause: String {
    let phrases: [String] = settings.map { name, value in
      switch StateValue(value) {
      case .bool(let isOn): "\(name) is \(isOn ? "on" : "off")"
      case .option(let option): "\(name) is \(option)"
      case .rows(let count): "\(name) has \(count) \(count == 1 ? "row" : "rows")"
      }
    }
    return phrases.isEmpty ? "" : " when " + phrases.listed(with: "and")
  }
}
