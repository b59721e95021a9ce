import FormDiagnostics
import FormModel
import FormSyntax

extension Resolver {
  mutating func declareForm(_ root: Declaration) {
    if let name = root.name {
      annotations?.record(name.span, as: .declared(.form, at: name.span))
      ReservedName.check(name, of: .form, log: log)
    }
    symbols.reserveCapacity(root.members.count)
    resolved.fields.reserveCapacity(root.members.count)
    resolved.form.fields.reserveCapacity(root.members.count)
    declareMembers(of: root)
    for (type, owner) in typeNames.sorted(by: { $0.value.span.start < $1.value.span.start }) {
      // A row's type stands beside the properties of the form's values.
      guard let other = symbols[type], symbols[owner.text]?.keyword == .repeat else { continue }
      log.report(DuplicateName.finding(type: type, from: other.name, and: owner))
    }
  }

  private mutating func declareMembers(of owner: Declaration) {
    if owner.isDamaged, owner.value == nil || !skippedNames.isEmpty { resolved.isComplete = false }
    for member in owner.members {
      switch member.keyword {
      case .if, .else, .section: declareMembers(of: member)
      case .defaults: continue
      default:
        if let name = member.name {
          declare(member, named: name)
        } else {
          resolved.isComplete = false
        }
      }
    }
  }

  private mutating func declare(_ declaration: Declaration, named name: Word) {
    let label: String = declaration.label?.text ?? name.text.asLabel
    var origin: Origin = Origin(name: name.span)

    switch declaration.keyword {
    case .field:
      origin.isUnique = define(
        Symbol(name: name, keyword: .field, item: .field(resolved.fields.count)))
      resolved.form.fields.append(Field(name: name.text, label: label))
      resolved.fields.append(origin)
    case .repeat:
      origin.isUnique = define(
        Symbol(name: name, keyword: .repeat, item: .repeat(resolved.repeats.count)))
      if origin.isUnique { claimType(name.text.uppercasingFirst + "Row", for: name) }
      var group: Repeat = Repeat(name: name.text, label: label)
      let start: Int = resolved.fields.count
      declareMembers(of: declaration)
      group.fields = start..<resolved.fields.count
      resolved.form.repeats.append(group)
      resolved.repeats.append(origin)
    default:
      let kind: Control.Kind = Control.Kind(rawValue: declaration.keyword.rawValue) ?? .input
      var control: Control = Control(kind: kind, name: name.text, label: label)
      var symbol: Symbol =
        Symbol(name: name, keyword: declaration.keyword, item: .control(resolved.controls.count))
      if kind == .picker || declaration.value != nil {
        declareOptions(of: declaration, in: &control, symbol: &symbol)
        if symbols[name.text] == nil { claimType(name.text.uppercasingFirst + "Option", for: name) }
      }
      if declaration.isDamaged, kind == .input { symbol.isCertain = false }
      origin.isUnique = define(symbol)
      resolved.form.controls.append(control)
      resolved.controls.append(origin)
    }
  }

  private mutating func declareOptions(
    of declaration: Declaration, in control: inout Control, symbol: inout Symbol
  ) {
    let options: [(name: Word?, label: Word?)] =
      declaration.value?.names(in: source)?.map { ($0, nil) }
      ?? declaration.members.map { ($0.name, $0.label) }
    for case (let name?, let label) in options {
      annotations?.record(name.span, as: .declared(.option, at: name.span))
      ReservedName.check(name, of: .option, log: log)
      if let earlier = symbol.options[name.text] {
        log.report(DuplicateName.finding(name, keyword: .option, earlier: earlier))
        continue
      }
      symbol.options[name.text] = name.span
      control.options.append(
        Control.Option(name: name.text, label: label?.text ?? name.text.asLabel))
    }
    if options.isEmpty, !declaration.isDamaged,
      !declaration.attributes.contains(where: { source[$0.key] == "options" })
    {
      log.report(EmptyForm.finding(withoutOptions: symbol))
    }
    symbol.isCertain = !control.options.isEmpty
    if let first = control.options.first { control.defaultValue = .option(first.name) }
  }

  /// False if the name is taken.
  private mutating func define(_ symbol: Symbol) -> Bool {
    let name: Word = symbol.name
    annotations?.record(name.span, as: .declared(symbol.keyword, at: name.span))
    ReservedName.check(name, of: symbol.keyword, log: log)
    guard let earlier = symbols.updateValue(symbol, forKey: name.text) else { return true }
    symbols[name.text] = earlier
    log.report(DuplicateName.finding(name, keyword: earlier.keyword, earlier: earlier.name.span))
    symbols[name.text]?.isCertain = false
    return false
  }

  private mutating func claimType(_ type: String, for name: Word) {
    guard let earlier = typeNames[type] else {
      typeNames[type] = name
      return
    }
    log.report(DuplicateName.finding(type: type, from: name, and: earlier))
  }

  /// Finds what a name stands for. Nil means that the cause has been reported, here or before.
  func lookUp(_ word: Word, suggesting keywords: [Keyword], or words: [String] = []) -> Symbol? {
    guard let symbol = symbols[word.text] else {
      guard !skippedNames.contains(word.text) else { return nil }
      log.report(.unknownName) {
        let candidates: [String] = symbols.values
          .filter { keywords.contains($0.keyword) }
          .sorted { $0.name.span.start < $1.name.span.start }
          .map(\.name.text)
        return UnknownName.finding(
          word, wanted: keywords, candidates: candidates + words, isUnreadInput: isUnreadInput)
      }
      return nil
    }
    annotations?.record(word.span, as: .declared(symbol.keyword, at: symbol.name.span))
    return symbol.isCertain ? symbol : nil
  }

  func resolveOption(_ word: Word, of symbol: Symbol) -> String? {
    if let span = symbol.options[word.text] {
      annotations?.record(word.span, as: .declared(.option, at: span))
      return word.text
    }
    guard symbol.isCertain, !skippedNames.contains(word.text) else { return nil }
    log.report(.unknownValue) { UnknownValue.finding(option: word, of: symbol) }
    return nil
  }

  /// Whether a name is an input that stands nowhere in the form but in its declaration.
  private func isUnreadInput(_ name: String) -> Bool {
    guard symbols[name]?.keyword == .input else { return false }
    let text: SourceText = source.copy(of: formSpan)
    var lexer: Lexer = Lexer(text)
    var count: Int = 0
    while count < 2, case let token = lexer.next(), token.kind != .end {
      if token.kind == .name, text[token.span] == name { count += 1 }
    }
    return count == 1
  }

  /// Whether a word is a built-in one. A declared name in another letter case beats it.
  func isBuiltIn(_ clean: String, _ word: Word) -> Bool {
    guard word.text == clean || (symbols[word.text] == nil && word.text.lowercased() == clean)
    else { return false }
    annotations?.record(word.span, as: .builtIn(clean, of: nil))
    return true
  }
}
