import FormModel
import FormUtilities

/// One stored property, as the values hold it and as the submission does.
struct StoredProperty {
  let name: String
  /// The text of its doc comment.
  let summary: String
  var type: String
  /// Nil where there is no default to write.
  var initial: String?
  var isSecret: Bool = false

  var declaration: String {
    "var \(name.declared): \(type)"
  }
}

extension ValuesType {
  /// As the values hold an item.
  func editable(_ item: Model.Item) -> StoredProperty {
    let name: String = form.name(of: item)
    switch item {
    case .field(let id):
      let field: Model.Field = form.fields[id]
      return StoredProperty(
        name: name, summary: "The field \"\(field.label.visible)\".", type: "String",
        initial: "\"\"", isSecret: field.isSecret)
    case .repeat(let id):
      let list: Model.Repeat = form.repeats[id]
      let row: String? =
        list.idType == "Int"
        ? ".init(\(names.idProperty(of: list)): $0)" : list.randomID.map { _ in "_ in .init()" }
      return StoredProperty(
        name: name, summary: "The rows of \"\(list.label.visible)\".",
        type: "[\(names.rowType(of: list))]",
        initial: row.map { "(0..<\(list.initialRows)).map { \($0) }" })
    case .control(let id):
      let control: Model.Control = form.controls[id]
      let (type, initial): (String, String?) =
        switch control.kind {
        case .date: ("Foundation.Date", ".init()")
        case .picker(let picker): (names.valueType(of: control), "." + picker.selected)
        case .toggle(let toggle): ("Bool", "\(toggle.isOn)")
        case .boolInput, .optionInput: (names.valueType(of: control), nil)
        }
      return StoredProperty(
        name: name, summary: "The \(control.keyword.rawValue) \"\(control.label.visible)\".",
        type: type, initial: initial)
    default: fatalError("UNFINISHED")
    }
  }

  /// As the submission holds an item.
  func submitted(_ item: Model.Item) -> StoredProperty {
    var property: StoredProperty = editable(item)
    let isOptional: Bool
    switch item {
    case .field(let id):
      let field: Model.Field = form.fields[id]
      isOptional = field.isOptionalInSubmission
      if field.value != .text {
        property.type = field.value == .integer ? "Int" : "Foundation.Decimal"
        property.initial = "0"
      }
    case .control(let id):
      isOptional = form.controls[id].submitted != .always
    case .repeat(let id):
      isOptional = form.repeats[id].shown != .always
      property.initial = "[]"
    default: fatalError("UNFINISHED")
    }
    if isOptional { (property.type, property.initial) = (property.type + "?", nil) }
    return property
  }
}
