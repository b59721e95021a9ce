nonisolated extension Formc {
  /// Which errors a ready-made form shows, and whether it is being submitted.
  nonisolated struct SubmitProgress<Field: Hashable & Sendable> {
    private(set) var isSubmitting: Bool = false
    /// An error of the submit handler that belongs to no field.
    private(set) var failure: String?
    /// The fields whose errors may show, because they were left or the form was submitted.
    private var revealed: Swift.Set<Field> = []
    private var revealedOthers: Swift.Set<String> = []
    /// The errors that the submit handler threw.
    private var rejected = Errors<Field>()

    func visible(_ errors: Errors<Field>) -> Errors<Field> {
      var shown: Errors<Field> = rejected
      shown.fields.merge(errors.fields.filter { revealed.contains($0.key) }) { $1 }
      shown.others.merge(errors.others.filter { revealedOthers.contains($0.key) }) { $1 }
      return shown
    }

    mutating func left(_ field: Field) {
      revealed.insert(field)
    }

    /// An error that the handler threw is about the old text, so an edit clears it.
    mutating func edited(_ field: Field) {
      rejected[field] = nil
    }

    mutating func edited(other name: String) {
      rejected.others[name] = nil
    }

    /// A field that comes back, or a new row with a used id, starts untouched.
    mutating func forget(unless isLive: (Field) -> Bool) {
      revealed = revealed.filter(isLive)
      rejected.fields = rejected.fields.filter { isLive($0.key) }
    }

    /// The same for the toggles, pickers and dates of a row that is gone.
    mutating func forgetOthers(except names: Swift.Set<String>) {
      revealedOthers.formIntersection(names)
      rejected.others = rejected.others.filter { names.contains($0.key) }
    }

    mutating func reveal(_ errors: Errors<Field>) {
      revealed.formUnion(errors.fields.keys)
      revealedOthers.formUnion(errors.others.keys)
    }

    mutating func startSubmitting() {
      (isSubmitting, failure, rejected) = (true, nil, Errors())
    }

    mutating func finishSubmitting(rejected: Errors<Field> = Errors(), failure: String? = nil) {
      (isSubmitting, self.failure, self.rejected) = (false, failure, rejected)
    }
  }
}
