import FormModel
import SwiftReader

/// Reads the forms of a whole app, each from the outermost view that shows it.
///
/// Reading recurses deeply, so it belongs on the main thread.
package final class FormFinder {
  /// How much of an app is read and asked about.
  package enum Extent {
    /// Any view may have a host that is not read.
    case oneFile
    /// Every host is read, and the user has named some files or folders.
    case partOfProject
    case wholeProject
  }

  /// Steps of evaluation: what each screen may take, what it may add from the reserve, and the reserve.
  /// So many hard screens cannot stall a run, and cannot starve the easy ones either.
  private static let steps: (own: Int, extra: Int, reserve: Int) = (10_000, 100_000, 1_000_000)

  /// Whether all is read that bears on a form's values, as a draft needs. The rules need less.
  let readsValues: Bool
  let index: AppIndex
  let relevance: Relevance
  let tracer: TextTracer
  /// The sheets and destinations that have been read, each with the use of its view if that passes
  /// content in. Any other is read for one caller only.
  var presentations: Set<[Place?]> = []
  /// The static members that are being run, or gave nothing that is known.
  var unknownStatics: Set<ObjectIdentifier> = []
  /// The type of each ``Instance``, by its id, which is also the owner of its terms.
  var owners: [Int: AppType] = [:]
  /// For a term that reads a property of one of the app's models, that model and the property's name.
  var homes: [Term: TextTracer.Holder] = [:]
  /// By the view whose value they change. An object of the environment has none.
  var editsByView: [AppType?: [ValueEdit]] = [:]
  /// Each `.textInputAutocapitalization(.none)` in a view with `searchable` that reaches no field.
  var nilCapitalizationsOfSearches: Set<Place> = []
  private(set) var specBindings: [SpecBinding] = []
  private(set) var focusDeclarations: [Place: FocusDeclaration] = [:]

  let extent: Extent
  /// The views that are not read, since the app never shows them.
  let unusedViews: Set<AppType>
  private var reserve: Int = FormFinder.steps.reserve
  /// The views that have been drawn without giving their caller anything.
  private var idle: Set<ObjectIdentifier> = []
  private var families: [AppType: [AppType]] = [:]
  private var methodTests: [AppType: [String: MethodTests?]] = [:]
  private var lent: Int = 0
  private var lastID: Int = 0
  /// The views whose fields have been seen as part of another view.
  private var covered: Set<ObjectIdentifier> = []

  /// The code that reaches a property's wrapper, as `_focus` does.
  private lazy var wrapperUsers: [Definition] = index.types.flatMap(\.definitions).filter {
    $0.member.mentions.contains { $0.utf8.first == UInt8(ascii: "_") }
  }

  package init(_ files: [AppFile], extent: Extent, readsValues: Bool = false) {
    self.readsValues = readsValues
    index = AppIndex(files)
    relevance = Relevance(index, withControls: readsValues)
    tracer = TextTracer(index, notesChecks: readsValues)
    self.extent = extent
    unusedViews = extent == .wholeProject && !readsValues ? index.unusedViews() : []
  }

  deinit {
    for declaration in focusDeclarations.values { declaration.forgetUses() }
  }

  /// The views that may show a field, each before those that it uses.
  package var views: [AppType] { relevance.views }

  /// Whether a library gives every keyboard a bar, or UIKit puts it away on a tap or a scroll anywhere.
  private(set) lazy var hasGlobalWayOff: Bool =
    index.imports.contains { $0.hasPrefix("IQKeyboard") }
    || hasCode(using: "UITapGestureRecognizer", with: ["UIView.endEditing", "window"])
    || hasCode(using: "UIScrollView", with: ["appearance().keyboardDismissMode"])

  private func hasCode(using name: String, with texts: [String]) -> Bool {
    relevance.isMentioned(name)
      && index.types.lazy.flatMap(\.definitions).contains { code in
        code.member.mentions.contains(name) && texts.allSatisfy(code.extent.includes)
      }
  }

  /// Every form of the app. One that is used in several places is there for each.
  package func allForms() -> [ObservedForm] {
    var all: [ObservedForm] = []
    for view in views
    where !covered.contains(ObjectIdentifier(view)) && !isSpent(view) && !unusedViews.contains(view)
    {
      all += forms(of: view)
    }
    return all
  }

  /// The forms that one view shows or presents, with its own arguments unknown.
  package func forms(of view: AppType) -> [ObservedForm] {
    let isHostKnown: Bool = extent != .oneFile && !(view.isPublic && !relevance.isUsed(view))
    return Evaluator(for: self).forms(of: view, isHostKnown: isHostKnown)
  }

  // MARK: What evaluators share

  func lendSteps() -> Int {
    lent = min(Self.steps.extra, reserve)
    return Self.steps.own + lent
  }

  /// The steps that the screen has not spent. It spends its own first.
  func takeBack(steps: Int) {
    reserve -= lent - min(lent, max(0, steps))
  }

  func noteCovered(_ views: [AppType], bindings: [SpecBinding]) {
    covered.formUnion(views.map(ObjectIdentifier.init))
    specBindings += bindings
  }

  /// The code that was not reached may bind any of their focus states.
  func noteUnfinished(_ views: [AppType]) {
    for view in views where view.handlesFocus {
      for state in view.focusStates { focusDeclarations[state.place]?.escapes = true }
    }
  }

  /// Whether a use of a type is worth following. Most views reach a field only through a sheet or
  /// another screen. Drawing those for every caller would take time exponential in the app's depth.
  func isWorthMaking(_ type: AppType, for call: Call) -> Bool {
    guard type.declaration.keyword == .struct,
      !type.inherited.contains(where: { $0.hasSuffix("ViewRepresentable") })
    else {
      return false
    }
    guard type.isView else { return relevance.mattersFirstHand(type) || type.modifierBody != nil }
    if let caller = call.scope.instance.type,
      relevance.isButton(type, beside: caller, evenWithoutReturn: readsValues)
    {
      return true
    }
    // A container may hide or disable the fields that it is given, or show them on another screen.
    if type.takesContent,
      call.scope.instance.type.map(relevance.mentionsInput) == true
        || call.arguments.contains(where: call.mayHoldBinding), readsValues || type.presents
    {
      return true
    }
    return relevance.matters(type.name)
      && (!isSpent(type) || type.takesContent
        || call.arguments.contains(where: call.mayHoldBinding))
  }

  func noteIdleDrawing(of view: AppType) {
    idle.insert(ObjectIdentifier(view))
  }

  /// Whether reading a view again would most likely show nothing new.
  private func isSpent(_ view: AppType) -> Bool {
    idle.contains(ObjectIdentifier(view)) && !relevance.mentionsInput(view)
  }

  /// Ids rise, so what is made inside something has a higher one.
  func makeID() -> Int {
    lastID += 1
    return lastID
  }

  func family(of type: AppType) -> [AppType] {
    let family: [AppType] =
      families[type] ?? (type.isView ? index.ancestry(of: type) : index.family(of: type))
    families[type] = family
    return family
  }

  /// Nil if the method's source is not at hand.
  func tests(of method: String, in type: AppType) -> MethodTests? {
    let tests: MethodTests? =
      methodTests[type]?[method] ?? MethodTests(of: method, in: family(of: type))
    methodTests[type, default: [:]][method] = .some(tests)
    return tests
  }

  /// Whether a focus state may be another view's, as after `Row(focus: _focus)`.
  func mayBeHandedIn(_ state: Definition, of type: AppType) -> Bool {
    let name: String = state.member.name
    if type["init"].contains(where: { $0.member.mentions.contains("_" + name) }) { return true }
    return !state.member.modifiers.contains("private")
      && wrapperUsers.contains {
        $0.member.mentions.contains(type.name) && $0.extent.includes(name + ": ")
      }
  }

  func focusDeclaration(_ definition: Definition, of owner: AppType) -> FocusDeclaration {
    if let known = focusDeclarations[definition.place] { return known }
    let type: AppType? = definition.member.type.flatMap {
      index.type(named: $0.name, in: definition.file, within: owner)
    }
    let declaration = FocusDeclaration(definition, of: owner, cases: type?.cases ?? [])
    declaration.escapes = mayBeHandedIn(definition, of: owner)
    focusDeclarations[definition.place] = declaration
    return declaration
  }
}
