extension View {
  @available(iOS 15, macOS 12, *)
  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    changing { if edge == .bottom { $0.isAboveInset = true } }.adding(content(), at: "inset")
  }

  @available(iOS 15, macOS 12, *)
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
    -> some View
  {
    adding(content(), at: "overlay")
  }

  /// The system still moves the view if it is above a bottom inset, or cannot shrink to the room
  /// above the keyboard. It centres the view in that room, so it moves by half of what is missing.
  @available(iOS 14, macOS 11, *)
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)
    -> some View
  {
    Node { pass in
      let height = pass.child("height").remember { Box(0.0) }
      let needed = pass.isAboveInset ? Host.screenHeight : height.value
      let missing = max(0, needed - (pass.host.keyboardTop ?? .infinity))
      pass.render(setting("ignoresSafeArea", regions).offset(y: CGFloat(-missing / 2)))
      if height.value != pass.host.minimumHeight { Changes.isPending = true }
      height.value = pass.host.minimumHeight
    }
  }

  /// Without a minimum, a frame never gets smaller than its content.
  public func frame(maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil, maxHeight: CGFloat? = nil)
    -> some View
  {
    Node { pass in
      pass.render(self)
      if let minHeight, maxHeight != nil { pass.host.minimumHeight = Double(minHeight) }
    }
  }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    changing { $0.element.offset += Double(y) }
  }

  @available(iOS 15, macOS 12, *)
  public func background(@ViewBuilder content: () -> some View) -> some View {
    let background = content()
    return Node { pass in
      let start = pass.host.nextTop
      pass.child("content").render(self)
      var behind = pass.child("background")
      behind.extent = start...pass.host.nextTop
      behind.render(background)
    }
  }
}
