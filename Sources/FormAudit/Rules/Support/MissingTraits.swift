import FormModel
import FormUtilities

/// What a field's keyboard lacks for its purpose. Three rules share it, so that a field gets one
/// finding, and one fix for all of it.
struct MissingTraits {
  /// The first that applies.
  enum Harm {
    case capitalizedAddress, alteredIdentifier, defaultKeyboard
  }

  /// For a reveal pair, its plain half.
  let field: ObservedItem
  let purpose: Purpose
  let harm: Harm
  let change: TraitChange

  /// Nil if nothing is missing, or if the change would not suit the other uses of its site.
  init?(of whole: ObservedItem, in form: FormContext) {
    guard whole.isHandmade, whole.isEditable, let purpose = whole.purpose,
      let field = whole.isPlain ? form.insideItsWrapper(whole) : form.plainHalf(of: whole),
      form.app.allUses(of: field.site, satisfy: { $0.purpose?.kind.isWords == false })
    else { return nil }
    let traits: Traits = field.traits
    // Whoever asks for capitals knows more of the text than its label tells.
    if !purpose.isCertain, [.words, .characters].contains(traits.capitalization.value) {
      return nil
    }
    let hasLetters: Bool =
      purpose.kind.isIdentifier && traits.keyboard.unknownPlace == nil && !field.hasPad
      && traits.keyboard.value != .numbersAndPunctuation
    let hasDefaultKeyboard: Bool = traits.keyboard.isUnset || traits.keyboard.value == .default
    // A wrapper's own field may be a PIN for one caller, and a password for the next.
    let suitsAllUses: Bool = form.app.allUses(of: field.site) {
      $0.purpose?.keyboard == purpose.keyboard
    }
    let keyboard: Keyboard =
      purpose.keyboard.isPad && form.needsReturn(in: field)
      ? TypingTraits.signedNumber.keyboard : purpose.keyboard
    change = TraitChange(
      keyboard: hasDefaultKeyboard && keyboard != .default && suitsAllUses ? keyboard : nil,
      stopsCapitals: hasLetters && traits.nilCapitalization == nil
        && (traits.capitalization.isUnset || traits.capitalization.value == .sentences),
      stopsAutocorrection: hasLetters
        && (traits.autocorrects.isUnset || traits.autocorrects.value == true))
    (self.field, self.purpose) = (field, purpose)

    if purpose.kind == .code, !purpose.isCertain, change.stopsCapitals != change.stopsAutocorrection
    {
      // Whoever has turned one of them off knows the code better than its label tells.
      return nil
    } else if purpose.isIPAddress {
      // Neither capitals nor autocorrection change digits.
      guard change.keyboard != nil else { return nil }
      harm = .defaultKeyboard
    } else if purpose.kind.isAddress, change.stopsCapitals {
      harm = .capitalizedAddress
    } else if change.stopsCapitals || change.stopsAutocorrection {
      harm = .alteredIdentifier
    } else if change.keyboard != nil, field.missesKeyboard(for: purpose) {
      harm = .defaultKeyboard
    } else {
      return nil
    }
  }
}

extension AuditRule {
  /// `effect` ends the message: "… takes a URL, but".
  static func faults(
    in form: FormContext, with harm: MissingTraits.Harm, effect: (TraitChange) -> String
  ) -> [Fault] {
    form.missingTraits.filter { $0.harm == harm }.map { missing in
      let (field, change): (ObservedItem, TraitChange) = (missing.field, missing.change)
      let parse: TextUses.Parse? =
        missing.purpose.evidence == .use ? field.textUses.parses.first : nil
      // No code says that a code has only digits, or that a `Double` needs no minus sign.
      let isPadGuessed: Bool =
        (missing.purpose.kind == .code && change.keyboard != nil)
        || (change.keyboard == .decimalPad && !field.clues.isNumberNamed)
      let isCertain: Bool = missing.purpose.isCertain && !isPadGuessed
      return fault(
        "\(field.name) takes \(missing.purpose.noun), but \(effect(change))", of: [field],
        at: field.site,
        notes: [
          ("the wrapper has the field here", field.origin),
          ("its text is read as that here", parse?.place),
        ],
        help: "give it " + change.modifiers.listed(with: "and"), traits: change,
        fix: missing.purpose.isKeyboardKnown
          ? form.fix(giving: change, to: field, isCertain: isCertain) : nil)
    }
  }
}

extension ObservedItem {
  /// People paste most URLs and codes. They type the address of their own server or site.
  fileprivate func missesKeyboard(for purpose: Purpose) -> Bool {
    purpose.kind == .url
      ? !words.isDisjoint(with: ["server", "instance", "website"])
      : purpose.kind == .email || !purpose.kind.isIdentifier
  }
}

extension FormContext {
  /// Whether a pad would take away a key that the app depends on. A formatted number is taken on
  /// Return, and without a button nothing else may run the handler.
  fileprivate func needsReturn(in field: ObservedItem) -> Bool {
    (field.isFormatted && !field.traits.submitLabel.isUnset)
      || (field.steps.contains(where: \.isWork) && form.buttons.isEmpty && !field.isWatched)
  }

  /// A wrapper that is made for one purpose, such as a `PhoneField`, gets the change inside, and not at each use.
  fileprivate func insideItsWrapper(_ whole: ObservedItem) -> ObservedItem {
    let isForAllUses: Bool =
      (whole.isFormatted || whole.purposeOfWrapper?.keyboard == whole.purpose?.keyboard)
      && app.allUses(of: whole.origin) {
        $0.traits.keyboard.isUnset && $0.traits.capitalization.isUnset
          && $0.traits.autocorrects.value != true
          && $0.purpose?.kind == whole.purpose?.kind
          && $0.purpose?.keyboard == whole.purpose?.keyboard
      }
    var field: ObservedItem = whole
    if isForAllUses { (field.place, field.use, field.wrappers) = (whole.origin, nil, []) }
    return field
  }

  /// The view that shows a revealed secret. If its code shows nothing else, the change belongs there,
  /// and not with each of its callers.
  fileprivate func plainHalf(of pair: ObservedItem) -> ObservedItem? {
    guard let half = pair.plainHalf else { return nil }
    var field: ObservedItem = pair
    (field.traits, field.place, field.origin) = (half.traits, half.place, half.origin)
    if app.allUses(of: half.origin, satisfy: { $0.kind == .revealPair }) {
      (field.place, field.use, field.wrappers) = (half.origin, nil, [])
    } else {
      field.use = half.use
    }
    return field
  }
}
