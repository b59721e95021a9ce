import FormAudit
import FormModel
import FormSyntax

// The declarations of fields and controls.
extension Drafter {
  func entry(for index: Int) -> Entry {
    let item: ScreenItem = screen.items[index]
    let wording = Wording(of: item, named: names.items[index])
    var entry = Entry(item.keyword, names.items[index], label: wording.label)
    entry.remarks = wording.remarks + item.remarks + plan.gaps[index, default: []]
    entry.remarks += [names.gaps[index], labels.gaps[index]].compactMap { $0 }
    entry.remarks += [mapping.gaps[index]].compactMap { $0 }
    switch item.kind {
    case .toggle: break
    case .picker: addOptions(of: index, to: &entry)
    case .date(let parts): entry.set("parts", to: parts == .date ? nil : parts.rawValue)
    default:
      addTraits(of: item, to: &entry)
      entry.set("prompt", to: wording.prompt?.asSpecString)
      addValue(of: index, to: &entry)
    }
    addRewrite(of: item, to: &entry)
    addStart(of: index, to: &entry)
    addChecks(of: index, to: &entry)
    if item.isField { addFocus(of: index, to: &entry) }
    // The app still reads a disabled field, and a spec submits one only if it is read-only.
    if item.disabled.isAlways || item.editsConstant {
      entry.set("readOnly", to: "true")
    } else {
      let own: [ViewCondition] = item.disabled.choices.filter {
        !sharedDisablers.contains($0) && screen.states.canHold(item.shown, $0)
      }
      entry.set("readOnly", to: readOnly(when: own, in: item.row))
    }
    entry.set("to", to: mapping.target(of: index, named: names.items[index]))
    return entry
  }

  private func addOptions(of index: Int, to entry: inout Entry) {
    let picker: ScreenItem = screen.items[index]
    let options = Options(picker.options)
    guard !options.all.isEmpty else {
      entry.set("options", to: "app")
      return entry.set("id", to: mapping.idType(ofPicker: index))
    }
    entry.members = options.all.map {
      Entry(.option, $0.name, label: $0.label?.looksLikeKey == true ? nil : $0.label)
    }
    if options.all.contains(where: { $0.label?.looksLikeKey ?? true }) {
      entry.remarks.append(Remark(.label, "those of the options", at: picker.place))
    }
  }

  /// What the audit takes a field to be for, where the view names no content type.
  private func addContent(of field: ScreenItem, to entry: inout Entry) {
    let isMasked: Bool = field.kind == .secureField || field.kind == .revealPair
    let contents: [Purpose.Kind: String] = [
      .email: "emailAddress", .url: "URL", .phone: "telephoneNumber", .username: "username",
    ]
    let isPassword: Bool = isMasked && field.words.contains("password")
    let isNew: Bool = !field.words.isDisjoint(with: ["new", "confirm", "repeat"])
    guard field.traits.content.isUnset, !field.isFormatted, let purpose = field.purpose,
      isPassword || !field.hasPad || purpose.keyboard.isPad,
      let content = isPassword ? (isNew ? "newPassword" : "password") : contents[purpose.kind]
    else { return }
    entry.set("content", to: content)
    // The URL keyboard also serves for a path.
    if isPassword || !purpose.isCertain || (purpose.kind == .url && !field.words.contains("url")) {
      entry.remarks.append(Remark(.guess, "its content, from its wording", at: field.place))
    }
  }

  private func addTraits(of field: ScreenItem, to entry: inout Entry) {
    let traits: Traits = field.traits
    let changes: [TraitChange] = field.traitChanges
    let keyboard: Keyboard? = changes.lazy.compactMap(\.keyboard).first ?? traits.keyboard.value
    let capitalization: Capitalization? =
      changes.contains(where: \.stopsCapitals) ? .never : traits.capitalization.value
    let autocorrects: Bool? =
      changes.contains(where: \.stopsAutocorrection) ? false : traits.autocorrects.value

    if let content = changes.lazy.compactMap(\.content).first ?? traits.content.value {
      entry.set("content", to: content.name)
    } else {
      addContent(of: field, to: &entry)
    }
    let isUnmasked: Bool = field.remedies.contains(.masking)
    switch field.kind {
    case .revealPair: entry.set("reveal", to: "true")
    case .secureField: entry.set("secure", to: "true")
    case .plainField, .multilineField: entry.set("secure", to: String(isUnmasked))
    default: break
    }
    if field.isMultiline, !isUnmasked {
      entry.set("multiline", to: "true")
      addLines(of: field, to: &entry)
    }
    entry.set("keyboard", to: keyboard?.rawValue)
    // A finding about capitals does not say that the keyboard changes too.
    let isKeyboardNew: Bool = changes.contains {
      $0.keyboard != nil && $0.keyboard != traits.keyboard.value
        && ($0.stopsCapitals || $0.stopsAutocorrection)
    }
    let isImplied: Bool = entry.attributes.contains {
      $0.key == "content" && $0.value == keyboard?.rawValue
    }
    if isKeyboardNew, !isImplied {
      entry.remarks.append(Remark(.guess, "its keyboard, from its wording", at: field.place))
    }
    entry.set("capitalization", to: capitalization?.rawValue)
    entry.set("autocorrect", to: autocorrects?.description)
  }

  /// `lineLimit(3...6)` gives `3...6`, and `lineLimit(5)` `1...5`.
  private func addLines(of field: ScreenItem, to entry: inout Entry) {
    guard let swift = field.lines, !["nil", ".none", ".max"].contains(swift) else { return }
    let ends: [Substring] = swift.filter { $0 != " " }
      .split(separator: ".", omittingEmptySubsequences: false)
    let least: Int? = ends.count == 1 || ends[0].isEmpty ? 1 : Int(ends[0])
    if let least, let most = Int(ends[ends.count - 1]), 1 <= least, least <= most {
      entry.set("lines", to: "\(least)...\(most)")
    } else {
      entry.remarks.append(Remark(.gap, "its lines: \(swift)", at: field.place))
    }
  }

  private func addValue(of index: Int, to entry: inout Entry) {
    let kind: ValueKind? = screen.numberKind(of: index) ?? checks(of: index)?.value
    entry.set("value", to: kind?.rawValue)
    if screen.items[index].isFormatted, kind == nil {
      entry.remarks.append(Remark(.gap, "the type of its value", at: screen.items[index].place))
    }
  }

  /// It comes after the traits, since a spec submits an address or a user name trimmed by itself.
  private func addRewrite(of item: ScreenItem, to entry: inout Entry) {
    guard let value = item.value else { return }
    func has(_ keys: [String], _ values: [String]) -> Bool {
      entry.attributes.contains { keys.contains($0.key) && values.contains($0.value) }
    }
    // A secret is submitted as it is typed, whatever its keyboard.
    let isSecret: Bool =
      has(["secure", "reveal"], ["true"]) || has(["content"], ["password", "newPassword"])
    let isLogin: Bool = !isSecret && has(["content", "keyboard"], ["username", "emailAddress"])
    let rewrite: Rewrite? = Rewrite.all(of: value, by: screen.submitButton).first {
      !isLogin || !$0.onlyTrims
    }
    if let rewrite { entry.remarks.append(rewrite.remark) }
  }

  private func addFocus(of field: Int, to entry: inout Entry) {
    let item: ScreenItem = screen.items[field]
    if plan.order.skipped.contains(field), item.row == nil { entry.set("skip", to: "true") }
    entry.set("submit", to: labels.pinned[field]?.rawValue)
    let isMadeSecure: Bool = item.remedies.contains(.masking) && plan.keys[field] == .newline
    entry.set("return", to: isMadeSecure ? nil : plan.keys[field]?.rawValue)
    entry.set(
      "autofocus", to: initialFocus.conditions[field].map { variables.reword($0, in: nil).specText }
    )
  }
}
