/// Links the fields of one state into a chain. Fields are added in the form's order.
private nonisolated struct Walker: Hashable, Sendable {
  nonisolated enum Link: Hashable, Sendable {
    case following, end, skip
    case mark(String)
  }

  private nonisolated struct Stop: Hashable, Sendable {
    let field: Field
    let isLive: Bool
    let link: Link
    /// Nil where Return moves on.
    var action: ReturnAction?
    let label: SubmitLabel?
    /// The name of a field that shares the case of an earlier one.
    let alternative: String?

    var isInChain: Bool { isLive && link != .skip }
  }

  private(set) var chain: [Field] = []
  private(set) var initial: Field?
  /// The shown fields that have their own `autofocus`.
  private(set) var autofocusFields: [(name: String, field: Field, isDue: Bool)] = []
  private var stops: [Stop] = []
  private var marks: [String: Int] = [:]
  private var stopIndices: [Field: Int] = [:]
  private var chainIndices: [Field: Int] = [:]
  private let end: ReturnAction
  private let submit: SubmitLabel
  private let wraps: Bool

  init(end: ReturnAction, submit: SubmitLabel, wraps: Bool) {
    self.end = end
    self.submit = submit
    self.wraps = wraps
  }

  /// The rest follows from these two, or changes no link.
  static func == (left: Self, right: Self) -> Bool {
    left.stops == right.stops && left.initial == right.initial
  }

  func hash(into hasher: inout Swift.Hasher) {
    hasher.combine(stops)
  }

  /// A case that is added twice means its first live field, else the one that is no alternative.
  mutating func add(
    _ field: Field, if isLive: Bool = true, next link: Link = .following,
    action: ReturnAction? = nil, label: SubmitLabel? = nil, alternative: String? = nil
  ) {
    let isLive: Bool = isLive && !self.isLive(field)
    if isLive || (alternative == nil && stopIndices[field] == nil) {
      stopIndices[field] = stops.count
    }
    stops.append(
      Stop(
        field: field, isLive: isLive, link: link, action: action, label: label,
        alternative: alternative))
  }

  /// Names the place of whatever is added next.
  mutating func mark(_ name: String) {
    marks[name] = stops.count
  }

  /// Lets the last live field since a mark add a row.
  mutating func grow(_ name: String, if hasRoom: Bool = true) {
    guard hasRoom, let start = marks[name], let last = stops[start...].lastIndex(where: \.isLive)
    else { return }
    stops[last].action = stops[last].action ?? .addRow
  }

  mutating func link() {
    var index: Int = 0
    while index < stops.count {
      let stop: Stop = stops[index]
      index += 1
      guard stop.isInChain else { continue }
      // Only a row count outside the spec's `rows` could lead back to a field.
      guard chainIndices[stop.field] == nil else { return }
      chainIndices[stop.field] = chain.count
      chain.append(stop.field)
      if stop.link == .end { return }
      if case .mark(let name) = stop.link { index = marks[name] ?? stops.count }
    }
  }

  /// The first field that is due gets the initial focus.
  mutating func autofocus(_ field: Field, name: String, if isDue: Bool = true) {
    autofocusFields.append((name, field, isDue))
    if initial == nil, isDue { initial = field }
  }

  mutating func autofocusChain(if isDue: Bool = true) {
    if initial == nil, isDue { initial = chain.first }
  }

  var liveFields: [Field] {
    chain + stops.filter { $0.isLive && $0.link == .skip }.map(\.field)
  }

  func alternative(for field: Field) -> String? {
    stopIndices[field].flatMap { stops[$0].alternative }
  }

  func isLive(_ field: Field) -> Bool {
    stopIndices[field].map { stops[$0].isLive } ?? false
  }

  /// Looks one step forwards or backwards.
  func neighbour(of field: Field, by step: Int, mayWrap: Bool = true) -> Field? {
    if let index = chainIndices[field] {
      if chain.indices.contains(index + step) { return chain[index + step] }
      return mayWrap && wraps && chain.count > 1 ? (step > 0 ? chain.first : chain.last) : nil
    }
    guard let index = stopIndices[field], stops[index].link != .skip else { return nil }
    let nearest: Stop? =
      step > 0
      ? stops[(index + 1)...].first(where: \.isInChain) : stops[..<index].last(where: \.isInChain)
    return nearest?.field
  }

  func action(for field: Field) -> ReturnAction {
    guard let index = stopIndices[field] else { return .dismiss }
    return stops[index].action ?? neighbour(of: field, by: 1, mayWrap: false).map { .focus($0) }
      ?? end
  }

  func label(for field: Field) -> SubmitLabel {
    if let index = stopIndices[field], let label = stops[index].label { return label }
    switch action(for: field) {
    case .focus, .addRow: return .next
    case .submit: return submit
    case .dismiss: return .done
    case .stay, .newline: return .return
    }
  }
}
