import FormModel
import FormUtilities

/// Every name that generated Swift has for one form, and how each avoids a clash.
///
/// | A name of | Could clash with | So |
/// |---|---|---|
/// | A parameter or local of formc's | An input, control or repeat | `locale` becomes `locale_` |
/// | A row's id | A field of the row | `id` becomes `id_` |
/// | The app's id type | A nested type, as `Field.ID` does | It gets a top-level alias |
/// | The case of a group's slot | Another slot's | `home.map` becomes `homeMap_` |
/// | A section's case | Another section's, or a word of Swift | `section2` becomes `section2_` |
/// | A member of formc's in the values | A stored item | `dayRange` becomes `dayRange_` |
/// | A focus case | `Optional.some` | `.some` becomes `AField.some` |
/// | A property of the values | The method `navigation()` | That gets a `Void` parameter |
///
/// Keywords are the same for every form: see SwiftSpelling.swift.
final class SwiftNames {
  /// The parameters and locals that formc declares where the spec's names are in scope.
  enum Local: String {
    case walker, id, locale, now, validate, check, result, row, entry, values, onSubmit, content,
      tests
    case model, editing, start
  }

  /// How a navigation's `init` goes through the rows of a repeat.
  struct RowLoop {
    /// Whether it is given rows with a state, or only their ids.
    let hasState: Bool
    let element: String
    /// The expression for the element's id.
    let id: String
  }

  private struct Row {
    let idProperty: String
    let idAlias: String?
  }

  /// The types that formc or a conformance may nest in any form's types.
  private static let nestedTypes: Set<String> = [
    "Field", "Walker", "ReturnAction", "SubmitLabel", "Focus", "Bound", "ID",
    "Values", "Submission", "Navigation", "Item", "Section", "Repeats", "Inputs", "Model",
  ]
  /// The types nested in the view, where only the method for a row's slots names an id type.
  private static let typesInView: Set<String> = ["Slot", "Spec", "Body"]
  /// These cannot be cases even in backticks. The checker keeps them from all names but a section's.
  private static let impossibleCases: Set<String> = [
    "_", "self", "Self", "init", "let", "var", "true", "false", "Type", "Protocol",
  ]

  let fieldType: String
  let navigationType: String
  let form: Form
  private let stem: String
  /// The spec's names that can be parameters.
  private let parameters: Set<String>
  /// By the name of the repeat.
  private var rows: [String: Row] = [:]
  /// The group of each `use`, by its path.
  private let groups: [String: String]
  /// The type in which the enums of options are nested.
  private let optionHome: String
  /// The paths of all that is stored. Only `range(of:)` reads them, so a form without one has none.
  private var storedPaths: Set<String> = []

  init(_ form: Form, isGroup: Bool = false) {
    self.form = form
    stem = form.name.uppercasingFirst
    fieldType = Self.fieldType(of: form.name)
    navigationType = stem + "Navigation"
    optionHome = isGroup ? fieldType : navigationType
    groups = Dictionary(form.uses.map { ($0.name, $0.group) }) { first, _ in first }
    let filled: [String] = form.filledByApp.map(\.name)
    parameters = Set(
      filled + form.controls.map(\.name.joinedPath) + form.repeats.map(\.name)
        + form.fields.filter(\.isArgument).map(\.name.joinedPath))
    if form.controls.contains(where: { $0.range != nil }) {
      let controls: [Control] = form.controls.filter { !$0.isInput || $0.scope != .form }
      storedPaths = Set(form.fields.map(\.name) + controls.map(\.name) + form.repeats.map(\.name))
        .union(groups.keys)
    }
    guard !form.repeats.isEmpty else { return }
    var nestedTypes: Set<String> = Self.nestedTypes.union(
      form.repeats.map(rowType) + form.controls.map(optionType))
    if !form.slots.isEmpty {
      nestedTypes.formUnion(Self.typesInView.union(form.repeats.map(slotType)))
    }
    for list in form.repeats {
      let isHidden: Bool = nestedTypes.contains(list.idType.firstStep)
      let properties: [String] = form.stored(inRowsOf: list).map(\.name)
      rows[list.name] = Row(
        idProperty: Self.free("id", among: Set(properties)),
        idAlias: isHidden ? "\(stem)Form\(rowType(of: list))ID" : nil)
    }
  }

  // MARK: Types

  // A group has these four too, and a form that uses it names them.
  static func fieldType(of name: String) -> String { name.uppercasingFirst + "Field" }
  static func valuesType(of name: String) -> String { name.uppercasingFirst + "Values" }
  static func submissionType(of name: String) -> String { name.uppercasingFirst + "Submission" }
  static func itemType(of name: String) -> String { name.uppercasingFirst + "FormItem" }

  var valuesType: String { Self.valuesType(of: stem) }
  var submissionType: String { Self.submissionType(of: stem) }
  // These say `Form`, since an app is likely to have a `LoginErrors` or a `LoginView`.
  var itemType: String { Self.itemType(of: stem) }
  var specType: String { stem + "FormSpec" }
  var proxyType: String { stem + "FormProxy" }
  var readerType: String { stem + "FormReader" }
  var errorsType: String { stem + "FormErrors" }
  /// An alias, since a nested type may hide a model that is called `Item`.
  var modelType: String { stem + "FormModel" }
  var viewType: String { stem + "FormView" }

  func rowType(of list: Repeat) -> String { list.name.uppercasingFirst + "Row" }
  func elementsType(of list: Repeat) -> String { rowType(of: list) + "Elements" }
  func slotType(of list: Repeat) -> String { rowType(of: list) + "Slot" }
  func optionType(of control: Control) -> String {
    control.name.lastStep.uppercasingFirst + "Option"
  }

  /// The focus enum of the group that is used under this path. Nil for any other name.
  func fieldType(ofUse path: String) -> String? { groups[path].map(Self.fieldType(of:)) }
  func itemType(ofUse path: String) -> String? { groups[path].map(Self.itemType(of:)) }

  /// The type of a control's value. Inside the navigation, its own options need no prefix.
  func valueType(of control: Control, inNavigation: Bool = false) -> String {
    filledType(of: control, inNavigation: inNavigation) + (control.startsEmpty ? "?" : "")
  }

  /// The type of a control's value once it is not empty.
  func filledType(of control: Control, inNavigation: Bool = false) -> String {
    switch control.kind {
    case .input where control.value != nil:
      return control.value == .integer ? "Int" : "Foundation.Decimal"
    case .input where control.options.isEmpty, .toggle: return "Bool"
    case .date: return control.parts == .day ? "Formc.CalendarDay" : "Foundation.Date"
    case .picker where control.hasAppOptions:
      return idAlias(of: control) ?? control.idType ?? "String"
    case .picker, .input:
      let home: String? =
        fieldType(ofUse: control.name.withoutLastStep) ?? (inNavigation ? nil : optionHome)
      return (home.map { $0 + "." } ?? "") + optionType(of: control)
    }
  }

  func idAlias(of list: Repeat) -> String? { rows[list.name]?.idAlias }
  /// Nil unless the ids of a picker's options have a type of the app's.
  func idAlias(of picker: Control) -> String? {
    picker.hasAppID ? "\(stem)Form\(picker.name.joinedPath.uppercasingFirst)OptionID" : nil
  }
  func idType(of list: Repeat) -> String { idAlias(of: list) ?? list.writtenIDType }

  // MARK: Members, parameters and locals

  subscript(local: Local) -> String { Self.free(local.rawValue, among: parameters) }

  func idProperty(of list: Repeat) -> String { rows[list.name]?.idProperty ?? "id" }

  func loop(over list: Repeat) -> RowLoop {
    form.arguments(ofRowsOf: list).isEmpty
      ? RowLoop(hasState: false, element: self[.id], id: self[.id])
      : RowLoop(hasState: true, element: self[.row], id: "\(self[.row]).\(idProperty(of: list))")
  }

  /// The view's closure that makes a row: `newGuestsRow`.
  func rowMaker(of list: Repeat) -> String {
    Self.free("new" + rowType(of: list), among: parameters)
  }

  /// The path of the values' property that holds a date's `range`: `home.movedInRange`.
  func range(of date: Control) -> String {
    Self.free(date.name + "Range", among: storedPaths)
  }

  /// A member that formc adds to the values of a form, a group or a row.
  func member(_ wanted: String, beside stored: [Stored]) -> String {
    Self.free(wanted, among: Set(stored.map(\.name)))
  }

  func notes(beside stored: [Stored]) -> String { member("formcNotes", beside: stored) }

  /// The view's parameter for each picker with `options: app`, such as `homeCountryOptions`.
  var appOptions: [(picker: Control, parameter: String)] {
    var taken: Set<String> = parameters
    return form.controls.filter(\.hasAppOptions).map { picker in
      let name: String = Self.free(picker.name.joinedPath + "Options", among: taken)
      taken.insert(name)
      return (picker, name)
    }
  }

  /// The case of each slot in the view's enums, by its path.
  var slotCases: [String: String] {
    var taken = Set<String>(form.slots.map(\.name))
    var cases: [String: String] = [:]
    for path in form.slots.map(\.name) {
      let name: String = path.isPath ? Self.free(path.joinedPath, among: taken) : path
      taken.insert(name)
      cases[path] = name
    }
    return cases
  }

  /// The case of each of the form's sections: its name, or else `section1` and so on by its place.
  var sectionCases: [String] {
    let written: [String?] = form.sections.map(\.name)
    var taken: Set<String> = Self.impossibleCases.union(written.compactMap { $0 })
    return written.enumerated().map { index, name in
      if let name, !Self.impossibleCases.contains(name) { return name }
      let free: String = Self.free(name ?? "section\(index + 1)", among: taken)
      taken.insert(free)
      return free
    }
  }

  /// The navigation's argument that says whether a number field has no text: `countIsEmpty`.
  func emptiness(of field: Field) -> String {
    Self.free(field.name.joinedPath + "IsEmpty", among: parameters)
  }

  /// The local for what an item submits: `submitted_home_street`. The steps stay apart, since
  /// `home.street`, `homeStreet` and `home_street` are three items.
  func submitted(_ item: Item) -> String {
    let steps: [String] = form.name(of: item).steps.map {
      $0.replacingScalars { $0 == "_" ? "_1" : nil }
    }
    return Self.free((["submitted"] + steps).joined(separator: "_"), among: parameters)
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

  /// What numbers are read by, and what `now` is.
  var testParameters: [String] {
    ["\(self[.locale]): Foundation.Locale = .current", "\(self[.now]): Foundation.Date = .init()"]
  }

  /// The parameters of the values' `navigation`.
  var navigationParameters: [String] {
    let clashes: Bool =
      form.inputs.isEmpty && form.stored(in: form.body).contains { $0.name == "navigation" }
    guard form.navigationTests.isEmpty else { return inputParameters + testParameters }
    return clashes ? ["_: Void = ()"] : inputParameters
  }

  private static func free(_ wanted: String, among taken: Set<String>) -> String {
    var name: String = wanted
    while taken.contains(name) { name += "_" }
    return name
  }
}
