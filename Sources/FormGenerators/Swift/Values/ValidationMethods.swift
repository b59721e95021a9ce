import FormModel

/// The methods of a form's values: its navigation, its errors and its submission.
struct ValidationMethods {
  private let form: Model.Form
  private let names: SwiftNames
  private let access: String
  private let conditions: SwiftConditions

  init(form: Model.Form, names: SwiftNames, access: String) {
    self.form = form
    self.names = names
    self.access = access
    conditions = SwiftConditions(form, names: names) {
      $0.isInput && $0.scope == .form ? $0.name.variable : names.value(at: $0.name, in: $0.scope)
    }
  }

  func write(to writer: inout CodeWriter) {
    writeNavigation(to: &writer)
    writeErrors(to: &writer)
    writeSubmission(to: &writer)
  }

  private var parameters: [String] {
    names.inputParameters + [
      "\(names[.locale]): Foundation.Locale = .current",
      "\(names[.validate]): (inout \(names.errorsType)) -> Void = { _ in }",
    ]
  }

  private func writeNavigation(to writer: inout CodeWriter) {
    let arguments: [String] = NavigationArguments(form: form, names: names).fromValues {
      conditions.expression(.isOn($0))
    }
    writer.lines("\n/// Where focus goes with these values.")
    writer.list(
      "\(access)func navigation(", names.navigationParameters, ") -> \(names.navigationType) {")
    writer.indented { $0.list(".init(", arguments, ")") }
    writer.line("}")
  }

  private func writeErrors(to writer: inout CodeWriter) {
    let (locale, validate): (String, String) = (names[.locale], names[.validate])
    writer.lines(
      "\n/// The errors of what is shown and enabled. `\(validate)` may add the app's own.")
    writer.list("\(access)func errors(", parameters, ") -> \(names.errorsType) {")
    writer.indented { writer in
      writer.line("do {")
      writer.indented { writer in
        writer.list(
          "_ = try self.submission(",
          names.inputArguments + ["\(locale): \(locale)", "\(validate): \(validate)"], ")")
        writer.line("return .init()")
      }
      writer.lines("} catch {\n  return error\n}")
    }
    writer.line("}")
  }

  private func writeSubmission(to writer: inout CodeWriter) {
    let (check, result): (String, String) = (names[.check], names[.result])
    writer.lines("\n/// The typed values, if there is no error.")
    writer.list(
      "\(access)func submission(", parameters,
      ") throws(\(names.errorsType)) -> \(names.submissionType) {")
    writer.indented { writer in
      conditions.declaringParts(in: &writer) { writer in
        // Not `Formc.Validator(…)`, in which an input named `Formc` would hide the type.
        writer.line(
          "var \(check): Formc.Validator<\(names.fieldType)> = .init(locale: \(names[.locale]))")
        writer.line("var \(result): \(names.submissionType) = .init()")
        ItemChecks(form: form, names: names, conditions: conditions).write(to: &writer)
        writer.line("try \(check).finish(with: \(names[.validate]))")
        writer.line("return \(result)")
      }
    }
    writer.line("}")
  }
}
