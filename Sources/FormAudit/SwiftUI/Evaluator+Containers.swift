import FormModel
import SwiftReader

// The views that lay others out: lists, sections and stacks.
extension Evaluator {
  func screen(_ call: Call) -> Value {
    let isNavigation: Bool = call.name.hasPrefix("Navigation")
    let all: [Piece] = isNavigation ? content(of: call) : enclosing(content(of: call), in: call)
    if !isNavigation,
      let apart = all.first(where: { $0.isField && $0.screen != nil })
    {
      call.scope.instance.possibleFields.append(
        Gap(subject: "a field in a list of its own", place: apart.item.place))
    }
    let scrollsSideways: Bool = argument(call.subject, of: call)?.constant?.name == "horizontal"
    // A wrapper may put its editor into a `ScrollView`, and is no screen for that.
    let scrollsText: Bool = call.name == "ScrollView" && all.count == 1 && all[0].item.isMultiline
    return .view(
      all.changing(where: { _ in !scrollsSideways && !scrollsText }, by: { $0.fillsScreen = true }))
  }

  func section(_ call: Call) -> Value {
    let header: Observed<String> = wording(call.subject ?? call["header"], in: call.scope)
    let section = ObservedItem.Container(
      id: finder.makeID(), title: header.value, place: call.place,
      computedTitle: header.unknownPlace == nil ? nil : header.wording)
    let all: [Piece] = content(of: call)
    let hasOneText: Bool = Set(all.filter { $0.item.kind != .button }.map(\.item.value)).count == 1
    return .view(
      all.changing(where: { $0.item.section == nil }) { piece in
        piece.item.section = section
        if hasOneText { piece.item.heading = header }
      })
  }

  func stack(_ call: Call) -> Value {
    let earlier: Int = texts.count
    var all: [Piece] = enclosing(content(of: call), in: call)
    if all.isEmpty {
      // A caption may stand in a line with a spacer, an icon, or a computed text such as a count.
      let captions: [Value] = worded(textsFrom: earlier)
      return captions.dropFirst().allSatisfy(\.isComputedText)
        ? captions.first ?? .nothing : .nothing
    }
    for index in all.indices { all[index].settleCaption(isOverlaid: call.name == "ZStack") }
    let columns: [Int?] = all.filter(\.isField).map(\.column)
    let stackCount: Int = Set(columns.compactMap { $0 }).count
    let width: Int = stackCount + columns.count { $0 == nil }
    guard width > 1 else { return .view(all) }
    return .view(
      all.changing(where: \.isField) { field in
        field.item.isSideBySide = true
        if stackCount > 1, columns.count > width { field.item.isInColumns = true }
      })
  }

  func column(_ call: Call) -> Value {
    let drawn: Value = foreignView(call)
    guard case .view(let all) = drawn else { return drawn }
    let id: Int = finder.makeID()
    let captionedCount: Int = all.filter(\.item.caption.hasWords).editedTextCount
    let hasCaptions: Bool =
      captionedCount == all.editedTextCount
      && (captionedCount > 1 || all.allSatisfy { $0.isField || $0.item.kind == .button })
    // One text above several fields is a heading.
    let hasHeading: Bool =
      captionedCount == 1 && all.editedTextCount > 1
      && all.first(where: \.isField)?.hasNewCaption == true
    return .view(
      enclosing(all, in: call).changing(where: \.isField) { field in
        if hasCaptions, field.hasNewCaption { field.item.isCaptionBeside = true }
        if hasHeading, !field.item.label.isUnset { field.item.isCaptionShared = true }
        (field.column, field.hasNewCaption, field.hint) = (id, false, .unset)
      })
  }

  func enclosing(_ pieces: [Piece], in container: Call) -> [Piece] {
    pieces.changing(where: \.isField) { field in
      if field.screen == nil { field.item.containers.append(container.place) }
      if container.name == "Form" || container.name == "List" { field.item.isInList = true }
    }
  }
}

extension Value {
  fileprivate var isComputedText: Bool {
    if case .text(.unknown, _) = self { true } else { false }
  }
}
