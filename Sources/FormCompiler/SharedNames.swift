import FormChecker
import FormDiagnostics
import FormModel
import FormSyntax

extension Compilation {
  /// Adds an error to each spec that declares a form which an earlier spec has too.
  static func rejectSharedNames(in specs: inout [Compilation]) {
    guard specs.count > 1 else { return }
    var owners: [String: (spec: Int, name: Word)] = [:]
    var locators: [Int: Locator] = [:]
    func locator(_ spec: Int) -> Locator {
      let locator: Locator = locators[spec] ?? Locator(specs[spec].source, path: specs[spec].path)
      locators[spec] = locator
      return locator
    }
    for index in specs.indices {
      for name in specs[index].formNames {
        let first: (spec: Int, name: Word) = owners[name.text.formKey] ?? (index, name)
        owners[name.text.formKey] = first
        guard first.spec != index else { continue }
        let diagnostic: Diagnostic = Diagnostic(
          DuplicateName.finding(form: name, earlier: first.name), locator: locator(index),
          noteLocator: locator(first.spec))
        specs[index].add(diagnostic)
      }
    }
  }
}
