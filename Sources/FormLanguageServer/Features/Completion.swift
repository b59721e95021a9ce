import FormChecker
import FormDiagnostics
import FormGenerators
import FormModel
import FormSyntax
import FormUtilities

private struct Item {
  /// The protocol's `CompletionItemKind`.
  enum Kind: Int {
    case name = 6
    case key = 10
    case keyword = 14
    case value = 20

    /// Older clients have no kind for a member of an enum, but one for any value.
    func number(among known: Set<Int>) -> Int? {
      (self == .value ? [rawValue, 12] : [rawValue]).first(where: known.contains)
    }
  }

  let label: String
  let kind: Kind
  var detail: String?
}

extension Document {
  func completions(at offset: Int, client: ClientCapabilities) -> JSON {
    let items: [Item] =
      CursorContext(at: offset, in: source).map {
        self.items(in: $0, form: resolvedForm(at: offset)?.form)
      } ?? []
    return .array(
      items.map {
        JSON(omittingNil: [
          "label": $0.label, "kind": $0.kind.number(among: client.completionKinds),
          "detail": $0.detail,
        ])
      })
  }

  private func items(in context: CursorContext, form: Model.Form?) -> [Item] {
    guard let owner = context.owner else {
      return context.entry.isEmpty ? [Item(label: "form", kind: .keyword)] : []
    }
    guard let first = context.entry.first?.span else {
      let keywords: [Keyword] =
        owner.keyword.members + (owner.keyword.members.contains(.if) ? [.else] : [])
      return keywords.map { Item(label: $0.rawValue, kind: .keyword) }
        + AttributeTable.of(owner.keyword).entries.map {
          Item(label: $0.key, kind: .key, detail: Self.plainText($0.summary))
        }
    }
    guard let form else { return [] }
    switch Keyword(at: first, in: source) {
    case .else where context.entry.count == 1: return [Item(label: "if", kind: .keyword)]
    case .if, .else: return conditionItems(after: context.entry, in: form)
    default: break
    }
    guard context.entry.dropFirst().first?.kind == .colon,
      let entry = AttributeTable.of(owner.keyword).entry(at: first, in: source)
    else { return [] }

    func values(_ words: [String]) -> [Item] {
      words.map {
        Item(label: $0, kind: .value, detail: Self.describe($0, of: entry.key).map(Self.plainText))
      }
    }
    func names(_ names: [String]) -> [Item] {
      names.filter { owner.keyword != .field || $0 != owner.name }.map {
        Item(label: $0, kind: .name)
      }
    }
    switch entry.shape {
    case .bool, .choice, .warnings, .typeName: return values(entry.words.clean)
    case .condition: return conditionItems(after: context.entry, in: form)
    case .reference(.option): return options(of: owner.name, in: form)
    case .reference(.next): return names(form.order.map(form.name)) + values(["none"])
    case .reference(.order): return names(form.order.map(form.name))
    case .reference(.matches), .reference(.focus):
      return names(form.fields.filter { $0.scope == .form }.map(\.name))
    case .string, .count, .numbers: return []
    }
  }

  private func conditionItems(after entry: [Token], in form: Model.Form) -> [Item] {
    if entry.last?.kind == .equal || entry.last?.kind == .notEqual, let name = entry.dropLast().last
    {
      return options(of: source[name.span], in: form)
    }
    return form.controls.filter { $0.initialValue != nil }.map {
      Item(label: $0.name, kind: .name, detail: $0.keyword.rawValue)
    }
  }

  private func options(of name: String, in form: Model.Form) -> [Item] {
    (form.controls.first { $0.name == name }?.options ?? []).map {
      Item(label: $0.name, kind: .value, detail: $0.label)
    }
  }
}
