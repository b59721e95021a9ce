import FormGenerators
import FormUtilities

extension JSON {
  /// An object without the members that are nil, since the protocol allows few of them to be null.
  init(omittingNil members: KeyValuePairs<String, (any JSONConvertible)?>) {
    self = .object(members.compactMap { key, value in value.map { (key, $0.json) } })
  }
}
