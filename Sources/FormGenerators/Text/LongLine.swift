/// Finds where to break a line of Swift that is too long.
///
/// Only the outermost level counts, so text in quotes or brackets is passed over. An operator
/// there is the best place. Without one, the widest pair of brackets is opened. The writer asks
/// again about each piece that is still too long.
///
/// `x = f(a, g(b, c)).h(d)` has no operator and two pairs, of which `f`'s is the wider. So it is
/// the list `x = f(`, with the elements `a` and `g(b, c)`, and the closing `).h(d)`.
enum LongLine {
  /// Each piece but the first starts with its operator.
  case operands([String])
  case list(opening: String, elements: [String], closing: String)

  private static let operators: [String] = [" || ", " && ", " ? "]

  /// Nil for a comment, and for code that has no place to break.
  init?(_ code: String) {
    guard !code.hasPrefix("//") else { return nil }
    let bytes: [UInt8] = Array(code.utf8)
    func pieces(between cuts: [Int]) -> [String] {
      zip(cuts, cuts.dropFirst()).map {
        String(decoding: bytes[$0 + 1..<$1].drop { $0 == UInt8(ascii: " ") }, as: UTF8.self)
      }
    }
    let (operators, list): ([Int], [Int]) = Self.cuts(in: bytes)
    if !operators.isEmpty {
      self = .operands(pieces(between: [-1] + operators + [bytes.count]))
    } else if let open = list.first, let close = list.last {
      self = .list(
        opening: String(decoding: bytes[...open], as: UTF8.self), elements: pieces(between: list),
        closing: String(decoding: bytes[close...], as: UTF8.self))
    } else {
      return nil
    }
  }

  /// The offsets of the space before each outer operator, and of the widest list's brackets and
  /// commas.
  private static func cuts(in bytes: [UInt8]) -> (operators: [Int], list: [Int]) {
    var operators: [Int] = []
    var list: [Int] = []
    var widest: (width: Int, list: [Int]) = (1, [])
    var depth: Int = 0
    var isQuoted: Bool = false
    var isEscaped: Bool = false
    for (offset, byte) in bytes.enumerated() {
      switch Unicode.Scalar(byte) {
      case _ where isEscaped: isEscaped = false
      case "\\": isEscaped = isQuoted
      case "\"": isQuoted.toggle()
      case _ where isQuoted: break
      case "(", "[":
        if depth == 0 { list = [offset] }
        depth += 1
      case "," where depth == 1: list.append(offset)
      case ")", "]":
        // A line may start by closing a bracket of an earlier line.
        guard depth > 0 else { break }
        depth -= 1
        if depth == 0, offset - list[0] > widest.width {
          widest = (offset - list[0], list + [offset])
        }
      case " " where depth == 0:
        if Self.operators.contains(where: { bytes[offset...].starts(with: $0.utf8) }) {
          operators.append(offset)
        }
      default: break
      }
    }
    return (operators, widest.list)
  }
}
