#if canImport(UIKit)
  @MainActor @preconcurrency
  public protocol UIViewRepresentable: Primitive {
    associatedtype UIViewType: UIView
    associatedtype Coordinator = Void
    typealias Context = UIViewRepresentableContext<Self>

    func makeUIView(context: Context) -> UIViewType
    func updateUIView(_ uiView: UIViewType, context: Context)
    static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
    func makeCoordinator() -> Coordinator
  }

  @MainActor @preconcurrency
  public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
  }

  extension UIViewRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
  }

  extension UIViewRepresentable {
    public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}

    /// The first update comes before the view has a window or a size, as on a device.
    public var node: Node {
      Node { pass in
        let context = pass.child("coordinator").remember { Context(coordinator: makeCoordinator()) }
        let view = pass.remember { makeUIView(context: context) }
        updateUIView(view, context: context)
        pass.onRemoval { Self.dismantleUIView(view, coordinator: context.coordinator) }
        pass.host.representables.append(pass.element)
        pass.place(view, at: pass.extent)
      }
    }
  }
#endif
