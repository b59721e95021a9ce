@available(iOS 15, macOS 12, *)
extension Formc {
  /// A generated form view. Its methods return a copy with one thing changed.
  @MainActor
  public protocol Customizable: SwiftUI.View {
    /// The form's values.
    associatedtype Values
    /// The form's focus enum.
    associatedtype Field: Hashable, Sendable
    /// What the methods have changed so far.
    var options: Options<Values, Field> { get set }
  }
}

@available(iOS 15, macOS 12, *)
extension Formc.Customizable {
  /// Draws one field with the app's own view. Focus, traits, Return and errors still come from the form.
  public func field(
    _ field: Field, @SwiftUI.ViewBuilder view: @escaping (Formc.Slot<Field>) -> some SwiftUI.View
  ) -> Self {
    fields(where: { $0 == field }, view: view)
  }

  /// Draws several fields, such as those of every row, with the app's own view.
  public func fields(
    where applies: @escaping (Field) -> Bool,
    @SwiftUI.ViewBuilder view: @escaping (Formc.Slot<Field>) -> some SwiftUI.View
  ) -> Self {
    changing { $0.replacements.append((applies, { SwiftUI.AnyView(view($0)) })) }
  }

  /// Adds the app's own checks, which run after the spec's.
  public func validation(_ validate: @escaping (Values, inout Formc.Errors<Field>) -> Void) -> Self
  {
    changing { $0.validate = validate }
  }

  /// Looks labels and messages up in another table or bundle.
  public func strings(table: String? = nil, bundle: Foundation.Bundle = .main) -> Self {
    changing { ($0.table, $0.bundle) = (table, bundle) }
  }

  /// Takes labels and messages from the app. Nil falls back on the table.
  public func strings(_ accessor: @escaping (Formc.Phrase) -> String?) -> Self {
    changing { $0.accessor = accessor }
  }

  /// The localisation key of the submit button.
  public func submitTitle(_ key: String) -> Self {
    changing { $0.submit = Formc.Phrase(id: $0.submit.id, key: key) }
  }

  /// Places the bar and delays the initial focus, as the same parameters of `formKeyboard` do.
  public func keyboard(bar: Formc.BarPlacement = .toolbar, initialDelay: Double = 0.6) -> Self {
    changing { ($0.bar, $0.initialDelay) = (bar, initialDelay) }
  }

  /// What a view's `slot` methods do, with the slot's path in the spec.
  func filling(_ name: String, with view: @escaping () -> some SwiftUI.View) -> Self {
    changing { $0.slots[name] = { _ in SwiftUI.AnyView(view()) } }
  }

  func filling<ID>(_ name: String, inEachRowWith view: @escaping (ID) -> some SwiftUI.View) -> Self
  {
    changing { $0.slots[name] = { id in (id as? ID).map { SwiftUI.AnyView(view($0)) } } }
  }

  private func changing(_ change: (inout Formc.Options<Values, Field>) -> Void) -> Self {
    var copy: Self = self
    change(&copy.options)
    return copy
  }
}
