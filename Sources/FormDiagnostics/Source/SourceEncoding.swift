/// The ways in which a source file may be stored.
package enum SourceEncoding: CaseIterable, Sendable {
  case utf8WithMark, utf16LittleEndian, utf16BigEndian, utf8

  package var byteOrderMark: [UInt8] {
    switch self {
    case .utf8: []
    case .utf8WithMark: [0xEF, 0xBB, 0xBF]
    case .utf16LittleEndian: [0xFF, 0xFE]
    case .utf16BigEndian: [0xFE, 0xFF]
    }
  }
}

extension SourceText {
  /// The bytes to store, in the encoding that the file came in.
  package var stored: [UInt8] {
    guard encoding == .utf16LittleEndian || encoding == .utf16BigEndian else {
      return encoding.byteOrderMark + bytes
    }
    let shifts: [UInt16] = encoding == .utf16BigEndian ? [8, 0] : [0, 8]
    return encoding.byteOrderMark
      + text.utf16.flatMap { unit in shifts.map { UInt8(truncatingIfNeeded: unit >> $0) } }
  }
}
