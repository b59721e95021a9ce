import FormUtilities

extension UInt8 {
  var percentEncoded: String {
    "%" + ("0" + Unicode.Scalar(self).hex).suffix(2)
  }
}
