import FormModel

/// Every name that generated Swift has for one form, and how each avoids a clash.
///
/// | A name of | Could clash with | So |
/// |---|---|---|
/// | A parameter or local of formc's | An input, control or repeat | `locale` becomes `locale_` |
/// | A row's id | A field of the row | `id` becomes `id_` |
/// | The app's id type | A nested type, as `Field.ID` does | It gets a top-level alias |
/// | A focus case | `Optional.some` | `.some` becomes `AField.some` |
/// | A property of the values | A member of `Binding` | It is read by key path |
/// | A property of the values | The method `navigation()` | That gets a `Void` parameter |
///
/// Keywords are the same for every form: see SwiftSpelling.swift.
struct SwiftNames {
  /// The parameters and locals that formc declares where the spec's names are in scope.
  enum Local: String {
    case walker, id, locale, validate, check, result, row, entry, values, onSubmit
  }

  private struct Row {
    let idProperty: String
    let idAlias: String?
  }

  /// The types that formc or a conformance may nest in any form's types.
  private static let nestedTypes: Set<String> = [
    "Field", "Walker", "ReturnAction", "SubmitLabel", "Focus", "Bound", "ID",
  ]
  private static let bindingMembers: Set<String> = [
    "id", "wrappedValue", "projectedValue", "transaction", "animation", "update",
  ]

  let fieldType: String
  let navigationType: String
  private let form: Model.Form
  private let stem: String
  /// The spec's names that can be parameters.
  private let parameters: Set<String>
  /// By the name of the repeat.
  private var rows: [String: Row] = [:]

  init(_ form: Model.Form) {
    self.form = form
    stem = form.name.uppercasingFirst
    fieldType = stem + "Field"
    navigationType = stem + "Navigation"
    parameters = Set(form.controls.map(\.name) + form.repeats.map(\.name))
    guard !form.repeats.isEmpty else { return }
    let nestedTypes: Set<String> = Self.nestedTypes.union(
      form.repeats.map(rowType) + form.controls.map(optionType))
    for list in form.repeats {
      let isHidden: Bool = nestedTypes.contains(String(list.idType.prefix { $0 != "." }))
      rows[list.name] = Row(
        idProperty: Self.free("id", among: Set(form.fields[list.fields].map(\.name))),
        idAlias: isHidden ? "\(stem)Form\(rowType(of: list))ID" : nil)
    }
  }

  // MARK: Types

  var valuesType: String { stem + "Values" }
  var submissionType: String { stem + "Submission" }
  // These two say `Form`, since an app is likely to have a `LoginErrors` or a `LoginView`.
  var errorsType: String { stem + "FormErrors" }
  var viewType: String { stem + "FormView" }

  func rowType(of list: Model.Repeat) -> String { list.name.uppercasingFirst + "Row" }
  func optionType(of control: Model.Control) -> String { control.name.uppercasingFirst + "Option" }

  /// The type of a control's value, outside the navigation.
  func valueType(of control: Model.Control) -> String {
    control.options == nil ? "Bool" : "\(navigationType).\(optionType(of: control))"
  }

  func idAlias(of list: Model.Repeat) -> String? { rows[list.name]?.idAlias }
  func idType(of list: Model.Repeat) -> String { idAlias(of: list) ?? list.writtenIDType }

  // MARK: Members, parameters and locals

  subscript(local: Local) -> String { Self.free(local.rawValue, among: parameters) }

  func idProperty(of list: Model.Repeat) -> String { rows[list.name]?.idProperty ?? "id" }

  /// The view's closure that makes a row: `newGuestsRow`.
  func rowMaker(of list: Model.Repeat) -> String {
    Self.free("new" + rowType(of: list), among: parameters)
  }

  func conditionPart(_ index: Int) -> String {
    Self.free("condition\(index + 1)", among: parameters)
  }

  /// `isNew: Bool` for each input.
  var inputParameters: [String] {
    form.inputs.map { "\($0.name.variable): \(valueType(of: $0))" }
  }

  /// `isNew: isNew` for each input.
  var inputArguments: [String] {
    form.inputs.map { "\($0.name.argumentLabel): \($0.name.variable)" }
  }

  /// The parameters of the values' `navigation`.
  var navigationParameters: [String] {
    let clashes: Bool =
      form.inputs.isEmpty && form.body.items.contains { form.name(of: $0) == "navigation" }
    return clashes ? ["_: Void = ()"] : inputParameters
  }

  // MARK: Expressions

  /// `.email`, or `.guest(row.id)` for a field of the row that `row` holds.
  func focusCase(of field: Model.Field, inRow row: String) -> String {
    guard case .row(let list) = field.scope else { return "." + field.focus }
    return ".\(field.focus)(\(row).\(idProperty(of: form.repeats[list])))"
  }

  /// What must stand before a case where an optional is expected.
  func optionalPrefix(ofCase name: String) -> String {
    name == "some" ? fieldType : ""
  }

  /// The binding to a property, from the binding to its owner.
  func binding(to name: String, in owner: String) -> String {
    Self.bindingMembers.contains(name)
      ? "\(owner)[dynamicMember: \\.\(name)]" : "\(owner).\(name.declared)"
  }

  private static func free(_ wanted: String, among taken: Set<String>) -> String {
    var name: String = wanted
    while taken.contains(name) { name += "_" }
    return name
  }
}
