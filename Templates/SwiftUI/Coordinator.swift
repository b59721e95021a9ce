@available(iOS 15, macOS 12, *)
extension Formc {
  /// A bound form is made anew in each `body`. This lets it reach what its views remember.
  @MainActor
  final class Link<Navigation: Navigating> {
    weak var coordinator: Coordinator<Navigation>?
    var writeCount: Int = 0

    // Every class here has this. Under default isolation it would otherwise get an isolated deinit,
    // which crashes the optimiser of Swift 6.2 and 6.3 for targets before iOS 18.4.
    deinit {}
  }

  /// What one `body` saw. It is watched as a whole, so that changes of one update come together.
  nonisolated struct Moment<Navigation: Navigating>: Equatable {
    let navigation: Navigation
    /// Two navigations are equal whether one of these is hidden or only disabled.
    let autofocusNames: [String]
    let focus: Navigation.Focus?
    /// The app's own copy of the focus.
    let mirrored: Navigation.Focus?
  }

  /// What one form on screen remembers from one `body` to the next.
  @MainActor
  final class Coordinator<Navigation: Navigating> {
    typealias Field = Navigation.Focus

    /// The latest, for closures that were made earlier.
    var form: Bound<Navigation>?
    var mirror: SwiftUI.Binding<Field?>?
    var scroll: ((Field) -> Void)?
    var awaitsRow: Bool = false
    private(set) var hasOfferedInitialFocus: Bool = false
    /// The latest write of the form's focus, which the focus state may not show yet.
    private var requested: Field??
    /// A field that could not take focus yet, because a lazy container has not made its row.
    private var pending: Field?
    /// Counts, because an alternative may appear before the field that it replaces is gone.
    private var appearances: [Field: Int] = [:]
    private var lateAutofocus: LateAutofocus<Navigation> = LateAutofocus()
    #if canImport(UIKit) && !os(visionOS)
      let geometry: Geometry<Field> = Geometry()
    #endif

    deinit {}

    func offerInitialFocus() {
      guard let form else { return }
      hasOfferedInitialFocus = true
      let chosen: Field? = mirror?.wrappedValue.flatMap { form.navigation.isLive($0) ? $0 : nil }
      if form.focus == nil, let field = chosen ?? form.navigation.initial { form.focus = field }
    }

    func willFocus(_ field: Field?) {
      awaitsRow = false
      requested = .some(field)
      pending = field.flatMap { appearances[$0, default: 0] > 0 ? nil : $0 }
      guard let field = pending else { return }
      // Scrolling while a `Form` inserts the row is reported to crash, so it waits for that update
      // to end. By then the row may have appeared by itself, or be gone again.
      _Concurrency.Task { @MainActor in
        if pending == field, form?.navigation.isLive(field) == true { scroll?(field) }
      }
    }

    func fieldAppeared(_ field: Field) {
      appearances[field, default: 0] += 1
    }

    func fieldDisappeared(_ field: Field) {
      appearances[field] = appearances[field].flatMap { $0 > 1 ? $0 - 1 : nil }
    }

    func fieldIsReady(_ field: Field) {
      if field == pending { form?.focus = field }
    }

    func changed(from old: Moment<Navigation>, to new: Moment<Navigation>) {
      updateMirror(from: old, to: new)
      let focus: Field? = intendedFocus(in: new)
      requested = nil
      if old.navigation != new.navigation || old.autofocusNames != new.autofocusNames {
        stateChanged(from: old.navigation, to: new.navigation, focus: focus)
      } else if let field = new.focus, field != old.focus {
        didFocus(field)
      }
    }

    /// A mirror that only catches up with the old focus holds this form's own write, not the app's.
    private func updateMirror(from old: Moment<Navigation>, to new: Moment<Navigation>) {
      if new.mirrored != old.mirrored, new.mirrored != old.focus {
        form?.focus = new.mirrored
      } else if new.focus != old.focus, new.focus != new.mirrored {
        mirror?.wrappedValue = new.focus
      }
    }

    /// What has focus or is about to. The moment still has the focus of a field that is going away,
    /// unless the app itself dropped it.
    private func intendedFocus(in moment: Moment<Navigation>) -> Field? {
      if pending.map(moment.navigation.isLive) == false { pending = nil }
      if let requested, requested.map(moment.navigation.isLive) != false { return requested }
      return pending ?? form?.focus ?? moment.focus
    }

    private func didFocus(_ field: Field) {
      lateAutofocus.cancel()
      if field != pending { (pending, awaitsRow) = (nil, false) }
      if Navigation.settings.avoidance == .scroll { scroll?(field) }
    }

    private func stateChanged(from old: Navigation, to new: Navigation, focus: Field?) {
      let appeared: Field? = lateAutofocus.field(from: old, to: new)
      if awaitsRow, let field = new.firstRowField(addedSince: old) {
        form?.focus = field
      } else if let focus, new.isLive(focus) {
        lateAutofocus.cancel()
      } else if let appeared, hasOfferedInitialFocus {
        form?.focus = appeared
      } else if let focus {
        form?.focus = new.focus(replacing: focus, liveIn: old)
      }
      awaitsRow = false
    }
  }

  nonisolated struct CoordinatorKey: SwiftUI.EnvironmentKey {
    static var defaultValue: (any Swift.AnyObject & Sendable)? { nil }
  }
}

@available(iOS 15, macOS 12, *)
nonisolated extension SwiftUI.EnvironmentValues {
  var formcCoordinator: (any Swift.AnyObject & Sendable)? {
    get { self[Formc.CoordinatorKey.self] }
    set { self[Formc.CoordinatorKey.self] = newValue }
  }
}
