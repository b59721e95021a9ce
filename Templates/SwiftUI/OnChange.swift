@available(iOS 15, macOS 12, *)
extension Formc {
  /// `onChange` with the old value, on every version.
  struct OnChange<Value: Equatable>: SwiftUI.ViewModifier {
    private let value: Value
    private let action: (_ old: Value, _ new: Value) -> Void

    init(of value: Value, _ action: @escaping (_ old: Value, _ new: Value) -> Void) {
      self.value = value
      self.action = action
    }

    func body(content: Self.Content) -> some SwiftUI.View {
      if #available(iOS 17, macOS 14, *) {
        content.onChange(of: value, action)
      } else {
        content.onChange(of: value) { [old = value] new in action(old, new) }
      }
    }
  }
}
