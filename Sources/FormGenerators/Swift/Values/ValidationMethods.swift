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
    let inputs = Set<String>(form.inputs.map(\.name))
    conditions = SwiftConditions(form, names: names) {
      inputs.contains($0) ? $0.variable : "self.\($0.declared)"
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
    let arguments: [String] = form.arguments.map { item in
      let name: String = form.name(of: item)
      guard case .repeat(let id) = item else {
        return "\(name.argumentLabel): \(conditions.expression(.isOn(name)))"
      }
      let idProperty: String = names.idProperty(of: form.repeats[id])
      return "\(name.argumentLabel): self.\(name.declared).map(\\.\(idProperty))"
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
    let navigation: String = "self.navigation(\(names.inputArguments.joined(separator: ", ")))"
    let checks = ItemChecks(form: form, names: names, conditions: conditions)
    let tree: [Model.Node] = form.branches { _ in true }
    writer.lines("\n/// The typed values, if there is no error.")
    writer.list(
      "\(access)func submission(", parameters,
      ") throws(\(names.errorsType)) -> \(names.submissionType) {")
    writer.indented { writer in
      conditions.declareParts(for: tree.tests + checks.usedConditions, in: &writer)
      // Not `Formc.Validator(…)`, in which an input named `Formc` would hide the type.
      writer.line(
        "var \(check): Formc.Validator<\(names.fieldType)> = .init(locale: \(names[.locale]))")
      writer.line("var \(result): \(names.submissionType) = .init()")
      writer.tree(tree, conditions, placeholder: "// Nothing to check.") { node, writer in
        if case .item(let item) = node { checks.write(item, to: &writer) }
      }
      writer.list(
        "try \(check).finish(", ["with: \(names[.validate])", "isLive: \(navigation).isLive"], ")")
      writer.line("return \(result)")
    }
    writer.line("}")
  }
}
