import FormDiagnostics
import FormModel
import FormSyntax

// What the attributes of a date or a picker mean together.

extension Resolver {
  /// The `options` attribute of a picker. Conditions may stand above the picker, so the first pass
  /// must know of it.
  func optionsAttribute(of declaration: Declaration) -> (isWritten: Bool, isApp: Bool) {
    guard let attribute = attribute("options", of: declaration) else { return (false, false) }
    return (true, word(of: attribute) == "app")
  }

  /// The type that a picker's `id` names, in lower case.
  func idType(of declaration: Declaration) -> String {
    attribute("id", of: declaration).flatMap(word) ?? "string"
  }

  mutating func finishPicker(_ picker: inout Control, of declaration: Declaration) {
    readAttributes(of: &picker.options, declaredIn: declaration)
    if picker.hasAppOptions, !picker.options.isEmpty, let span = picker.$hasAppOptions.span {
      log.report(Conflict.finding(appOptionsBesideOthersAt: span))
      picker.hasAppOptions = false
    }
    if picker.$hasAppOptions.isValid, !picker.$hasAppOptions.isWritten,
      let span = picker.$idType.span
    {
      log.report(Conflict.finding(idOfOwnOptionsAt: span))
    }
    if saysRequired(declaration) { picker.$initialOption.infer(nil) }
  }

  func finishDate(_ date: inout Control, of declaration: Declaration) {
    if date.$parts.valid == .time, (date.range?.earliest ?? date.range?.latest) != nil,
      let span = date.$range.span
    {
      log.report(Conflict.finding(rangeOfTimeAt: span))
    }
    if saysRequired(declaration) { date.$dateStartsEmpty.infer(true) }
  }

  /// formc never reads the model, so any property may be nil. A group's controls stay as they are,
  /// since its values have one type for all forms.
  mutating func letMappedControlsBeEmpty() {
    guard form.modelType != nil else { return }
    for case .control(let id) in form.properties.keys where !form.controls[id].name.isPath {
      if form.controls[id].kind == .picker { form.controls[id].initialOption = nil }
      if form.controls[id].kind == .date { form.controls[id].dateStartsEmpty = true }
    }
  }

  /// An input of a group that is being used is in no model, so for it this only reports errors.
  mutating func resolveInput(_ member: Declared) {
    let declaration: Declaration = member.declaration
    guard !declaration.attributes.isEmpty else { return }
    var input = Control(
      .input, name: "", at: declaration.span, label: "", scope: scope, options: [])
    if case .control(let id) = member.item { input = form.controls[id] }
    readAttributes(declaration.attributes, of: declaration, owner: member.item)
      .apply(Control.inputAttributes, to: &input, log: log)
    if declaration.value != nil, let span = input.$value.span {
      log.report(Conflict.finding(numberBesideOptionsAt: span))
      input.value = nil
    }
    if scope == .form || names.isGroup, let span = input.$mapping.span, input.$mapping.isValid {
      log.report(Conflict.finding(mappedInputAt: span))
    }
    if case .control(let id) = member.item { form.controls[id] = input }
  }

  /// The word that an attribute chooses, before attributes are read. Nil if it may have an error.
  func choice<Choice: RawRepresentable<String>>(
    _ key: String, of declaration: Declaration, default usual: Choice
  ) -> Choice? {
    let table: AttributeTable = .of(declaration.keyword)
    // This runs for every field, so one pass finds the key and any that is unknown.
    var isClear: Bool = !declaration.isDamaged
    for attribute in declaration.attributes {
      let known: String? = table.key(spelled: attribute.key.text)
      if known == key { return word(of: attribute).flatMap(Choice.init) }
      if known == nil { isClear = false }
    }
    return isClear ? usual : nil
  }

  private mutating func readAttributes(
    of options: inout [Control.Option], declaredIn picker: Declaration
  ) {
    let written: [Declaration] = picker.members.filter { !$0.attributes.isEmpty }
    guard !written.isEmpty else { return }
    let indices: [String: Int] = Dictionary(zip(options.map(\.name), 0...)) { first, _ in first }
    var claimed: [String: Span] = Dictionary(
      picker.members.compactMap(\.name).map { ($0.text, $0.span) }
    ) { first, _ in first }
    for option in written {
      guard let name = option.name, let index = indices[name.text] else { continue }
      readAttributes(option.attributes, of: option, owner: nil)
        .apply(Control.Option.attributes, to: &options[index], log: log)
      guard let span = options[index].$formerNames.span else { continue }
      // A stored name must stand for one option only.
      for former in options[index].formerNames {
        guard let other = claimed.updateValue(span, forKey: former) else { continue }
        log.report(Conflict.finding(formerName: Word(text: former, span: span), declaredAt: other))
      }
    }
  }

  /// Goes by the text and not by the condition, since a group's values have one type for all uses,
  /// also for a use that makes `required: isAbroad` false.
  private func saysRequired(_ declaration: Declaration) -> Bool {
    attribute("required", of: declaration).map { word(of: $0) != "false" } ?? false
  }

  private func attribute(_ key: String, of declaration: Declaration) -> Attribute? {
    declaration.attributes.first {
      AttributeTable.of(declaration.keyword).key(spelled: $0.key.text) == key
    }
  }

  /// In lower case, if the value is one word.
  private func word(of attribute: Attribute) -> String? {
    if case .name(let word) = attribute.value { word.text.lowercased() } else { nil }
  }
}
