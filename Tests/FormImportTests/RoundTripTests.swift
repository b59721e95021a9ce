import FormCompiler
import FormImport
import FormModel
import TestSupport
import Testing

/// A random spec is written as SwiftUI by hand and imported again. Reading needs the main thread's stack.
@MainActor
struct RoundTripTests {
  private struct Sample {
    let random: RandomForm
    let model: Form
    /// Whether it does on purpose what the audit takes for a fault, such as passing over a field.
    let isUnusual: Bool
    let text: String
  }

  /// The first and the last differ in every way.
  private nonisolated static let styles =
    Effort.isThorough
    ? Array(HandmadeView.Style.all.indices) : [0, HandmadeView.Style.all.count - 1]

  private static let traits = [
    "", "", "", "content: emailAddress, ", "content: password, ", "content: givenName, ",
    "keyboard: numberPad, ", "content: URL, autocorrect, ", "capitalization: words, ",
    "secure, content: oneTimeCode, ",
  ]
  private static let allowance =
    " // formc:allow chainCycle, backwardJump, unreachableField, labelMismatch, deadAction"
    + ", alteredIdentifier, unusedAllow\n"

  /// Nil if the seed gives an error, rows, or a field that never shows.
  private func sample(seed: Int, endingIn tail: String = "") -> Sample? {
    let random = RandomForm(seed: seed)
    var dice = SeededRandom(seed: seed)
    let lines = random.text.split(separator: "\n").dropLast().map { line in
      line.hasPrefix("field") ? line.replacing("{ ", with: "{ " + dice.pick(Self.traits)) : line
    }
    let text = lines.joined(separator: "\n") + "\n\(tail)\n}"
    let spec = compile(text)
    guard let model = spec.forms.first, model.repeats.isEmpty,
      !spec.rules.contains("neverLive")
    else { return nil }
    let isUnusual =
      !Set(spec.rules).isSubset(of: ["noEffect"]) || model.$order.isWritten
      || model.fields.contains {
        $0.isSkipped || $0.returnKey == .stay || ($0.keyboard == .url && $0.autocorrects)
      }
    return Sample(random: random, model: model, isUnusual: isUnusual, text: text)
  }

  @Test(arguments: styles)
  func aDraftWalksLikeItsSpec(style: Int) throws {
    var (usualCount, unusualCount, skipCount) = (0, 0, 0)
    for seed in style * 150..<(style + 1) * 150 {
      guard let sample = sample(seed: seed) else { continue }
      var swift = HandmadeView(sample.model, style: .all[style]).text
      if sample.isUnusual { swift = swift.replacing("\n", with: Self.allowance) }
      try #require(audit(swift) == [], "\(sample.text)\n\(swift)")

      let draft = try #require(drafts(of: swift).first, "\(swift)")
      let context: Comment =
        "\(sample.text)\n\(draft.text)\n\(swift.replacing(Self.allowance, with: "\n"))"
      // The handlers may leave it open which of several orders was meant.
      let isReordered = sample.model.$order.isWritten || sample.model.hasLinks
      guard draft.isWhole || !(sample.isUnusual && isReordered) else { continue }
      // The view's ladder for the first focus may grow too large to be read, which the draft must say.
      guard !draft.text.contains("// not imported: a condition") else { continue }
      try #require(draft.isWhole && draft.repairCount == 0, context)
      let imported = try #require(compile(draft.text).forms.first)
      for state in sample.random.states {
        try #require(walk(imported, in: state) == walk(sample.model, in: state), context)
      }
      if sample.isUnusual { unusualCount += 1 } else { usualCount += 1 }
      if imported.fields.contains(where: \.isSkipped) { skipCount += 1 }
    }
    #expect(usualCount >= 5 && unusualCount >= 5 && skipCount >= 1)
  }

  @Test(arguments: ValidatedView.Style.allCases)
  func aDraftHasTheErrorsRowsAndModelOfItsSpec(style: ValidatedView.Style) throws {
    var (validCount, invalidCount) = (0, 0)
    for seed in 0..<25 {
      let view = ValidatedView(seed: seed, style: style)
      let draft = try #require(drafts(of: view.swift).first)
      let context: Comment = "\(view.spec)\n\(draft.text)"
      let (meant, imported) = try (
        #require(compile(view.spec).forms.first, context), #require(compile(draft.text).forms.first)
      )
      try #require(draft.isWhole && imported.modelType == meant.modelType, context)
      #expect(imported.properties == meant.properties, context)
      #expect(imported.repeats.map(\.maximumRows) == meant.repeats.map(\.maximumRows), context)
      var dice = SeededRandom(seed: seed)
      for _ in 0..<30 {
        var values = [
          "isGift": dice.pick(["true", "false"]), "guests": dice.pick(["0", "1", "2"]),
        ]
        for field in meant.fields where field.repeatIndex == nil {
          values[field.name] = dice.pick(
            field.value == .text
              ? ["", "a", "ab", "abc", "abc", "abcde", "abcdef"] : ["", "0", "2", "3", "5", "6"])
        }
        let found = errors(of: imported, for: values)
        try #require(found == errors(of: meant, for: values), "\(values) \(context)")
        try #require(walk(imported, in: values) == walk(meant, in: values), context)
        if found.isEmpty { validCount += 1 } else { invalidCount += 1 }
      }
    }
    #expect(validCount > 50 && invalidCount > 50)
  }

  /// Each check of a shown field that the values fail, and each rule.
  private func errors(of form: Form, for values: [String: String]) -> [String] {
    let state = State(of: form, settings: values)
    let ofFields = form.fields.filter { $0.repeatIndex == nil && state.satisfies($0.shown) }.flatMap
    { field in
      let text = values[field.name] ?? ""
      func isOutside(_ amount: Double?, _ lower: String?, _ upper: String?) -> Bool {
        guard let amount, !text.isEmpty else { return false }
        return amount < lower.flatMap(Double.init) ?? amount
          || amount > upper.flatMap(Double.init) ?? amount
      }
      let checks = [
        "required": text.isEmpty && state.satisfies(field.requiredWhen),
        "length": isOutside(
          Double(text.count), field.length?.minimum?.description, field.length?.maximum?.description
        ),
        "range": isOutside(
          Double(text), field.range?.minimum?.description, field.range?.maximum?.description),
        "matches": field.matches.map { values[form.fields[$0].name] != text } == true,
      ]
      return checks.filter(\.value).keys.map { "\(field.name) \($0)" }
    }
    return ofFields.sorted()
      + form.rules.filter { state.satisfies($0.failsWhen) }.map { "rule \($0.names.sorted())" }
  }

  /// Every sample ends in these fields, so that each fault has a place.
  private static let tail = """
    input isLong
    field first
    field mail { content: emailAddress }
    if isLong { field extra }
    field secret { content: password }
    field last { return: submit }
    """

  private static let faults: [String: (inout HandmadeView) -> Void] = [
    "hiddenTarget": { $0.aim("mail", at: "extra") },
    "chainCycle": { $0.aim("first", at: "first") },
    "backwardJump": { $0.aim("secret", at: "mail") },
    "unreachableField": { $0.aim("mail", at: "secret") },
    "nextGoesNowhere": { $0.fields["first"]?.handler = "" },
    "deadAction": {
      $0.fields["last"]?.handler = ""
      $0.fields["last"]?.label = ".go"
    },
    "labelMismatch": { $0.fields["first"]?.label = ".done" },
    "duplicateFocus": { $0.fields["extra"]?.focus = "mail" },
    "unboundFocus": { $0.fields["mail"]?.focus = nil },
    "multilineSubmit": { $0.fields["first"]?.isMultiline = true },
    "bypassedButton": { $0.button = "Button(\"Save\") { save() }.disabled(mail.isEmpty)" },
    "noWayOn": {
      $0.fields["first"]?.keyboard = "numberPad"
      $0.hasBar = false
    },
    "capitalizationNone": { $0.fields["mail"]?.capitalization = "none" },
    "capitalizedAddress": {
      $0.fields["mail"]?.keyboard = "default"
      $0.fields["mail"]?.capitalization = "sentences"
    },
    "keyboardMismatch": { $0.fields["mail"]?.keyboard = "numberPad" },
    "unmaskedPassword": { $0.fields["secret"]?.isSecure = false },
  ]

  @Test(arguments: styles)
  func aPlantedFaultIsFoundAndRepaired(style: Int) throws {
    let samples = (style * 150..<(style + 1) * 150).lazy
      .compactMap { sample(seed: $0, endingIn: Self.tail) }.filter { !$0.isUnusual }
    let wanted = Effort.seeds(quick: 1, thorough: 2)
    var count = 0
    for sample in samples.prefix(wanted) {
      count += 1
      for (rule, plant) in Self.faults {
        var view = HandmadeView(sample.model, style: .all[style])
        plant(&view)
        #expect(audit(view.text).contains(rule), "\(rule) in \(view.text)")

        let draft = try #require(drafts(of: view.text).first)
        let context: Comment = "\(rule) in \(sample.text)\n\(draft.text)"
        #expect(draft.isWhole && draft.text.contains("[\(rule)]"), context)
        let imported = try #require(compile(draft.text).forms.first)
        // These change the field itself, which the draft then keeps.
        let withLooks = !["deadAction", "multilineSubmit", "noWayOn"].contains(rule)
        let states = sample.random.states.flatMap { [$0, $0.merging(["isLong": "true"]) { $1 }] }
        let difference = states.first {
          walk(imported, in: $0, withLooks: withLooks)
            != walk(sample.model, in: $0, withLooks: withLooks)
        }
        #expect(difference == nil, context)
      }
    }
    #expect(count == wanted)
  }
}

extension HandmadeView {
  fileprivate mutating func aim(_ source: String, at target: String) {
    let handler = focusing(target)
    fields[source]?.handler = handler
  }
}
