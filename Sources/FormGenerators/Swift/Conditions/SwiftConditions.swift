import FormModel

/// Spells conditions as Swift expressions.
struct SwiftConditions {
  private let form: Model.Form
  private let names: SwiftNames
  /// The expression that reads an input, a toggle or a picker.
  private let read: (String) -> String

  init(_ form: Model.Form, names: SwiftNames, read: @escaping (String) -> String = { $0.variable })
  {
    self.form = form
    self.names = names
    self.read = read
  }

  func expression(_ condition: Condition) -> String {
    switch condition {
    case .always: "true"
    case .never: "false"
    case .isOn(let name): read(name)
    case .equals(let name, let option): "\(read(name)) == .\(option)"
    case .not(.equals(let name, let option)): "\(read(name)) != .\(option)"
    case .not(.all(let operands)): "!(\(expression(.all(operands))))"
    case .not(.not(let operand)): expression(operand)
    case .not(let operand): "!" + self.operand(operand)
    case .all(let operands): operands.map(operand).joined(separator: " && ")
    case .any(let operands): operands.map(expression).joined(separator: " || ")
    case .part(let index): names.conditionPart(index)
    }
  }

  /// The expression as it may stand beside `&&` or after `!`.
  private func operand(_ condition: Condition) -> String {
    if case .any = condition { "(\(expression(condition)))" } else { expression(condition) }
  }

  /// Declares the parts that these conditions need, and no more, since an unused one is a warning.
  /// A part uses only earlier ones, so one pass from the last to the first finds them all.
  func declareParts(for conditions: @autoclosure () -> [Condition], in writer: inout CodeWriter) {
    guard !form.conditionParts.isEmpty else { return }
    var isUsed: [Bool] = Array(repeating: false, count: form.conditionParts.count)
    func use(_ condition: Condition) {
      for case .part(let index) in condition.leaves { isUsed[index] = true }
    }
    conditions().forEach(use)
    for index in isUsed.indices.reversed() where isUsed[index] { use(form.conditionParts[index]) }
    for index in isUsed.indices where isUsed[index] {
      writer.line(
        "let \(expression(.part(index))): Bool = \(expression(form.conditionParts[index]))")
    }
  }
}
