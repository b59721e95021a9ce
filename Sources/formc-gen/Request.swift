import FormIO

/// The arguments, in the one order that the plugin passes them. That spares apps the build of formc's
/// own parser, with its help and suggestions.
struct Request {
  let output: String
  let config: String?
  let specs: [String]

  init(_ arguments: [String]) throws(Failure) {
    let hasConfig: Bool = arguments.dropFirst(3).first == "--config"
    specs = Array(arguments.dropFirst(hasConfig ? 5 : 3))
    guard arguments.starts(with: ["gen", "-o"]), !specs.isEmpty,
      !specs.contains(where: { $0.hasPrefix("-") })
    else {
      throw Failure(
        "the build plugin's tool takes only: gen -o FILE [--config FILE] SPEC…",
        help: "for anything else, run 'formc gen'")
    }
    output = arguments[2]
    config = hasConfig ? arguments[4] : nil
  }
}
