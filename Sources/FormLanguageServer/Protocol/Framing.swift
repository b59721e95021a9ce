import FormSyntax

/// Cuts a stream of bytes into the bodies of messages.
struct Framing {
  enum Frame {
    case body([UInt8])
    /// A header without a length that can be used.
    case malformed
    /// A body whose header names a character set other than UTF-8.
    case foreignBody([UInt8])
  }

  private static let lengthKey: [UInt8] = Array("content-length:".utf8)
  private static let longestLine: Int = 8192
  /// Room for the largest spec, with escapes.
  private static let longestBody: Int = 2 * Limits.fileBytes

  private var buffer: [UInt8] = []
  private var length: Int?
  private var isForeign: Bool = false
  private var isInHeader: Bool = false
  private var isInBody: Bool = false

  static func frame(_ body: String) -> String {
    "Content-Length: \(body.utf8.count)\r\n\r\n\(body)"
  }

  mutating func append(_ bytes: [UInt8]) -> [Frame] {
    buffer += bytes
    var frames: [Frame] = []
    var start: Int = 0
    while true {
      if isInBody, let count = length {
        guard buffer.count - start >= count else { break }
        let body: [UInt8] = Array(buffer[start..<start + count])
        frames.append(isForeign ? .foreignBody(body) : .body(body))
        start += count
        (length, isInBody) = (nil, false)
      } else if let end = buffer[start...].firstIndex(of: 0x0A) {
        if !read(line: buffer[start..<end]) { frames.append(.malformed) }
        start = end + 1
      } else {
        // No header is this long, so it is the body of a message whose header was malformed. Only
        // its end is kept, where the next header may start.
        start = max(start, buffer.count - Self.longestLine)
        break
      }
    }
    buffer.removeFirst(start)
    return frames
  }

  /// False at the end of a header that gave no length.
  private mutating func read(line: ArraySlice<UInt8>) -> Bool {
    guard !line.allSatisfy(\.isLineEnd) else {
      defer { isInHeader = false }
      isInBody = length != nil
      return isInBody || !isInHeader
    }
    isForeign = (isInHeader && isForeign) || Self.namesForeignCharset(line)
    isInHeader = true
    // After a malformed header, a line may read `{…}Content-Length: 2`, so look from the end.
    guard let colon = line.lastIndex(of: UInt8(ascii: ":")),
      line[...colon].suffix(Self.lengthKey.count).map({ $0 | 0x20 }) == Self.lengthKey
    else { return true }
    let digits: [UInt8] = line[(colon + 1)...].filter { !$0.isBlank && !$0.isLineEnd }
    length = Int(String(decoding: digits, as: UTF8.self)).flatMap {
      (0...Self.longestBody).contains($0) ? $0 : nil
    }
    return true
  }

  private static func namesForeignCharset(_ line: ArraySlice<UInt8>) -> Bool {
    let words: [Substring] = String(decoding: line, as: UTF8.self).lowercased()
      .split { $0.isWhitespace || ":;=\"".contains($0) }
    guard words.first == "content-type",
      let charset = words.drop(while: { $0 != "charset" }).dropFirst().first
    else { return false }
    return charset != "utf-8" && charset != "utf8"
  }
}
