import Foundation

public struct UIAccessibility {
  public struct Notification: Hashable, Sendable {
    public static let announcement = Notification()
  }

  @_spi(Simulator) @MainActor public static var announcements: [Any] = []

  @MainActor public static func post(notification: Notification, argument: Any?) {
    if let argument { announcements.append(argument) }
  }
}

@available(iOS 17, *)
public struct UIAccessibilityPriority: Hashable, Sendable {
  public static let high = UIAccessibilityPriority()
}

extension NSAttributedString.Key {
  @available(iOS 17, *)
  public static let accessibilitySpeechAnnouncementPriority = Self("announcementPriority")
}
