import Foundation

/// How far the slow tests go. `swift test` keeps them short, and `.ci/run` also runs them in full.
package enum Effort {
  package static let isThorough = ProcessInfo.processInfo.environment["FORMC_THOROUGH"] != nil

  /// How many seeds to try. The quick ones are the first of the others.
  package static func seeds(quick: Int, thorough: Int) -> Int { isThorough ? thorough : quick }
}
