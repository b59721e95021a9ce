@available(iOS 15, macOS 12, *)
extension Formc {
  /// Draws the items of a ready-made form. Each takes its name and its texts from the spec.
  @MainActor
  struct Parts<Navigation: Navigating, Values> {
    typealias Field = Navigation.Focus

    let name: String
    var form: Bound<Navigation>
    let options: Options<Values, Field>
    let locale: Foundation.Locale
    let errors: Errors<Field>
    let onEdit: (Field) -> Void
    /// Takes the name of a toggle, a picker, a date or a repeat.
    let onEditOther: (String) -> Void
    /// Such as `[0]`, which tells the accessibility identifiers of rows apart.
    var row: String = ""
    var deleteButton: SwiftUI.AnyView?

    func heading(_ id: String, _ key: String) -> SwiftUI.Text {
      options.text(id, key)
    }

    func field(
      _ field: Field, _ item: String, _ label: String, text: SwiftUI.Binding<String>,
      prompt: String? = nil,
      lines: Swift.ClosedRange<Int> = 1...Int.max, startsRow: Bool = false
    ) -> some SwiftUI.View {
      let slot: Slot<Field> = Slot(
        field: field, label: options.string(Phrase(id: "\(item).label", key: label)),
        prompt: prompt.map { options.string(Phrase(id: "\(item).prompt", key: $0)) },
        error: wording(of: errors[field], for: item), text: text)
      let traits: Traits = form.traits(for: field)
      let replacement: SwiftUI.AnyView? = options.replacements.last { $0.applies(field) }?.view(
        slot)
      // On a replacement, the label would also rename each button and text inside it.
      let view: SwiftUI.AnyView =
        replacement
        ?? SwiftUI.AnyView(
          input(slot, traits: traits, lines: lines)
            .accessibilityLabel(SwiftUI.Text(verbatim: slot.label)))
      return SwiftUI.VStack(alignment: .leading, spacing: 4) {
        // A prompt hides the label, and a text editor has none.
        if replacement == nil, slot.prompt != nil || (traits.isMultiline && !Self.hasVerticalFields)
        {
          SwiftUI.Text(verbatim: slot.label).font(.caption).accessibilityHidden(true)
        }
        SwiftUI.HStack {
          view
            .formField(field, in: form, text: traits.isMultiline ? text : nil)
            .modifier(ErrorHint(error: slot.error))
            .accessibilityIdentifier(identifier(item))
            .disabled(!form.navigation.isLive(field))
          if startsRow { deleteButton }
        }
        if let error = slot.error { errorText(error, of: item) }
      }
      .modifier(OnChange(of: text.wrappedValue) { _, _ in onEdit(field) })
      // A lazy container can scroll to a row only by the id of the whole row.
      .id(field)
    }

    func toggle(_ item: String, _ label: String, isOn: SwiftUI.Binding<Bool>) -> some SwiftUI.View {
      control(item, value: isOn.wrappedValue) {
        SwiftUI.Toggle(isOn: isOn) { options.text("\(item).label", label) }
      }
    }

    func picker<Option: CaseIterable & Hashable & Swift.RawRepresentable & Sendable>(
      _ item: String, _ label: String, selection: SwiftUI.Binding<Option>, labels: [String]
    ) -> some SwiftUI.View where Option.RawValue == String {
      let choices: [Option] = Array(Option.allCases)
      return control(item, value: selection.wrappedValue) {
        SwiftUI.Picker(selection: selection) {
          SwiftUI.ForEach(choices.indices, id: \.self) { index in
            options.text("\(item).option.\(choices[index].rawValue)", labels[index])
              .tag(choices[index])
          }
        } label: {
          options.text("\(item).label", label)
        }
      }
    }

    func date(
      _ item: String, _ label: String, selection: SwiftUI.Binding<Foundation.Date>,
      parts: SwiftUI.DatePickerComponents
    ) -> some SwiftUI.View {
      control(item, value: selection.wrappedValue) {
        SwiftUI.DatePicker(selection: selection, displayedComponents: parts) {
          options.text("\(item).label", label)
        }
      }
    }

    @SwiftUI.ViewBuilder
    func error(of item: String) -> some SwiftUI.View {
      if let error = wording(of: errors.others[item], for: item) { errorText(error, of: item) }
    }

    func errorHint(of item: String) -> ErrorHint {
      ErrorHint(error: wording(of: errors.others[item], for: item))
    }

    func errorText(_ error: String, of item: String) -> some SwiftUI.View {
      SwiftUI.Text(verbatim: error).font(.caption).foregroundStyle(SwiftUI.Color.red)
        .accessibilityIdentifier(identifier(item) + ".error")
    }

    func identifier(_ item: String) -> String {
      "\(name).\(item)\(row)"
    }

    private func control(_ item: String, value: some Equatable, content: () -> some SwiftUI.View)
      -> some SwiftUI.View
    {
      SwiftUI.VStack(alignment: .leading, spacing: 4) {
        content().modifier(errorHint(of: item)).accessibilityIdentifier(identifier(item))
        error(of: item)
      }
      .modifier(OnChange(of: value) { _, _ in onEditOther(item) })
    }

    private func wording(of error: ValidationError?, for item: String) -> String? {
      error?.text(of: item, locale: locale, lookUp: options.string)
    }

    private static var hasVerticalFields: Bool {
      if #available(iOS 16, macOS 13, *) { true } else { false }
    }

    @SwiftUI.ViewBuilder
    private func input(_ slot: Slot<Field>, traits: Traits, lines: Swift.ClosedRange<Int>)
      -> some SwiftUI
      .View
    {
      let prompt: SwiftUI.Text? = slot.prompt.map { SwiftUI.Text(verbatim: $0) }
      if traits.isSecure {
        SwiftUI.SecureField(slot.label, text: slot.text, prompt: prompt)
      } else if !traits.isMultiline {
        SwiftUI.TextField(slot.label, text: slot.text, prompt: prompt)
      } else if #available(iOS 16, macOS 13, *) {
        SwiftUI.TextField(slot.label, text: slot.text, prompt: prompt, axis: .vertical)
          .lineLimit(Swift.min(lines.lowerBound, 1000)...min(lines.upperBound, 1000))
      } else {
        SwiftUI.TextEditor(text: slot.text).frame(
          minHeight: 24 * Foundation.CGFloat(Swift.max(3, lines.lowerBound)))
      }
    }
  }
}
