import FormCompiler
import FormDiagnostics
import FormGenerators
import FormModel
import FormSyntax
import FormUtilities

enum WalkCommand {
  enum Format: String, CaseIterable {
    case text, json, mermaid
  }

  /// A walk has a step for each field of each row, and a row count can be any number.
  private static let maximumSteps: Int = 100_000

  private static let form = Option(
    "--form", .text("NAME"), "The form, if the file has several")
  private static let set = Option(
    "--set", .text("NAME=VALUE"), "An input, toggle, picker or row count; may be repeated")
  private static let format = Option(
    "--format", .choice(of: Format.self), "How to show the chain")

  static let command = Command(
    name: "walk", summary: "Show a form's chain in one state", operands: .file,
    options: [form, set, format],
    examples: [
      ("formc walk SignUp.form", "Show where Return goes"),
      ("formc walk Account.form --set isNew=true", "Choose the state"),
      ("formc walk SignUp.form --format mermaid", "Draw the chain as a diagram"),
    ],
    run: run)

  private static func run(_ invocation: Invocation) throws(Failure) -> ExitStatus {
    let spec: Compilation = try Specs.compile(invocation.operands[0])
    TextReport.print([spec.findings])
    guard !spec.hasErrors else { return .problems }

    let form: Model.Form = try choose(invocation.value(of: form), from: spec.models)
    var chosen: [String: StateValue] = [:]
    for setting in invocation.values(of: set) {
      let parts: [String] = setting.split(
        separator: "=", maxSplits: 1, omittingEmptySubsequences: false
      ).map(String.init)
      guard parts.count == 2 else {
        throw Failure(
          "--set \(setting.quoted) has no value", help: "write it as: --set \(setting)=true")
      }
      chosen[parts[0]] = try value(parts[1], for: parts[0], in: form)
    }
    let state = State(of: form, choosing: chosen)
    guard
      form.repeats.reduce(
        0, { $0 + min(state.rows(of: $1), maximumSteps + 1) * $1.fields.count })
        <= maximumSteps
    else {
      throw Failure(
        "the rows of this state have more than \(maximumSteps) fields", help: "set fewer rows")
    }

    let walk = Walk(Navigation(of: form, in: state))
    switch invocation.choice(format) ?? Format.text {
    case .text: try Terminal.print(walk.table)
    case .json: try Terminal.print(walk.json.text)
    case .mermaid: try Terminal.print(walk.mermaid)
    }
    return .fine
  }

  private static func choose(_ name: String?, from forms: [Model.Form]) throws(Failure)
    -> Model.Form
  {
    let names: [String] = forms.map(\.name)
    if let name { try Invocation.check(name, among: names, for: "--form") }
    guard name != nil || forms.count == 1 else {
      throw Failure(
        "the file has several forms", help: "choose with --form: \(names.listed(with: "or"))")
    }
    return forms.first { $0.name == name } ?? forms[0]
  }

  private static func value(_ text: String, for name: String, in form: Model.Form) throws(Failure)
    -> StateValue
  {
    if let group = form.repeats.first(where: { $0.name == name }) {
      guard let count = Int(text), group.rows.contains(count) else {
        let range: String =
          "\(group.rows.lowerBound)...\(group.rowBounds.maximum.map(String.init) ?? "")"
        throw Failure(
          "\(text.quoted) is not a row count of \(name.quoted)", help: "use a number in \(range)")
      }
      return .rows(count)
    }
    guard let control = form.controls.first(where: { $0.name == name && $0.keyword != .date })
    else {
      let names: [String] = State(of: form).settings.map(\.name)
      let all: String =
        names.isEmpty ? "the form has only one state" : "use \(names.listed(with: "or"))"
      throw Failure(
        "\(form.name.quoted) has no input, toggle, picker or repeat named \(name.quoted)",
        help: Suggestions(for: name, among: names).question ?? all)
    }
    if let options = control.options {
      let typed: String = text.hasPrefix(".") ? String(text.dropFirst()) : text
      try Invocation.check(typed, among: options.map(\.name), for: name.quoted)
      return .option(options.first { $0.name == typed }?.name ?? typed)
    }
    // Messages say "when isNew is on", so those words work too.
    let word: String = ["on": "true", "off": "false"][text.lowercased()] ?? text.lowercased()
    try Invocation.check(word, among: ["true", "false"], for: name.quoted)
    return StateValue(word)
  }
}
