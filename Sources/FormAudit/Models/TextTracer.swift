import FormModel
import SwiftReader

/// Finds the code that can see a field's text, in its view and in the models that hold it.
///
/// `$model.order.price` is `model.order.price` to the view, `order.price` to the model's class, and
/// `price` to `Order`. To any other type with a `cart: Order` it is `cart.price`.
final class TextTracer {
  /// A path by which the code of a type reaches the text.
  struct Holder: Hashable {
    let type: AppType
    let path: [String]
  }

  /// Such a property is most often that of a small type of which each field has its own.
  private static let vagueNames: Set<String> = ["text", "value", "string", "input", "content"]
  private static let mostHolders: Int = 60

  private let index: AppIndex
  private let notesChecks: Bool
  private var known: [[Holder]: TextUses] = [:]
  /// For the name of a type, the types that have a property or a parameter of it, with its name.
  private lazy var variables: [String: [Holder]] = index.types.reduce(into: [:]) { all, type in
    for member in type.definitions.lazy.map(\.member) {
      if member.isStored, let name = member.typeName {
        all[name, default: []].append(Holder(type: type, path: [member.name]))
      }
      for parameter in member.parameters {
        guard let name = parameter.type?.name else { continue }
        all[name, default: []].append(Holder(type: type, path: [parameter.name]))
      }
    }
  }

  init(_ index: AppIndex, notesChecks: Bool) {
    (self.index, self.notesChecks) = (index, notesChecks)
  }

  /// `home` is the model that declares the text, and `setter` that of a binding which is made by hand.
  func uses(of text: Term, in view: AppType, home: Holder?, setter: Closure?) -> TextUses {
    let start = Holder(type: view, path: Array(text.text.steps.prefix(while: \.isName)))
    let starts: [Holder] = [start] + [home].compactMap { $0 }.filter { !Self.isVague($0) }
    if setter == nil, let uses = known[starts] { return uses }
    let walk = TextWalk(index, notesChecks: notesChecks)
    if let setter { walk.follow(setter: setter) }
    var seen: Set<Holder> = []
    var pending: [Holder] = starts.flatMap(holders) + walk.takeCopies()
    while seen.count < Self.mostHolders, !pending.isEmpty {
      let holder: Holder = pending.removeFirst()
      guard let name = holder.path.last, seen.insert(holder).inserted else { continue }
      for definition in holder.type.definitions where definition.extent.includes(name) {
        walk.follow(definition, as: holder)
      }
      pending += walk.takeCopies().flatMap(holders)
    }
    if setter == nil { known[starts] = walk.uses }
    return walk.uses
  }

  private static func isVague(_ holder: Holder) -> Bool {
    holder.path.count == 1 && vagueNames.contains(holder.path[0])
      && (!holder.type.name.ends(with: "ViewModel")
        || holder.type.name.hasWord(among: ["field", "input", "text"]))
  }

  private func holders(from start: Holder) -> [Holder] {
    var all: [Holder] = [start]
    while let outer = all.last, outer.path.count > 1,
      let property = outer.type.property(outer.path[0]),
      let type = index.type(of: property, in: outer.type)
    {
      let inner = Holder(type: type, path: Array(outer.path.dropFirst()))
      if Self.isVague(inner) { break }
      all.append(inner)
    }
    guard let model = all.last, !model.type.isView else { return all }
    return all + index.family(of: model.type).map { Holder(type: $0, path: model.path) }
      + variables[model.type.name, default: []].map {
        Holder(type: $0.type, path: $0.path + model.path)
      }
  }
}

extension AppType: Hashable {
  package static func == (left: AppType, right: AppType) -> Bool { left === right }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
