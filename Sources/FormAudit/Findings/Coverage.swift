import SwiftReader

/// How much of an app's forms the audit has read, so that silence is not taken for health.
package struct Coverage {
  private static let fieldNames: Set<String> = ["TextField", "SecureField", "TextEditor"]

  package let formCount: Int
  /// How many of the forms have something that could not be read.
  package let partialCount: Int
  /// How many of those have only fields of UIKit, or of a package that is not at hand.
  package let foreignCount: Int
  /// How many fields are in none of the forms.
  package let lostCount: Int
  /// Each thing that was not read, once, in the order of files and lines.
  package let gaps: [Gap]

  init(of forms: [ObservedForm], by finder: FormFinder, within isWanted: (AppFile) -> Bool) {
    let wanted: [ObservedForm] = forms.filter { $0.fields.contains { isWanted($0.place.file) } }
    // A form that is used in several places is as well read as its best use.
    let gapsByForm: [[Gap]] = Dictionary(grouping: wanted) { $0.fields.map(\.place) }.values.map {
      uses in
      uses.map(\.gaps).min { $0.count < $1.count } ?? []
    }
    let lost: [Gap] = Self.fields(missingFrom: forms, by: finder).filter { isWanted($0.place.file) }
    formCount = gapsByForm.count
    partialCount = gapsByForm.count { !$0.isEmpty }
    foreignCount = gapsByForm.count {
      !$0.isEmpty && $0.allSatisfy { $0.subject == Gap.foreignField }
    }
    lostCount = lost.count
    let unjudged: [Gap] = wanted.flatMap(\.fields).compactMap { field in
      field.unreadMember.map {
        Gap(
          subject:
            "this field, since '\($0.text.prefix { $0 != "(" && $0 != "{" && !$0.isWhitespace })' may do anything to it",
          place: field.origin)
      }
    }
    gaps = Set(gapsByForm.joined() + lost + unjudged).sorted {
      ($0.place.file.path, $0.place.span.start, $0.subject) < (
        $1.place.file.path, $1.place.span.start, $1.subject
      )
    }
  }

  /// Each call of a field, or of a view that wraps one, that reached no form.
  private static func fields(missingFrom forms: [ObservedForm], by finder: FormFinder) -> [Gap] {
    let index: AppIndex = finder.index
    let fields: [ObservedItem] = forms.flatMap(\.fields)
    let seen: Set<Place> = Set(fields.flatMap(\.calls).map(\.end))
    let wrappers: [String] = fields.filter { $0.place != $0.origin }.compactMap(\.use?.name)
    // A wrapper of which no use was seen has been read as a form.
    let unplaced: [String] = forms.filter { $0.fields.count == 1 }.compactMap { form in
      let field: ObservedItem = form.fields[0]
      let isBound: Bool =
        field.value.flatMap { field.view?.property($0.text) }?.member.attributes == ["Binding"]
      return isBound && field.calls.count == 1 ? form.name : nil
    }
    let names: Set<String> = fieldNames.union(wrappers.filter(\.isCapitalized) + unplaced)
    let code: [Definition] = index.types.flatMap(\.definitions) + index.globals.values.joined()
    return code.filter { $0.member.mentions.contains(where: names.contains) }.flatMap {
      definition in
      definition.expressions.compactMap { expression -> Gap? in
        guard case .chain(let base, let links) = expression.kind, case .name(let root) = base.kind
        else { return nil }
        let isQualified: Bool = root == "SwiftUI"
        guard let name = isQualified ? links[0].memberName : root, names.contains(name),
          let call = links.dropFirst(isQualified ? 1 : 0).first, call.isCall
        else { return nil }
        let place = Place(file: definition.file, span: base.span.through(call.span))
        guard !seen.contains(place.end) else { return nil }
        let isUnused: Bool = finder.unusedViews.contains { $0.encloses(place) }
        let reason: String =
          isUnused ? "the app never shows its view" : "no view was seen to show it"
        return Gap(subject: "this field, since " + reason, place: place)
      }
    }
  }
}

extension Place {
  fileprivate var end: Place { Place(file: file, span: .init(at: span.end)) }
}
