import FormModel
import FormUtilities

/// How much Swift to generate. Each layer includes the ones before it.
public enum SwiftLayer: String, CaseIterable, Sendable {
  /// The focus enum and navigation, with no UI import.
  case swift
  /// Modifiers that attach the navigation to the app's own views.
  case swiftui
  /// Values, validation and a ready-made view.
  case views
}

/// The access level of generated declarations.
public enum Access: String, CaseIterable, Sendable {
  case `internal`, `package`, `public`

  /// What stands before a declaration.
  var prefix: String { self == .internal ? "" : rawValue + " " }
}

/// One file of generated Swift: forms, the support that they share, or both.
package struct SwiftFile: Sendable {
  package enum Support {
    case included
    /// In the support file of the same run.
    case beside
    case omitted
  }

  private let layer: SwiftLayer
  private let access: Access
  private let modules: [String]
  /// The app's id types in all files of the run, one of which uses each of the modules.
  private let idTypes: [String]

  package init(layer: SwiftLayer, access: Access, importing modules: [String], for forms: [Form]) {
    self.layer = layer
    self.access = access
    self.modules = modules
    let repeats: [Repeat] = modules.isEmpty ? [] : forms.flatMap(\.repeats)
    idTypes = Set(repeats.filter(\.hasAppID).map(\.writtenIDType)).sorted()
  }

  /// `way` leads from an output folder to the file's one spec, and stands in for its name.
  package func text(specs: [String], way: String? = nil, forms: [Form], support: Support) -> String
  {
    var writer: CodeWriter = CodeWriter()
    writeHeader(specs: specs, way: way, support: support, to: &writer)
    let imports: Imports = Imports(forms: forms)
    let repeats: [Repeat] = forms.flatMap(\.repeats)
    if layer != .swift || !repeats.isEmpty { imports.writeFoundation(to: &writer) }
    if !modules.isEmpty, repeats.contains(where: \.hasAppID) {
      imports.write(modules, using: idTypes, to: &writer)
    }
    let code: SupportCode? = support == .included ? SupportCode(layer: layer, access: access) : nil

    writer.each(forms) { form, writer in
      form.writeIDAliases(access: access.prefix, to: &writer)
      writer.line()
      FocusEnum(form: form, access: access.prefix).write(to: &writer)
      writer.line()
      NavigationType(form: form, access: access.prefix).write(to: &writer)
      if layer == .views { ValuesType(form: form, access: access.prefix).write(to: &writer) }
    }
    code?.writePlain(to: &writer)
    guard layer != .swift else { return writer.text }

    writer.lines("\n#if canImport(SwiftUI) && !os(tvOS) && !os(watchOS)")
    writer.indented { writer in
      imports.writeSwiftUI(to: &writer)
      if code != nil { imports.writeUIKitOrAppKit(to: &writer) }
      writer.each(forms) { form, writer in
        Conformance(form: form, access: access.prefix).write(to: &writer)
        if layer == .views { ViewType(form: form, access: access.prefix).write(to: &writer) }
      }
      code?.writeSwiftUI(to: &writer)
    }
    writer.line("#endif")
    return writer.text
  }

  private func writeHeader(
    specs: [String], way: String?, support: Support, to writer: inout CodeWriter
  ) {
    writer.line("// \(Mark.phrase) Do not edit: change the spec and run `formc gen` again.")
    for line in way.map({ [Mark.specPrefix + $0] }) ?? specs.map({ "// From: " + $0 }) {
      writer.line(line.visible)
    }
    if layer != .swift, support != .beside {
      writer.line(
        support == .included
          ? "\(Mark.supportPrefix)--\(layer) at \(access) access. Give further runs --no-support."
          : "// Made with --no-support: the module needs the support code of another --\(layer) run."
      )
    }
    writer.line("// swift-format-ignore-file")
    writer.line("// swiftlint:disable all")
  }
}

extension CodeWriter {
  mutating func documentation(_ lines: [String]) {
    for text in lines {
      line(
        text.isEmpty ? "///" : "/// " + text.replacingScalars { $0 == "\t" ? "  " : nil }.visible)
    }
  }
}
