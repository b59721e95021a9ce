import FormDiagnostics
import SwiftReader

/// The edits that give a form's pads a bar with Done.
///
/// The button drops focus, and does not ask `UIApplication`, which an app extension cannot reach.
struct DoneBar {
  private static let stateName: String = "isTypingNumber"

  private(set) var edits: [Edit] = []

  /// Nil unless one view lays all of the pads out, since each further bar would add its own button.
  init?(for pads: [ObservedItem], editor: SwiftEditor) {
    guard let first = pads.first, let view = first.view,
      !editor.platforms.reaches(belowIOS: 15) || view.handlesFocus,
      pads.allSatisfy({ $0.view === view && $0.parts == first.parts && $0.site.file == editor.file }
      ),
      let anchor = Self.anchor(of: pads, in: view).flatMap(WrittenCall.init),
      anchor.place.file == editor.file
    else { return nil }

    var drops: [String] = []
    var bound: Set<Place> = []
    for pad in pads {
      let state: FocusDeclaration? = pad.focus.map(\.value.variable.declaration).first {
        view.focusStates.map(\.place).contains($0.place)
      }
      let drop: String =
        "\(state?.name ?? Self.stateName) = \(state?.isBool ?? true ? "false" : "nil")"
      if !drops.contains(drop) { drops.append(drop) }
      guard state == nil else { continue }
      for site in pad.plainHalf?.sitesOfPair ?? [pad.site] where bound.insert(site).inserted {
        guard let call = WrittenCall(at: site), view.encloses(site) else { return nil }
        edits.append(editor.adding([".focused($\(Self.stateName))"], to: call, at: call.chainEnd))
      }
    }
    if !bound.isEmpty {
      guard view[Self.stateName].isEmpty, let last = Self.lastProperty(of: view, in: editor.file)
      else { return nil }
      let declaration: String = "@FocusState private var \(Self.stateName): Bool"
      edits.append(editor.adding(declaration: declaration, after: last.span.end))
    }
    let button: [String] =
      drops.count == 1
      ? ["Button(\"Done\") { \(drops[0]) }"]
      : ["Button(\"Done\") {"] + drops.map { "\t" + $0 } + ["}"]
    let bar: [String] =
      [".toolbar {", "\tToolbarItemGroup(placement: .keyboard) {"]
      + (["Spacer()"] + button).map { "\t\t" + $0 } + ["\t}", "}"]
    edits.append(editor.adding(bar, to: anchor, at: anchor.chainEnd))
  }

  /// The outermost container of all the pads in the view's own code, or else an only pad.
  private static func anchor(of pads: [ObservedItem], in view: AppType) -> Place? {
    pads[0].containers.last { container in
      view.encloses(container) && pads.allSatisfy { $0.containers.contains(container) }
    }
      ?? (pads.count == 1 && pads[0].rows.isEmpty && view.encloses(pads[0].site)
        ? pads[0].site : nil)
  }

  /// The last stored one that every build of the view has.
  private static func lastProperty(of view: AppType, in file: AppFile) -> Member? {
    guard view.file == file else { return nil }
    let depth: Int = file.syntax.stretch(at: view.declaration.span.start).depth
    return view.definitions.filter { view.extents[0].contains($0.place) }.map(\.member).last {
      $0.isStored && !$0.isStatic && file.syntax.stretch(at: $0.span.start).depth == depth
    }
  }
}
