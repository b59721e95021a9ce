import FormModel

/// What several parts of the Swift output need to know of a form.
extension Model.Form {
  var inputs: [Model.Control] { controls.filter(\.isInput) }

  /// The first field of each focus case, in source order.
  var focusCases: [Model.Field.ID] {
    guard fields.indices.contains(where: { fields[$0].focus != fields[$0].name }) else {
      return Array(fields.indices)
    }
    var seen: Set<String> = []
    return fields.indices.filter { seen.insert(fields[$0].focus).inserted }
  }

  /// The fields that have their own `autofocus`.
  var autofocusFields: [Model.Field.ID] {
    fields.indices.filter { fields[$0].autofocus != .never && fields[$0].shown != .never }
  }
}

extension Model.Field {
  /// A row is submitted only while its repeat is shown, so in a row only `enabled` can make a nil.
  var isOptionalInSubmission: Bool {
    !(scope == .form ? live : enabled).isAlways || (value != .text && !isRequired)
  }
}
