import FormModel
import FormUtilities
import Foundation

/// The run-time's own files, as the copy that makes generated code stand alone.
struct SupportCode {
  let layer: SwiftLayer
  let access: Access

  /// What needs no UI framework.
  func writePlain(to writer: inout CodeWriter) {
    var parts: [String] = [
      Templates.runtimeFormc, Templates.runtimeReturn, Templates.runtimeWalker,
      Templates.runtimeKeyboard, Templates.runtimeTyping, Templates.runtimeComparing,
      Templates.runtimeDays,
    ]
    if layer.hasValues {
      parts += [
        Templates.runtimeValidation, Templates.runtimeStorage, Templates.runtimeTexts,
        Templates.runtimeState, Templates.runtimeModel,
      ]
    }
    write(parts.joined(separator: "\n"), access: access.prefix, to: &writer)
  }

  func writeSwiftUI(to writer: inout CodeWriter) {
    var parts: [String] = [Templates.runtimeModifiers, Templates.runtimeUIKit]
    if layer.hasValues {
      parts += [Templates.runtimeReader, Templates.runtimeControls, Templates.runtimeDrawing]
    }
    if layer == .views { parts.append(Templates.runtimeViews) }
    write(parts.joined(separator: "\n"), access: access.prefix, to: &writer)
  }

  /// The little that `--swift` needs, nested in a navigation type. At the top level, even a private
  /// type would clash with that of another file.
  func writeNested(in host: String, for forms: [Form], to writer: inout CodeWriter) {
    writer.line()
    writer.block("nonisolated extension \(host)") { writer in
      writer.line("/// What the navigations of this file share.")
      writer.line(access.prefix, "nonisolated enum Formc {}")
    }
    write(Nestable.returnKey.text(in: host), access: access.prefix, to: &writer)
    guard forms.contains(where: WalkedNavigation.suits) else { return }
    let tests: [ValueTest] = forms.flatMap(\.navigationTests)
    if !tests.isEmpty { write(Nestable.comparing.text(in: host), access: "", to: &writer) }
    if tests.contains(where: \.comparesDates) {
      write(Nestable.days.text(in: host), access: "", to: &writer)
    }
    let walker: String = Nestable.walker.text(in: host)
      .replacingPrefixOfLines("  public ", with: "  fileprivate ")
    write(walker, access: "", to: &writer)
  }

  /// The run-time says `public` wherever the chosen access level belongs.
  private func write(_ code: String, access: String, to writer: inout CodeWriter) {
    let keyword: String.UTF8View = "public ".utf8
    for line in code.lines {
      let rest: Substring.UTF8View = line.utf8.drop { $0 == UInt8(ascii: " ") }
      if rest.starts(with: keyword) {
        writer.line(
          String(line[..<rest.startIndex]), access, String(Substring(rest.dropFirst(keyword.count)))
        )
      } else {
        writer.line(String(line))
      }
    }
  }
}

/// A file of the run-time, cut at each `Formc` once, since every file of `--swift` has its own copy.
private struct Nestable {
  static let returnKey = Nestable(Templates.runtimeReturn)
  static let comparing = Nestable(Templates.runtimeComparing)
  static let days = Nestable(Templates.runtimeDays)
  static let walker = Nestable(Templates.runtimeWalker)

  private let parts: [String]

  private init(_ code: String) {
    parts = code.components(separatedBy: "Formc")
  }

  func text(in host: String) -> String { parts.joined(separator: host + ".Formc") }
}

extension ValueTest {
  fileprivate var comparesDates: Bool {
    if case .compare(let comparison) = question { comparison.scale.isOfDates } else { false }
  }
}

extension String {
  fileprivate func replacingPrefixOfLines(_ prefix: String, with other: String) -> String {
    lines.map { $0.hasPrefix(prefix) ? other + $0.dropFirst(prefix.count) : String($0) }
      .joined(separator: "\n")
  }
}
