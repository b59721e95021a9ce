#if canImport(UIKit) && !os(visionOS)
  @available(iOS 15, *)
  extension Formc {
    /// Where a lifting form, its fields and the keyboard are.
    @MainActor
    final class Geometry<Field: Hashable & Sendable> {
      /// Moves with the form, so a field's place in it is the same during an animation.
      weak var moving: UIKit.UIView?
      /// Stays where the form would be without a lift.
      private weak var resting: UIKit.UIView?
      /// In screen coordinates; nil while the keyboard is down.
      var keyboard: Foundation.CGRect?
      var focus: Field?
      var onChange: (() -> Void)?
      private var fields: [Field: UIKit.UIView] = [:]
      let observer: KeyboardObserver = KeyboardObserver()

      deinit {}

      func rest(at probe: UIKit.UIView) {
        resting = probe
        onChange?()
      }

      func place(_ field: Field, at probe: UIKit.UIView) {
        fields[field] = probe
        if field == focus { onChange?() }
      }

      func lift(barHeight: Double) -> Double {
        guard let moving, let resting, let screen = resting.window?.screen,
          let field = focus.flatMap({ fields[$0] }), field.window != nil
        else { return 0 }
        // A floating keyboard is the user's to move.
        let docked: Foundation.CGRect? = keyboard.flatMap {
          Double($0.maxY) + 1 >= Double(screen.bounds.maxY) ? $0 : nil
        }
        let top: Foundation.CGFloat? = docked.map {
          resting.convert($0, from: screen.coordinateSpace).minY
        }
        return Formc.lift(
          fieldBottom: Double(moving.convert(field.bounds, from: field).maxY),
          formBottom: Double(moving.bounds.maxY), keyboardTop: top.map { Double($0) - barHeight })
      }
    }

    /// Moves a form that does not scroll by the overlap of the keyboard and the focused field.
    struct LiftModifier<Field: Hashable & Sendable>: SwiftUI.ViewModifier {
      private let geometry: Geometry<Field>
      private let focus: Field?
      private let barHeight: Double
      @SwiftUI.State private var lift: Double = 0

      init(_ geometry: Geometry<Field>, focus: Field?, barHeight: Double) {
        self.geometry = geometry
        self.focus = focus
        self.barHeight = barHeight
      }

      func body(content: Self.Content) -> some SwiftUI.View {
        geometry.focus = focus
        return
          content
          // Without a minimum, tall content would not fit above the keyboard, and the system would
          // move it although it ignores the keyboard.
          .frame(maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
          .background { Probe { geometry.moving = $0 }.accessibilityHidden(true) }
          .offset(y: Foundation.CGFloat(-lift))
          .background { Probe { geometry.rest(at: $0) }.accessibilityHidden(true) }
          // The system's own avoidance would move the form a second time.
          .ignoresSafeArea(.keyboard)
          .onAppear { start() }
          .onDisappear { stop() }
          .modifier(OnChange(of: focus) { _, _ in update() })
      }

      private func start() {
        // Layout is no time to change state, so that update waits.
        geometry.onChange = { _Concurrency.Task { @MainActor in update() } }
        geometry.observer.start { frame, duration in
          geometry.keyboard = frame
          update(duration: duration)
        }
      }

      /// The keyboard may go down unobserved, so the form forgets it.
      private func stop() {
        geometry.observer.stop()
        (geometry.onChange, geometry.keyboard, lift) = (nil, nil, 0)
      }

      private func update(duration: Double? = nil) {
        let target: Double = geometry.lift(barHeight: barHeight)
        guard target != lift else { return }
        SwiftUI.withAnimation(.easeOut(duration: duration ?? 0.25)) { lift = target }
      }
    }
  }
#endif
