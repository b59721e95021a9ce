import FormDiagnostics

/// The `// formc:allow` comments of an app. Each holds for its own line and the next.
final class Allowances {
  struct Comment {
    let place: Place
    let lines: ClosedRange<Int>
    /// All that follow the mark. Most are rules, and the rest give a reason.
    let words: [String]
    /// False if it only mentions the mark, as documentation may.
    let startsWithMark: Bool
  }

  private static let mark: String = "formc:allow"

  private var comments: [AppFile: [Comment]] = [:]
  private var lines: [AppFile: SourceFile] = [:]
  private var used: Set<Place> = []

  /// Whether a comment allows a fault, which then counts as used.
  func silences(_ fault: Fault) -> Bool {
    let all: [Comment] = comments(in: fault.place.file)
    guard !all.isEmpty else { return false }
    let line: Int = locate(fault.place).line
    let matching: [Comment] = all.filter {
      $0.lines.contains(line) && $0.words.contains(fault.rule.rawValue)
    }
    used.formUnion(matching.map(\.place))
    return !matching.isEmpty
  }

  /// The comments that have silenced nothing so far.
  func unused(in file: AppFile) -> [Comment] {
    comments(in: file).filter { $0.startsWithMark && !used.contains($0.place) }
  }

  func locate(_ place: Place) -> SourceLocation {
    let file: SourceFile = lines[place.file] ?? SourceFile(place.file.source, path: place.file.path)
    lines[place.file] = file
    return file.locate(place.span)
  }

  private func comments(in file: AppFile) -> [Comment] {
    if let known = comments[file] { return known }
    let marked: [Place] = file.syntax.comments.map { Place(file: file, span: $0) }.filter {
      $0.includes(Self.mark)
    }
    let found: [Comment] = marked.map { place in
      let words: [Substring] = place.text.split { !$0.isLetter && $0 != ":" }
      let rest: ArraySlice<Substring> = words.drop { !$0.hasPrefix(Self.mark) }.dropFirst()
      let line: Int = locate(place).endLine
      return Comment(
        place: place, lines: line...line + 1,
        words: rest.flatMap { $0.split(separator: ":") }.map(String.init),
        startsWithMark: words.first?.hasPrefix(Self.mark) == true)
    }
    comments[file] = found
    return found
  }
}
