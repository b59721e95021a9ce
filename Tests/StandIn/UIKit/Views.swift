@_exported import Foundation

@MainActor
open class UIResponder: NSObject {
  public nonisolated static let keyboardWillChangeFrameNotification = Notification.Name(
    "willChangeFrame")
  public nonisolated static let keyboardDidChangeFrameNotification = Notification.Name(
    "didChangeFrame")
  public nonisolated static let keyboardWillHideNotification = Notification.Name("willHide")
  public nonisolated static let keyboardFrameEndUserInfoKey = "frameEnd"
  public nonisolated static let keyboardAnimationDurationUserInfoKey = "duration"

  public override init() {}
}

@MainActor
public protocol UICoordinateSpace: AnyObject {}

open class UIView: UIResponder, UICoordinateSpace {
  /// In screen coordinates, unlike UIKit's; generated code never reads it.
  @_spi(Simulator) public var screenFrame: CGRect = .zero
  public private(set) weak var superview: UIView?
  public private(set) var subviews: [UIView] = []
  open var isUserInteractionEnabled = true

  open var bounds: CGRect { CGRect(origin: .zero, size: screenFrame.size) }
  open var window: UIWindow? { self as? UIWindow ?? superview?.window }

  open func layoutSubviews() {}

  open func addSubview(_ view: UIView) {
    view.superview = self
    subviews.append(view)
  }

  open func removeFromSuperview() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
    let origin = view?.screenFrame.origin ?? .zero
    return rect.offsetBy(dx: origin.x - screenFrame.minX, dy: origin.y - screenFrame.minY)
  }

  open func convert(_ rect: CGRect, from coordinateSpace: any UICoordinateSpace) -> CGRect {
    convert(rect, from: coordinateSpace as? UIView)
  }
}

@MainActor
open class UIScreen: NSObject, UICoordinateSpace {
  open var bounds: CGRect { CGRect(x: 0, y: 0, width: 400, height: 800) }
  open var coordinateSpace: any UICoordinateSpace { self }
}

open class UIWindow: UIView {
  open var screen: UIScreen { UIScreen() }
}

open class UIEvent: NSObject {}

open class UIControl: UIView {
  /// The names of the actions that went to the responder chain.
  @_spi(Simulator) public static var chainActions: [String] = []

  open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
    if target == nil { Self.chainActions.append(action.name) }
  }
}

open class UITextField: UIControl {
  open weak var delegate: (any UITextFieldDelegate)?
  open var text: String?
  open var textContentType: UITextContentType?
  open var keyboardType: UIKeyboardType = .default
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var returnKeyType: UIReturnKeyType = .default
  open var isSecureTextEntry = false
}

/// Without Objective-C there are no optional methods, so these have defaults instead.
@MainActor
public protocol UITextFieldDelegate: AnyObject {
  func textFieldShouldReturn(_ textField: UITextField) -> Bool
  func textFieldDidChangeSelection(_ textField: UITextField)
}

extension UITextFieldDelegate {
  public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
  public func textFieldDidChangeSelection(_ textField: UITextField) {}
}

public enum UIKeyboardType: Sendable {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad
  case emailAddress, decimalPad, twitter, webSearch, asciiCapableNumberPad
}

public enum UITextAutocorrectionType: Sendable {
  case `default`, no, yes
}

public enum UITextAutocapitalizationType: Sendable {
  case none, words, sentences, allCharacters
}

public enum UIReturnKeyType: Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall,
    `continue`
}
