import FormModel
import FormUtilities

/// A form with conditions or rows adds one stop for each field to a walker, which links them.
struct WalkedNavigation: NavigationBody {
  private let form: Form
  private let access: String
  private let conditions: SwiftConditions
  private let walker: String
  private let id: String

  init(form: Form, access: String) {
    self.form = form
    self.access = access
    conditions = SwiftConditions(form)
    walker = form.localName("walker")
    id = form.localName("id")
  }

  func writeInitializer(to writer: inout CodeWriter) {
    writer.list("\(access)init(", form.arguments.map(parameter), ") {")
    writer.indented { writer in
      conditions.declareParts(
        for: form.fields.map(\.live) + [form.autofocus]
          + form.autofocusFields.flatMap { [$0.shown, $0.dueAutofocus] }, in: &writer)
      writer.line(
        "var \(walker): Walker = .init(end: .\(form.end), submit: .\(form.submit.rawValue), wraps: \(form.wraps))"
      )
      writeStops(to: &writer)
      writer.line("\(walker).link()")
      writeAutofocus(to: &writer)
      writer.line("self.walker = \(walker)")
    }
    writer.line("}")
  }

  func write(_ member: NavigationType.Member, to writer: inout CodeWriter) {
    switch member {
    case .chain: writer.line("walker.chain")
    case .liveFields: writer.line("walker.liveFields")
    case .initial: writer.line("walker.initial")
    case .next: writer.line("walker.neighbour(of: field, by: 1)")
    case .previous: writer.line("walker.neighbour(of: field, by: -1)")
    case .isLive: writer.line("walker.isLive(field)")
    case .returnAction: writer.line("walker.action(for: field)")
    case .submitLabel: writer.line("walker.label(for: field)")
    }
  }

  func writePrivateMembers(to writer: inout CodeWriter) {
    writer.line()
    writer.line("private let walker: Walker")
    writer.line()
    writer.line("private typealias Field = \(form.fieldType)")
    writer.line()
    writer.lines(Templates.walkerSwift)
  }

  private func parameter(_ item: Item) -> String {
    let name: String = form.name(of: item).variable
    switch item {
    case .repeat(let index): return "\(name): [\(form.swiftIDType(of: form.repeats[index]))]"
    case .control(let index) where !form.controls[index].options.isEmpty:
      return "\(name): \(form.controls[index].optionType)"
    default: return "\(name): Bool"
    }
  }

  private func writeStops(to writer: inout CodeWriter) {
    var targets: Set<Item> = []
    for case .position(let position) in form.fields.map(\.next) {
      targets.insert(form.order[position])
    }
    let firstOfCase: Set<Int> = Set(form.focusCases)
    func writeStop(_ index: Int, to writer: inout CodeWriter) {
      let field: Field = form.fields[index]
      writer.list(
        "\(walker).add(", arguments(adding: field, isFirst: firstOfCase.contains(index)), ")")
    }

    for item in form.order + form.skippedItems {
      let mark: String = form.name(of: item).literal
      var group: Repeat?
      if case .repeat(let index) = item { group = form.repeats[index] }
      if targets.contains(item) || group?.grows == true { writer.line("\(walker).mark(\(mark))") }
      guard let group else {
        writeStop(form.fieldIndices(of: item).lowerBound, to: &writer)
        continue
      }
      writer.block("for \(id) in \(group.name.variable)") { writer in
        for index in group.fields { writeStop(index, to: &writer) }
      }
      if group.grows {
        let limit: String =
          group.maximumRows.map { ", if: \(group.name.variable).count < \($0)" } ?? ""
        writer.line("\(walker).grow(\(mark)\(limit))")
      }
    }
  }

  private func arguments(adding field: Field, isFirst: Bool) -> [String] {
    var arguments: [String] = [focusCase(of: field)] + argument(if: field.live)
    switch field.next {
    case _ where field.isSkipped: arguments.append("next: .skip")
    case .end: arguments.append("next: .end")
    case .position(let position):
      arguments.append("next: .mark(\(form.name(of: form.order[position]).literal))")
    case .following: break
    }
    if field.returnKey != .next { arguments.append("action: .\(field.returnKey)") }
    if let label = field.submit { arguments.append("label: .\(label.rawValue)") }
    if !isFirst { arguments.append("alternative: \(field.name.literal)") }
    return arguments
  }

  private func writeAutofocus(to writer: inout CodeWriter) {
    for field in form.autofocusFields {
      let arguments: [String] =
        [focusCase(of: field), "name: \(field.name.literal)"] + argument(if: field.dueAutofocus)
      writer.conditionally(field.shown, conditions) { writer in
        guard let group = field.repeatIndex else {
          return writer.list("\(walker).autofocus(", arguments, ")")
        }
        writer.block("if let \(id) = \(form.repeats[group].name.variable).first") {
          $0.list("\(walker).autofocus(", arguments, ")")
        }
      }
    }
    if form.autofocus != .never {
      writer.list("\(walker).autofocusChain(", argument(if: form.autofocus), ")")
    }
  }

  private func focusCase(of field: Field) -> String {
    "." + field.focus + (field.repeatIndex == nil ? "" : "(\(id))")
  }

  private func argument(if condition: Condition) -> [String] {
    condition == .always ? [] : ["if: " + conditions.expression(condition)]
  }
}

extension Form {
  /// The fields that have their own `autofocus`.
  var autofocusFields: [Field] {
    fields.filter { $0.autofocus != .never && $0.shown != .never }
  }
}

extension Field {
  /// When a field that is shown takes focus by its own `autofocus`.
  fileprivate var dueAutofocus: Condition { .conjunction([enabled, autofocus]) }
}
