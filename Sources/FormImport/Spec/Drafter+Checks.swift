import FormAudit
import FormModel
import FormSyntax
import FormUtilities

// Validation, starting values and the model's properties, as attributes and rules.
extension Drafter {
  private static let comparisons: [String: String] = [
    "<": "less than", "<=": "at most", ">": "more than", ">=": "at least", "==": "equal to",
    "!=": "other than",
  ]

  func addChecks(of index: Int, to entry: inout Entry) {
    if case .date = screen.items[index].kind { addRange(ofDate: index, to: &entry) }
    guard let checks = checks(of: index) else { return }
    if !checks.required.isEmpty {
      let isAlways: Bool = checks.required.contains(where: \.isEmpty)
      entry.set(
        "required", to: isAlways ? "true" : Condition.any(checks.required.map(condition)).specText)
    }
    entry.set("length", to: checks.length.text)
    entry.set("range", to: checks.range.text)
    entry.set("matches", to: checks.matches.map { names.items[$0] })
  }

  /// The rules that the draft writes after an item.
  func rules(of index: Int) -> [Entry] {
    (checks(of: index)?.rules ?? []).compactMap { test, guards in
      guard let (text, message) = wording(of: test) else { return nil }
      let rule: Condition =
        guards.isEmpty ? .isOn(text) : .any([condition(guards).negated, .isOn(text)])
      return Entry(.rule, rule.specText, label: message)
    }
  }

  /// `default`, unless the value comes from the model.
  func addStart(of index: Int, to entry: inout Entry) {
    let item: ScreenItem = screen.items[index]
    guard !mapping.maps(index), item.row == nil || item.kind != .picker else { return }
    guard let property = screen.property(of: item) else {
      // The type of a model may be from elsewhere, or not written.
      if let model = item.value.flatMap(screen.finder.firstProperty), item.row == nil {
        entry.remarks.append(Remark(.gap, "its starting value", at: model.place))
      }
      return
    }
    // The caller of a wrapper may give its state another start.
    if let use = item.keeper, use.passes(label: item.valueName ?? "") {
      return entry.remarks.append(Remark(.gap, "its starting value", at: use))
    }
    switch (property.start, item.kind) {
    case (.given, _), (.literal("false"), .toggle), (.literal("now"), .date): return
    case (.literal("true"), .toggle): return entry.set("default", to: "true")
    case (.literal("nil"), .date): return entry.set("default", to: "none")
    case (.literal(let tag), .picker):
      let options = Options(item.options)
      if let name = options[tag] {
        return entry.set("default", to: name == options.all[0].name ? nil : name)
      }
      if tag == "nil" || tag == "\"\"" {
        return entry.set("default", to: options.all.isEmpty ? nil : "none")
      }
    case (.literal(let literal), _) where item.isField:
      if literal == "nil" || literal == "\"\"" { return }
      let text: String? =
        literal.first == "\"" ? String(literal.dropFirst().dropLast()).unescaped : nil
      let isNumber: Bool = entry.attributes.contains { $0.key == "value" }
      let amount: Double? = isNumber ? Double(text ?? literal) : text.map { Double($0.count) }
      guard let amount else { break }
      if checks(of: index).map({ isNumber ? $0.range : $0.length })?.contains(amount) != false {
        return entry.set("default", to: isNumber ? amount.specText : text?.asSpecString)
      }
      // A spec refuses a default that fails. A zero that must be replaced is as good as empty.
      if isNumber, amount == 0 { return }
    default: break
    }
    let place: Place = if case .computed(let code) = property.start { code } else { property.place }
    entry.remarks.append(Remark(.gap, "its starting value", at: place))
  }

  /// How many rows the buttons that add and remove them allow.
  func addLimits(of rows: ObservedItem.Container, to entry: inout Entry) {
    guard let list = rows.list else { return entry.set("rows", to: rows.fixedCount?.description) }
    var limits = Validation.Limits()
    func buttons(that verbs: String...) -> [ObservedItem] {
      screen.form.buttons.filter { button in
        button.work.contains { callee in
          guard case .member(list, let name) = callee.shape else { return false }
          return verbs.contains(where: name.hasPrefix)
        }
      }
    }
    let adders: [ObservedItem] = buttons(that: "append", "insert")
    if adders.isEmpty { entry.remarks.append(Remark(.gap, "how rows are added", at: rows.place)) }
    for (button, adds) in adders.map({ ($0, true) }) + buttons(that: "remove").map({ ($0, false) })
    {
      let allowed: [ViewCondition] =
        button.blocked.choices.flatMap(\.negated.conjuncts)
        + button.steps.flatMap(\.condition.conjuncts)
      for test in allowed where test.terms.flatMap(\.parts).contains(list) {
        // What lets a button add a row holds for all counts but the last.
        if let (sign, count) = test.comparison(ofCountOf: list), (sign.first == "<") == adds,
          sign.first != "=",
          limits.narrow(to: sign, count + (adds ? 1 : -1), isWhole: true)
        {
          continue
        }
        entry.remarks.append(
          Remark(.gap, "a limit on its rows: \(test.swiftText)", at: button.place))
      }
    }
    entry.set("rows", to: limits.text)
    if mapping.property(ofRows: rows) == nil,
      case .computed(let start) = screen.finder.property(for: list)?.start
    {
      entry.remarks.append(Remark(.gap, "the rows that it starts with", at: start))
    }
  }

  func checks(of index: Int) -> Validation.Checks? {
    screen.items[index].value.flatMap { screen.items(editing: $0).first }.flatMap {
      validation.checks[$0]
    }
  }

  private func addRange(ofDate index: Int, to entry: inout Entry) {
    guard let range = screen.items[index].range else { return }
    func name(of end: Term) -> String? {
      if ["Date()", "Date.now", ".now"].contains(end.text) { return "now" }
      return end.text.isEmpty
        ? ""
        : screen.items(editing: end).first { screen.items[$0].keyword == .date }.map {
          names.items[$0]
        }
    }
    guard case .operation(let start, "...", let end) = range.shape, let lower = name(of: start),
      let upper = name(of: end)
    else {
      return entry.remarks.append(
        Remark(.gap, "its range: \(range.text)", at: screen.items[index].place))
    }
    entry.set("range", to: "\(lower)...\(upper)")
  }

  private func condition(_ guards: Validation.Guard) -> Condition {
    .conjunction(
      guards.map { part in
        let test: Condition =
          switch part.fact {
          case .other(let test): variables.reword(test, in: nil)
          case .isEmpty(let item): .isOn(names.items[item] + ".isEmpty")
          default: .never
          }
        return part.holds ? test : test.negated
      })
  }

  private func wording(of test: Fact) -> (text: String, message: String)? {
    func label(_ item: Int) -> String {
      Wording(of: screen.items[item], named: names.items[item]).label ?? names.items[item].asLabel
    }
    switch test {
    case .compares(let item, let measure, let sign, let number):
      let bound: String = "\(Self.comparisons[sign, default: sign]) \(number.specText)"
      return measure == .length
        ? (
          "\(names.items[item]).count \(sign) \(number.specText)",
          "The length of \(label(item)) must be \(bound)."
        )
        : ("\(names.items[item]) \(sign) \(number.specText)", "\(label(item)) must be \(bound).")
    case .relates(let one, let sign, let other):
      let ofDates: [String: String] = [
        "<": "before", "<=": "no later than", ">": "after", ">=": "no earlier than",
      ]
      let relation: String =
        (screen.items[one].isField ? nil : ofDates[sign]) ?? Self.comparisons[sign, default: sign]
      return (
        "\(names.items[one]) \(sign) \(names.items[other])",
        "\(label(one)) must be \(relation) \(label(other))."
      )
    case .contains(let item, let text):
      let pattern: String = text.replacingScalars { $0 == "." ? #"\."# : $0 == " " ? "[ ]" : nil }
      return (
        "\(names.items[item]).contains(/\(pattern)/)", "\(label(item)) must contain “\(text)”."
      )
    default: return nil
    }
  }
}

extension ViewCondition {
  /// The sign and the number of `list.count < 4`, or of its negation.
  fileprivate func comparison(ofCountOf list: Term) -> (sign: String, count: Double)? {
    switch self {
    case .not(let operand):
      return operand.comparison(ofCountOf: list).flatMap { sign, count in
        sign.oppositeSign.map { ($0, count) }
      }
    case .isOn(let test):
      guard case .operation(let left, let sign, let right) = test.shape,
        case .member(list, "count") = left.shape
      else { return nil }
      return UInt16(right.text).map { (sign, Double($0)) }
    default: return nil
    }
  }
}
