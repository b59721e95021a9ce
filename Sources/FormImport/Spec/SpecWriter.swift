import FormAudit
import FormModel
import FormSyntax
import FormUtilities

/// Writes a spec down, and leaves indentation and line breaks to the formatter.
struct SpecWriter {
  private typealias Items = ArraySlice<(entry: Entry, blocks: [Block])>

  /// Gives the number of a place's line.
  let line: (Place) -> Int

  func text(of spec: Spec) -> String {
    let defaults: [String] =
      spec.defaults.isEmpty
      ? [] : ["defaults { \(spec.defaults.map(text).joined(separator: ", ")) }"]
    let opening: [String] =
      spec.form.members.flatMap { lines(of: $0) } + spec.form.attributes.map(text) + defaults
    var form = Entry(
      .form, [spec.form.name, spec.model].compactMap { $0 }.joined(separator: " for "))
    form.remarks = spec.form.remarks
    let body: [String] = opening + [""] + lines(of: spec.items[...], depth: 0)
    return lines(of: form, holding: body).joined(separator: "\n")
  }

  /// All of the items have their first `depth` blocks in common, and those are open.
  private func lines(of items: Items, depth: Int) -> [String] {
    var all: [String] = []
    var rest: Items = items
    // What is known to hold after the branches so far, so that the next may be their `else`.
    var otherwise: [Condition] = []
    while let first = rest.first {
      let block: Block? = first.blocks.dropFirst(depth).first
      let run: Items =
        block == nil ? rest.prefix(1) : rest.prefix { $0.blocks.dropFirst(depth).first == block }
      rest = rest.dropFirst(run.count)
      switch block {
      case .branch(let condition):
        let isElse: Bool = !otherwise.isEmpty && condition.conjuncts.starts(with: otherwise)
        let test: Condition =
          isElse ? .conjunction(Array(condition.conjuncts.dropFirst(otherwise.count))) : condition
        let header: String = !isElse ? "if" : test.isAlways ? "else" : "else if"
        all += ["\(header) \(isElse && test.isAlways ? "" : test.specText) {"]
        all += lines(of: run, depth: depth + 1) + ["}"]
        otherwise = test.isAlways ? [] : (isElse ? otherwise : []) + test.negated.conjuncts
        continue
      case .container(let entry, _):
        all += lines(of: entry, holding: lines(of: run, depth: depth + 1))
      case nil:
        all += lines(of: first.entry)
      }
      otherwise = []
    }
    return all
  }

  private func lines(of entry: Entry, holding items: [String] = []) -> [String] {
    let words: [String?] = [entry.keyword.rawValue, entry.name, entry.label?.asSpecString]
    let header: String = words.compactMap { $0 }.joined(separator: " ")
    if let (options, swift) = entry.input {
      let list: String = options.map { ": [\($0.joined(separator: ", "))]" } ?? ""
      return ["\(header)\(list) \(swift.asComment)"]
    }
    let comments: [String] = entry.remarks.map(comment).uniqued()
    let body: [String] =
      entry.attributes.map(text) + entry.members.flatMap { lines(of: $0) } + items
    return comments + (body.isEmpty ? [header] : [header + " {"] + body + ["}"])
  }

  private func text(of attribute: Attribute) -> String {
    let isBare: Bool = attribute.value == "true" && attribute.key != "default"
    return isBare ? attribute.key : "\(attribute.key): \(attribute.value)"
  }

  private func comment(for remark: Remark) -> String {
    let path: String = remark.place.file.path
    let place: String = "\(remark.kind == .origin ? path : path.fileName):\(line(remark.place))"
    let rule: String = remark.rule.map { " [\($0)]" } ?? ""
    return "\(remark.kind.rawValue): \(remark.text)\(rule) (\(place))".asComment
  }
}
