@available(iOS 15, macOS 12, *)
extension Formc {
  /// A field, a control or a repeat, with the label by which VoiceOver names it.
  nonisolated struct Item<Field> {
    let name: String
    let label: Phrase
    var field: Field?
  }

  /// Ties an error to the view that has it: VoiceOver reads it after the label and the value.
  struct ErrorHint: SwiftUI.ViewModifier {
    let error: String?

    /// An `if` on the error would give the view a new identity, and so drop its focus.
    func body(content: Self.Content) -> some SwiftUI.View {
      if #available(iOS 18, macOS 15, visionOS 2, *) {
        content.accessibilityHint(SwiftUI.Text(verbatim: error ?? ""), isEnabled: error != nil)
      } else {
        content.accessibilityHint(SwiftUI.Text(verbatim: error ?? ""))
      }
    }
  }

  /// Has VoiceOver say a text. At a high priority, a change of focus does not cut it off.
  @MainActor
  static func announce(_ text: String) {
    #if canImport(UIKit)
      var announcement: Any = text
      if #available(iOS 17, *) {
        announcement = Foundation.NSAttributedString(
          string: text,
          attributes: [.accessibilitySpeechAnnouncementPriority: UIKit.UIAccessibilityPriority.high]
        )
      }
      UIKit.UIAccessibility.post(notification: .announcement, argument: announcement)
    #else
      AppKit.NSAccessibility.post(
        element: AppKit.NSApplication.shared, notification: .announcementRequested,
        userInfo: [
          .announcement: text, .priority: AppKit.NSAccessibilityPriorityLevel.high.rawValue,
        ])
    #endif
  }
}
