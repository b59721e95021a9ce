import FormDiagnostics
import FormModel
import FormSyntax

/// A model together with where each piece of it was written, which is what rules read.
struct ResolvedForm {
  var form: Form
  var origin: Origin
  var defaults: Attributes = Attributes()
  /// These run parallel to the form's lists.
  var fields: [Origin] = []
  var controls: [Origin] = []
  var repeats: [Origin] = []

  /// The names that some condition reads.
  var readNames: Set<String> = []
  var mentions: Mentions = Mentions()
  /// False if text that did not parse may have declared or read something.
  var isComplete: Bool = true
  /// False if a condition did not resolve, so that it may have read any input.
  var areConditionsCertain: Bool = true
  /// False if it is unclear which fields the order holds.
  var isOrderCertain: Bool = true

  func origin(of item: Item) -> Origin {
    switch item {
    case .field(let index): fields[index]
    case .control(let index): controls[index]
    case .repeat(let index): repeats[index]
    }
  }
}

struct Origin {
  /// The span of the declaration's name.
  let name: Span
  var attributes: Attributes = Attributes()
  /// False under an `if` whose condition did not resolve.
  var isShownCertain: Bool = true
  /// False if the name stands twice.
  var isUnique: Bool = true

  var isLiveCertain: Bool {
    isShownCertain && attributes.isCertain(.enabled, .rows)
  }

  /// Where a key was written, or else the name.
  func span(of key: AttributeKey) -> Span {
    attributes.span(of: key) ?? name
  }
}
