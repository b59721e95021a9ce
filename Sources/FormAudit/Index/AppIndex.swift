import FormModel
import SwiftReader

/// Everything that an app's files declare, by name.
///
/// Without a build there are no modules. Of several types with one name, a use means the one that
/// Swift's nesting and privacy allow, and of those the one whose file is nearest.
package final class AppIndex {
  /// More types of one name are not compared, which keeps each look-up short.
  private static let mostNamesakes: Int = 200

  /// In the order of their files. An extension of a type from elsewhere, such as `View`, is one too.
  private(set) var types: [AppType] = []
  private(set) var globals: [String: [Definition]] = [:]
  /// The modules that any file imports.
  private(set) var imports: Set<String> = []
  private var declared: [String: [AppType]] = [:]
  private var foreign: [String: AppType] = [:]
  private var viewMethods: [String: [Definition]] = [:]
  private var enumsByCase: [String: [AppType]] = [:]

  /// Every name that the code of any type uses.
  private(set) lazy var mentions: Set<String> = Set(
    types.lazy.flatMap(\.definitions).flatMap(\.member.mentions))

  private lazy var heirs: [String: [AppType]] = types.reduce(into: [:]) { heirs, type in
    for parent in type.inherited { heirs[parent, default: []].append(type) }
  }

  package init(_ files: [AppFile]) {
    var extensions: [(TypeDeclaration, AppFile)] = []
    for file in files where file.isInApp {
      imports.formUnion(file.syntax.imports)
      for declaration in file.syntax.declarations {
        switch declaration {
        case .type(let type) where type.keyword == .extension:
          extensions.append((type, file))
          declare(type.declarations, within: type.name, in: file)
        case .type: declare([declaration], within: nil, in: file)
        case .member(let member):
          globals[member.name, default: []].append(Definition(member, in: file))
        case .enumCase: break
        }
      }
    }
    for (part, file) in extensions { extended(by: part, in: file).add(part, in: file) }
    let extendedViews: [AppType] = ["View", "TextField", "SecureField", "TextEditor"].compactMap {
      foreign[$0]
    }
    viewMethods = Dictionary(grouping: extendedViews.flatMap(\.definitions), by: \.member.name)
    for type in types {
      for name in type.cases { enumsByCase[name, default: []].append(type) }
    }
  }

  /// The type that a name, such as `Field` or `Login.Field`, means in a file and within a type.
  func type(named name: String, in file: AppFile, within context: AppType?) -> AppType? {
    guard let namesakes = declared[name.isPath ? name.lastStep : name] else { return nil }
    if namesakes.count == 1, namesakes[0].path == name, !namesakes[0].isPrivate {
      return namesakes[0]
    }
    let around: String = context.map { $0.path + "." } ?? ""
    let visible: [AppType] = namesakes.filter {
      $0.path.hasSuffix(name) && around.hasPrefix($0.path.dropLast(name.count))
        && (!$0.isPrivate || $0.file == file)
    }
    // Of two that are as far away, only a public one can be seen from another module.
    func rank(_ type: AppType) -> (Int, Int, Int) {
      (type.path.count, type.file.closeness(to: file.path), type.isPublic ? 1 : 0)
    }
    guard visible.count > 1 else { return visible.first }
    return visible.map { (type: $0, rank: rank($0)) }.max { $0.rank < $1.rank }?.type
  }

  /// A type's own members of a name, or else those of its protocols' extensions.
  func definitions(of name: String, in type: AppType) -> [Definition] {
    guard type[name].isEmpty else { return type[name] }
    return type.inherited.sorted().flatMap { parent in
      self.type(named: parent, in: type.file, within: nil)?[name].filter { $0.member.body != nil }
        ?? []
    }
  }

  /// The app's type of a property. Nil if that is not written, or is from elsewhere.
  func type(of property: Definition, in owner: AppType) -> AppType? {
    property.member.typeName.flatMap { type(named: $0, in: property.file, within: owner) }
  }

  /// A type, and then its superclasses and protocols.
  func ancestry(of type: AppType) -> [AppType] {
    closure(of: type) { heir in
      heir.inherited.sorted().compactMap { self.type(named: $0, in: heir.file, within: nil) }
    }
  }

  /// A type and all whose code can run on a value of it: its ancestors, subclasses and adopters.
  func family(of type: AppType) -> [AppType] {
    ancestry(of: type) + closure(of: type) { heirs[$0.name] ?? [] }.dropFirst()
  }

  /// What the app adds to a type from elsewhere, such as `String`.
  func members(named name: String, addedTo typeNames: [String]) -> [Definition] {
    typeNames.flatMap { foreign[$0]?[name] ?? [] }
  }

  /// The methods that the app adds to every view, or to every text field, the nearest first.
  func viewMethods(named name: String, near file: AppFile) -> [Definition] {
    viewMethods[name, default: []].prefix(Self.mostNamesakes)
      .sorted { $0.file.closeness(to: file.path) > $1.file.closeness(to: file.path) }
  }

  /// The nearest enum that has a case of this name, and passes a test.
  func `enum`(withCase name: String, near file: AppFile, where fits: (AppType) -> Bool) -> AppType?
  {
    enumsByCase[name, default: []].prefix(Self.mostNamesakes).filter(fits)
      .max { $0.file.closeness(to: file.path) < $1.file.closeness(to: file.path) }
  }

  private func closure(of type: AppType, under next: (AppType) -> [AppType]) -> [AppType] {
    var all: [AppType] = [type]
    var seen: Set<ObjectIdentifier> = [ObjectIdentifier(type)]
    var visited: Int = 0
    while visited < min(all.count, Self.mostNamesakes) {
      all += next(all[visited]).filter { seen.insert(ObjectIdentifier($0)).inserted }
      visited += 1
    }
    return all
  }

  private func declare(_ declarations: [Declaration], within outer: String?, in file: AppFile) {
    for case .type(let declaration) in declarations
    where !declaration.inherited.contains("PreviewProvider") {
      let path: String = (outer.map { $0 + "." } ?? "") + declaration.name
      let type = AppType(declaration, path: path, in: file)
      type.add(declaration, in: file)
      types.append(type)
      if declared[declaration.name, default: []].count < Self.mostNamesakes {
        declared[declaration.name, default: []].append(type)
      }
      declare(declaration.declarations, within: path, in: file)
    }
  }

  private func extended(by part: TypeDeclaration, in file: AppFile) -> AppType {
    let name: String = part.name.firstStep == "SwiftUI" ? part.name.lastStep : part.name
    if let type = type(named: part.name, in: file, within: nil) ?? foreign[name] { return type }
    let type = AppType(part, path: name, in: file)
    foreign[name] = type
    types.append(type)
    return type
  }
}
