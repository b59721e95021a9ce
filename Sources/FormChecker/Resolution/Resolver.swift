import FormDiagnostics
import FormModel
import FormSyntax

/// Turns one form's tree into a model: first its names, then what it says about them.
struct Resolver {
  let source: SourceText
  let log: FindingLog
  let annotations: Annotations?
  /// The whole of the form's text.
  let formSpan: Span
  /// Names that text with an error may have been meant to declare.
  var skippedNames: Set<String>
  var resolved: ResolvedForm
  var symbols: [String: Symbol] = [:]
  /// The Swift types that are named after declarations.
  var typeNames: [String: Word] = [:]
  /// Declarations are met in the same order in both passes, so counting them finds each one again.
  private var visited: (fields: Int, controls: Int, repeats: Int) = (0, 0, 0)
  private var isSectionOpen: Bool = false

  private static let longestTiedLadder: Int = 2

  /// When the items of a block are shown. Nil under a condition that did not resolve.
  typealias Shown = Condition?

  static func resolve(
    _ tree: FormTree, source: SourceText, log: FindingLog, annotations: Annotations?
  ) -> ResolvedForm {
    let root: Declaration = tree.declaration
    let name: String = root.name?.text ?? ""
    var resolver: Resolver = Resolver(
      source: source, log: log, annotations: annotations, formSpan: root.span,
      skippedNames: tree.skippedNames,
      resolved: ResolvedForm(
        form: Form(name: name, title: root.label?.text ?? name.asLabel),
        origin: Origin(name: root.name?.span ?? root.keywordSpan)))
    resolver.declareForm(root)
    resolver.resolveSettings(of: root)
    resolver.resolveMembers(of: root, shown: .always)
    resolver.resolveOrder()
    resolver.resolveLinks()
    resolver.collectArguments()
    return resolver.resolved
  }

  private init(
    source: SourceText, log: FindingLog, annotations: Annotations?, formSpan: Span,
    skippedNames: Set<String>,
    resolved: ResolvedForm
  ) {
    self.source = source
    self.log = log
    self.annotations = annotations
    self.formSpan = formSpan
    self.skippedNames = skippedNames
    self.resolved = resolved
  }

  private mutating func resolveSettings(of root: Declaration) {
    let attributes: Attributes = readAttributes(of: root)
    resolved.origin.attributes = attributes
    resolved.form.documentation = root.documentation
    resolved.form.apply(attributes)
    for defaults in root.members where defaults.keyword == .defaults {
      resolved.defaults = readAttributes(of: defaults, after: resolved.defaults)
    }
  }

  private mutating func resolveMembers(of owner: Declaration, shown: Shown) {
    // Holds where no earlier branch of the current `if` ladder does.
    var otherwise: Shown = shown
    let enclosing: Int? = resolved.mentions.enclosing
    defer { resolved.mentions.enclosing = enclosing }
    var rung: Int = 0
    for index in owner.members.indices {
      let member: Declaration = owner.members[index]
      rung = member.keyword == .else ? rung + 1 : 0
      // An `else` stands under the test before it, but a long ladder is as loose as a long `||`.
      if rung == 0 || rung > Self.longestTiedLadder { resolved.mentions.enclosing = enclosing }
      switch member.keyword {
      case .if, .else:
        let base: Shown = member.keyword == .if ? shown : otherwise
        let test: Condition? =
          member.value == nil ? .always : member.value.flatMap { resolveCondition($0) }
        resolveMembers(of: member, shown: narrow(base, by: test))
        if owner.members.dropFirst(index + 1).first?.keyword == .else {
          otherwise = narrow(base, by: test?.negated)
        }
      case .section: resolveSection(member, shown: shown)
      case _ where member.name == nil: continue
      case .field: place(.field(resolveField(member, shown: shown, in: nil)))
      case .repeat: place(.repeat(resolveRepeat(member, shown: shown)))
      case .toggle, .picker, .date: place(.control(resolveControl(member, shown: shown)))
      case .input: visited.controls += 1
      case .form, .option, .defaults: continue
      }
    }
  }

  private mutating func narrow(_ shown: Shown, by test: Condition?) -> Shown {
    guard let shown, let test else { return nil }
    return resolved.form.shortened(.conjunction([shown, test]))
  }

  private mutating func resolveSection(_ section: Declaration, shown: Shown) {
    let footer: String? = readAttributes(of: section).string(.footer)
    resolved.form.sections.append(
      Section(title: section.label?.text, footer: footer, shown: shown ?? .always))
    isSectionOpen = true
    resolveMembers(of: section, shown: shown)
    isSectionOpen = false
  }

  private mutating func place(_ item: Item) {
    if !isSectionOpen {
      resolved.form.sections.append(Section())
      resolved.form.sections[resolved.form.sections.count - 1].items.reserveCapacity(16)
    }
    isSectionOpen = true
    resolved.form.sections[resolved.form.sections.count - 1].items.append(item)
  }

  private mutating func resolveField(_ declaration: Declaration, shown: Shown, in group: Int?)
    -> Int
  {
    let index: Int = visited.fields
    visited.fields += 1
    var attributes: Attributes = readAttributes(of: declaration)
    if !resolved.defaults.doubtful.isEmpty { attributes.doubtful += resolved.defaults.doubtful }
    resolved.fields[index].attributes = attributes
    resolved.fields[index].isShownCertain = shown != nil
    resolved.form.fields[index].documentation = declaration.documentation
    resolved.form.fields[index].shown = shown ?? .always
    let isRowSkipped: Bool? = group.map { resolved.form.repeats[$0].isSkipped }
    resolved.form.fields[index].repeatIndex = group
    resolved.form.fields[index].apply(
      attributes, defaults: resolved.defaults, isRowSkipped: isRowSkipped)
    return index
  }

  private mutating func resolveRepeat(_ declaration: Declaration, shown: Shown) -> Int {
    let index: Int = visited.repeats
    visited.repeats += 1
    let attributes: Attributes = readAttributes(of: declaration)
    resolved.repeats[index].attributes = attributes
    resolved.repeats[index].isShownCertain = shown != nil
    resolved.form.repeats[index].shown = shown ?? .always
    resolved.form.repeats[index].apply(attributes)
    resolved.mentions.names.append(resolved.form.repeats[index].name)
    resolved.mentions.endTest(startingAt: resolved.mentions.names.count - 1)
    let isCertain: Bool = attributes.isCertain(.rows)
    for field in declaration.members where field.name != nil {
      _ = resolveField(field, shown: isCertain ? shown : nil, in: index)
    }
    return index
  }

  private mutating func resolveControl(_ declaration: Declaration, shown: Shown) -> Int {
    let index: Int = visited.controls
    visited.controls += 1
    let attributes: Attributes = readAttributes(of: declaration)
    resolved.controls[index].attributes = attributes
    resolved.form.controls[index].shown = shown ?? .always
    resolved.form.controls[index].apply(attributes)
    if let word = attributes.name(.default), let name = declaration.name,
      let symbol = symbols[name.text], symbol.item == .control(index)
    {
      if let option = resolveOption(word, of: symbol) {
        resolved.form.controls[index].defaultValue = .option(option)
      } else {
        resolved.controls[index].attributes.doubtful.append(.default)
      }
    }
    return index
  }

  private mutating func collectArguments() {
    let form: Form = resolved.form
    let controls: [Item] = form.controls.indices
      .filter {
        form.controls[$0].kind == .input || resolved.readNames.contains(form.controls[$0].name)
      }
      .map(Item.control)
    resolved.form.arguments = (controls + form.repeats.indices.map(Item.repeat)).sorted {
      resolved.origin(of: $0).name.start < resolved.origin(of: $1).name.start
    }
  }
}
