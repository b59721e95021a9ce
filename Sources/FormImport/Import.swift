import FormAudit
import FormModel
import FormUtilities

/// Drafts of specs for the views that an app already has. It does no input or output.
///
/// ```text
/// choose the forms → for each: read the screen → name its parts → find its model and its checks
///   → plan focus → write → trim
/// ```
package struct Import {
  /// In the order of their files.
  package let drafts: [SpecDraft]
  /// Every view that could have been asked for.
  package let viewNames: [String]

  /// The audit must be one that reads values. With a `view`, only that is drafted. Other files than the
  /// wanted ones only lend their code.
  package init(
    _ audit: Audit, catalog: AppCatalog = AppCatalog(), view: String? = nil,
    within isWanted: (AppFile) -> Bool = { _ in true }
  ) {
    let selection = Selection(audit, within: isWanted)
    var names = NameTable()
    drafts = selection.forms(ofView: view).map { form in
      let name: String = names.claim([Self.name(of: form, in: audit)], for: .form)
      return SpecDraft(of: form.translated(by: catalog), named: name, audit: audit)
    }
    viewNames = selection.viewNames
  }

  /// A form is named after its view, and a `Login.RootView` or `Login/ContentView.swift` after `Login`.
  private static func name(of form: ObservedForm, in audit: Audit) -> String? {
    let types: [String] = (audit.view(of: form)?.path ?? form.name).steps
    let folders: [String] = form.place.file.path.pathParts.map { step in
      String(step.prefix { $0 != "." && $0 != "+" }.filter { $0.isLetter || $0.isNumber })
        .uppercasingFirst
    }
    return (folders + types).reversed().lazy.compactMap(\.asFormName).first
  }
}
