import FormModel

/// How typed text becomes the text that is submitted. The generated code has the same cases.
enum Tidying: String, CaseIterable {
  case asTyped, trim, email, phone

  init(_ format: TextFormat?) {
    switch format {
    case nil: self = .asTyped
    case .email: self = .email
    case .url: self = .trim
    case .phone: self = .phone
    }
  }
}

extension Model.Field {
  /// A space may be part of a password, but never ends a user name or an email address.
  var tidying: Tidying {
    if isSecure || content?.isPassword == true { return .asTyped }
    let isLogin: Bool =
      keyboard == .emailAddress || content?.name == "username" || content?.name == "emailAddress"
    return format == nil && isLogin ? .trim : Tidying(format)
  }

  /// Whether descriptions and the preview hide the text, also where the screen shows it.
  var isSecret: Bool {
    guard let content else { return isSecure }
    return isSecure || content.isPassword || content.name == "oneTimeCode"
      || content.name.hasPrefix("creditCard")
  }
}
