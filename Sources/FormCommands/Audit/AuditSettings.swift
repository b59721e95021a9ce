import FormAudit
import FormDiagnostics
import FormIO
import FormUtilities

/// What an audit leaves unreported, by its flags and its `formc.json`.
struct AuditSettings {
  private static let exclude = Option(
    "--exclude", .text("GLOB"), "Report nothing in these files; may be repeated")
  private static let ignore = Option(
    "--ignore", .text("RULE"), "Report nothing of this rule; may be repeated")
  private static let baseline = Option(
    "--baseline", .path("FILE"), "Report only what this baseline does not have")
  private static let config = Option(
    "--config", .path("FILE"), "Read these three from this file, in place of ./formc.json")

  static let options: [Option] = [exclude, ignore, baseline, config]

  let exclusions: [Glob]
  let ignoredRules: [String]
  let baseline: BaselineFile?

  init(_ invocation: Invocation) throws(Failure) {
    let path: String = invocation.value(of: Self.config) ?? Config.fileName
    let isConfigured: Bool = invocation.has(Self.config) || !FileSystem.isGone(path)
    let stored: Config.Audit = isConfigured ? try Config(path: path).audit : Config.Audit()
    exclusions =
      stored.exclude.map { Glob($0, in: path.folder) }
      + invocation.values(of: Self.exclude).map { Glob($0, in: ".") }
    ignoredRules = stored.ignore + invocation.values(of: Self.ignore)
    let storedBaseline: String? = stored.baseline.map(path.folder.following)
    baseline = (invocation.value(of: Self.baseline) ?? storedBaseline).map(BaselineFile.init)

    let rules: [String] = AuditCatalogue.names.map(\.rawValue)
    if let unknown = ignoredRules.first(where: { !rules.contains($0) }) {
      throw Failure(
        "cannot ignore \(unknown.quoted): the audit has no such rule",
        help: Suggestions(for: unknown, among: rules).question ?? "'formc explain' lists the rules")
    }
  }
}
