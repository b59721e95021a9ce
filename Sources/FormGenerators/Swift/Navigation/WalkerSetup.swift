import FormModel

/// The statements of a navigation's `init`, which fill its walker.
///
/// The walker needs every field, hidden ones too, in the form's order. So a field is never added
/// inside an `if`. Its condition is an argument, as in `walker.add(.phone, if: isNew)`. An `if`
/// with an `else` is written out beforehand, and only notes what it shows:
///
///     if isUS { walker.show("zip") } else { walker.show("postcode") }
///     walker.addIfShown(.zip, name: "zip")
///     walker.addIfShown(.postcode, name: "postcode")
struct WalkerSetup {
  /// A field in a written ladder takes two statements. Past this many, swiftc is clearly quicker
  /// with conditions as arguments, so no ladder is written.
  private static let mostItemsInLadders: Int = 64

  private let form: Model.Form
  private let conditions: SwiftConditions
  private let walker: String
  private let rowID: String
  /// The ladders that are written out, and the fields and repeats in them.
  private let ladders: [Model.Node]
  private let itemsInLadders: Set<Model.Item>

  init(form: Model.Form, names: SwiftNames) {
    self.form = form
    conditions = SwiftConditions(form, names: names)
    walker = names[.walker]
    rowID = names[.id]
    let withElse: [Model.Node] = form.branches { !form.fieldIDs(of: $0).isEmpty }.filter(\.hasElse)
    ladders = withElse.items.count <= Self.mostItemsInLadders ? withElse : []
    itemsInLadders = Set(ladders.items)
  }

  func write(type: String, to writer: inout CodeWriter) {
    conditions.declareParts(for: usedConditions, in: &writer)
    writer.list(
      "var \(walker): \(type) = .init(",
      ["end: .\(form.end.rawValue)", "submit: .\(form.submit.rawValue)", "wraps: \(form.wraps)"],
      ")")
    writer.tree(ladders, conditions, placeholder: "// No field is shown here.") { node, writer in
      guard case .item(let item) = node else { return }
      writer.line(walker, ".show(", form.name(of: item).literal, ")")
    }
    writeStops(to: &writer)
    writer.line(walker, ".link()")
    writeAutofocus(to: &writer)
    writer.line("self.walker = ", walker)
  }

  private var usedConditions: [Condition] {
    let live: [Condition] = form.fields.indices.map {
      shownName(of: $0) == nil ? form.fields[$0].live : form.fields[$0].enabled
    }
    let autofocus: [Condition] = form.autofocusFields.map { form.fields[$0].autofocus }
    return ladders.tests + live + autofocus + [form.autofocus]
  }

  private func writeStops(to writer: inout CodeWriter) {
    var targets: Set<Model.Item> = []
    for case .item(let item) in form.fields.map(\.next) { targets.insert(item) }
    let firstOfCase = Set<Model.Field.ID>(form.focusCases)
    func writeFields(of item: Model.Item, to writer: inout CodeWriter) {
      for id in form.fieldIDs(of: item) {
        let method: String = shownName(of: id) == nil ? ".add(" : ".addIfShown("
        writer.list(walker + method, arguments(adding: id, isFirst: firstOfCase.contains(id)), ")")
      }
    }

    for item in form.order + form.skippedItems {
      var list: Model.Repeat?
      if case .repeat(let id) = item { list = form.repeats[id] }
      if targets.contains(item) || list?.grows == true {
        writer.line(walker, ".anchor(", form.name(of: item).literal, ")")
      }
      guard let list else {
        writeFields(of: item, to: &writer)
        continue
      }
      writer.block("for \(rowID) in \(list.name.variable)") { writeFields(of: item, to: &$0) }
      if list.grows {
        let limit: String? = list.rowBounds.maximum.map {
          ", if: \(list.name.variable).count < \($0)"
        }
        writer.line(walker, ".grow(from: ", list.name.literal, limit ?? "", ")")
      }
    }
  }

  private func arguments(adding id: Model.Field.ID, isFirst: Bool) -> [String] {
    let field: Model.Field = form.fields[id]
    var arguments: [String] = [focusCase(of: field)]
    if let name = shownName(of: id) {
      arguments += ["name: " + name.literal] + argument(if: field.enabled)
    } else {
      arguments += argument(if: field.live)
    }
    switch field.next {
    case _ where field.isSkipped: arguments.append("next: .skip")
    case .end: arguments.append("next: .end")
    case .item(let item): arguments.append("next: .anchor(\(form.name(of: item).literal))")
    case .following: break
    default: fatalError("UNFINISHED")
    }
    if field.returnKey != .next { arguments.append("action: .\(field.returnKey.rawValue)") }
    if let label = field.submit { arguments.append("label: .\(label.rawValue)") }
    if !isFirst { arguments.append("alternative: \(field.name.literal)") }
    return arguments
  }

  private func writeAutofocus(to writer: inout CodeWriter) {
    for id in form.autofocusFields {
      let field: Model.Field = form.fields[id]
      let arguments: [String] =
        [focusCase(of: field), "name: \(field.name.literal)"]
        + argument(if: .conjunction([field.enabled, field.autofocus]))
      let noted: String? = shownName(of: id).map { "\(walker).shows(\($0.literal))" }
      let shown: String? = field.shown.isAlways ? nil : conditions.expression(field.shown)
      let firstRow: String? = form.repeatOf(id).map { "let \(rowID) = \($0.name.variable).first" }
      let tests: [String] = [noted ?? shown, firstRow].compactMap { $0 }
      if tests.isEmpty {
        writer.list("\(walker).autofocus(", arguments, ")")
      } else {
        writer.block("if " + tests.joined(separator: ", ")) {
          $0.list("\(walker).autofocus(", arguments, ")")
        }
      }
    }
    if form.autofocus != .never {
      writer.list("\(walker).autofocusChain(", argument(if: form.autofocus), ")")
    }
  }

  /// The name that a written ladder shows for a field: its own, or its repeat's. Nil outside those.
  private func shownName(of id: Model.Field.ID) -> String? {
    var item: Model.Item = .field(id)
    if case .row(let list) = form.fields[id].scope { item = .repeat(list) }
    return itemsInLadders.contains(item) ? form.name(of: item) : nil
  }

  private func focusCase(of field: Model.Field) -> String {
    "." + field.focus + (field.scope == .form ? "" : "(\(rowID))")
  }

  private func argument(if condition: Condition) -> [String] {
    condition.isAlways ? [] : ["if: " + conditions.expression(condition)]
  }
}
