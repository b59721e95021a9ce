import FormModel
import SwiftReader

/// Reads one view by running its `body` with everything unknown that only the app would know.
///
/// A view evaluates to the fields in it, and each modifier, `if` and container adds to them on their
/// way out:
///
///     Entry(text: $pin, masked: true)    runs Entry's body, where `if masked` is decided: [secure]
///       .focused($at, equals: .pin)      [secure, focus .pin]
///       .onSubmit(advance)               [secure, focus .pin, handler advance]
///
/// A test that cannot be decided becomes a condition, and both ways are followed. At the end, each
/// field's handlers are run in the same manner with its focus known, and what they do is recorded.
final class Evaluator {
  /// Evaluation recurses. This fits the main thread's stack, also in a debug build.
  private static let deepestEvaluation: Int = 220

  let finder: FormFinder
  var index: AppIndex { finder.index }

  /// The function that is being run.
  var frame = Frame()
  /// The handler that is being run. Nil while views are made.
  var recording: Recording?
  /// The functions that are being run, the outermost first.
  var activeFunctions: [Definition] = []
  /// Every member that has been run. Only a draft needs them.
  var readCode: Set<Place> = []
  /// Sheets and destinations, which are read after the view that presents them.
  var presented: [(content: Expression, scope: Scope, isAlert: Bool)] = []
  /// The pieces of screens that code which is not read may show.
  var loose: [Piece] = []
  /// Each of SwiftUI's fields, as it was made.
  var madeFields: [Piece] = []
  /// For a term, the cases of a `switch` that lists them all.
  var switchedCases: [Term: [String]] = [:]
  /// For a text that is bound by hand, its setter.
  var setters: [Term: Closure] = [:]
  /// For a property of a model, the focus state that follows it.
  var mirrors: [Term: FocusVariable] = [:]
  /// Each `Text` and `Label` so far, for finding those in a title or a stack.
  var texts: [Value] = []
  /// Whether the getters and methods of models are run, which else only name an unknown.
  var looksIntoModels: Bool = false
  var navigations: [Site: SpecBinding] = [:]
  /// The navigations that are bound to a view.
  var bindings: [SpecBinding] = []
  /// Where reading first stopped for lack of steps or depth.
  var cut: Place?
  var stepsLeft: Int = 0

  private var depth: Int = 0
  private var scopes: [Scope] = []
  private(set) var instances: [Instance] = []

  struct Frame {
    /// The states in which the function is called.
    var entry: ViewCondition = .always
    /// The states of `entry` in which it gets as far as the code that is being run.
    var reach: ViewCondition = .always
    var returned: [(condition: ViewCondition, value: Value)] = []
  }

  struct Recording {
    let trigger: FocusWrite.Trigger
    /// The values of the field in which Return is pressed.
    var focus: [FocusValue]?
    var steps: [Step] = []
  }

  init(for finder: FormFinder) {
    self.finder = finder
  }

  deinit {
    // A closure refers to the scope that holds it.
    for scope in scopes { scope.variables = [:] }
    for instance in instances { instance.properties = [:] }
  }

  /// False once the steps are spent. All work is paid for with this, so it always ends.
  func spend(_ steps: Int, at place: @autoclosure () -> Place) -> Bool {
    stepsLeft -= steps
    if stepsLeft < 0, cut == nil { cut = place() }
    return stepsLeft >= 0
  }

  /// Every recursion goes through this.
  func descending(at place: Place, _ work: () -> Value) -> Value {
    if depth >= Self.deepestEvaluation { cut = cut ?? place }
    guard depth < Self.deepestEvaluation, spend(1, at: place) else {
      return .unknown(Term("…", owner: .max))
    }
    depth += 1
    defer { depth -= 1 }
    return work()
  }

  func makeInstance(of type: AppType?, parent: Instance?, at place: Place?) -> Instance {
    let instance = Instance(id: finder.makeID(), type: type, parent: parent, at: place)
    instances.append(instance)
    finder.owners[instance.id] = type
    return instance
  }

  func makeScope(in file: AppFile, receiver: Value, caller: Instance) -> Scope {
    let instance: Instance = if case .instance(let own) = receiver { own } else { caller }
    return keep(Scope(parent: nil, file: file, receiver: receiver, instance: instance))
  }

  func makeScope(within outer: Scope) -> Scope {
    keep(Scope(parent: outer, file: outer.file, receiver: outer.receiver, instance: outer.instance))
  }

  private func keep(_ scope: Scope) -> Scope {
    scopes.append(scope)
    return scope
  }
}
