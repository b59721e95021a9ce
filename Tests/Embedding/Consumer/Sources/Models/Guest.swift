public struct Guest: Identifiable {
  public let id: Int
}
