// The attributes that several declarations take.
extension AttributeDescriptor {
  static func was(_ path: Path<[String]>) -> Self {
    Self("was", path, .formerNames, "Earlier names, under which stored values still decode.")
  }

  static func to(_ path: Path<Mapping>) -> Self {
    Self("to", path, .mapping, "Its property in the app's model, or none.")
  }

  static func ofBlock(enabled: Path<Condition>, readOnly: Path<Condition>) -> [Self] {
    [
      Self(
        "enabled", enabled, .condition(readBy: .navigation), "When what is inside can be edited."),
      Self(
        "readOnly", readOnly, .condition(readBy: .navigation),
        "When what is inside cannot be edited, but is still validated and submitted."),
    ]
  }
}
