import SwiftReader

/// Which of an app's views can have to do with forms, judged by the names that they mention.
///
/// `Login` mentions `Entry`, which mentions `TextField`: so both matter, and `Login` is read first,
/// as it may give `Entry` its arguments. Most views reach no such word, and are never read.
struct Relevance {
  private static let inputWords: Set<String> = [
    "TextField", "SecureField", "TextEditor", "RevealableField", "UITextField", "UITextView",
    "FocusState", "formField", "formKeyboard",
  ]
  /// These matter only in a view that a form uses.
  private static let modifierWords: Set<String> = [
    "onSubmit", "submitLabel", "keyboardType", "textContentType",
    "textInputAutocapitalization", "autocapitalization", "scrollDismissesKeyboard", "sendAction",
    "endEditing", "ToolbarItem", "ToolbarItemGroup", "UIKeyboardType", "UITextContentType",
  ]

  /// These matter only to a draft.
  private static let controlWords: Set<String> = ["Toggle", "Picker", "DatePicker"]

  private let companionWords: Set<String>
  /// What matters in a struct that makes no view.
  private let wordsOfStructs: Set<String>
  /// For each name, the types and the free or foreign functions that mention it and can pass a view on.
  private var users: [String: Set<String>] = [:]
  /// The types that other code mentions, such as a view that a controller hosts.
  private var hosted: Set<String> = []
  private var companions: Set<String> = []
  private var disabling: Set<String> = []
  /// The types that mention one of the words themselves.
  private var firstHand: Set<String> = []
  /// The types in `firstHand` that mention a field or a focus state.
  private var withInputs: Set<String> = []
  /// The views that may show an input, each before those that it uses.
  private(set) var views: [AppType] = []

  init(_ index: AppIndex, withControls: Bool) {
    companionWords = Self.modifierWords.union(withControls ? Self.controlWords : [])
    wordsOfStructs = companionWords.union(Self.inputWords)
    for type in index.types {
      for definition in type.definitions { add(definition.member, of: type) }
    }
    for definition in index.globals.values.joined() { add(definition.member, of: nil) }

    let ranks: [String: Int] = ranks(from: Self.inputWords)
    companions = Set(self.ranks(from: companionWords).keys).union(ranks.keys)
    disabling = Set(self.ranks(from: ["disabled"]).keys)
    withInputs = Set(Self.inputWords.flatMap { users[$0] ?? [] })
    firstHand = withInputs.union(companionWords.flatMap { users[$0] ?? [] })
    // A search field can have one fault, for which no caller is needed.
    let searches: Set<String> = users["searchable", default: []]
      .intersection(users["textInputAutocapitalization", default: []])
    views = index.types.filter {
      $0.isView && (ranks[$0.name] != nil || searches.contains($0.name))
    }
    .sorted { ranks[$0.name, default: .max] < ranks[$1.name, default: .max] }
  }

  /// For the name of a type, or of a function outside the app's types.
  func matters(_ name: String) -> Bool { companions.contains(name) }

  /// Whether a modifier of this name may disable a button.
  func mayDisable(_ name: String) -> Bool { disabling.contains(name) }

  /// Whether a view wraps a button, which may do what Return does in the view that uses it.
  func isButton(_ view: AppType, beside caller: AppType, evenWithoutReturn: Bool) -> Bool {
    (users["onSubmit"]?.contains(caller.name) == true
      || (evenWithoutReturn && mentionsInput(caller)))
      && users["Button"]?.contains(view.name) == true
      && view.definitions.contains { $0.member.isStored && $0.member.type?.isFunction == true }
  }

  func mattersFirstHand(_ type: AppType) -> Bool { firstHand.contains(type.name) }

  func mentionsInput(_ type: AppType) -> Bool { withInputs.contains(type.name) }

  func matters(_ function: Member) -> Bool {
    function.mentions.contains { matters($0) || $0.dismissesKeyboard }
  }

  /// For the name of a type.
  func isMentioned(_ name: String) -> Bool { hosted.contains(name) || users[name] != nil }

  func isUsed(_ type: AppType) -> Bool {
    hosted.contains(type.name) || users[type.name]?.contains { $0 != type.name } == true
  }

  /// A model that opens `Login` gives its users no field, and so they do not matter for that.
  private mutating func add(_ member: Member, of type: AppType?) {
    let keyword: TypeDeclaration.Keyword = type?.declaration.keyword ?? .extension
    let user: String = keyword == .extension ? member.name : type?.name ?? ""
    let passesViews: Bool =
      keyword == .extension || type?.makesViews == true
      || member.type?.name.ends(with: "View") == true
    let sought: Set<String> = keyword == .struct ? wordsOfStructs : companionWords
    for word in member.mentions {
      if passesViews || sought.contains(word) {
        // A generated `TripFormReader` holds fields, whatever they are called.
        users[word.ends(with: "FormReader") ? "formField" : word, default: []].insert(user)
      } else if word.isCapitalized {
        hosted.insert(word)
      }
    }
  }

  /// Numbers all that reach one of the words, a user before what it uses: a depth-first post-order.
  private func ranks(from words: Set<String>) -> [String: Int] {
    var ranks: [String: Int] = [:]
    var entered: Set<String> = []
    var pending: [(name: String, isLeaving: Bool)] = words.sorted().map { ($0, false) }
    while let (name, isLeaving) = pending.popLast() {
      if isLeaving {
        ranks[name] = ranks.count
      } else if entered.insert(name).inserted {
        pending.append((name, true))
        pending += users[name, default: []].sorted().map { ($0, false) }
      }
    }
    return ranks
  }
}
