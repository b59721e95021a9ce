import Foundation
import TestSupport
import Testing

/// Forms that are small in one order of their variables, and hopeless in the order of first use.
struct QuestionnaireTests {
  private static let natural = Array(0..<100)
  private static let shuffled = natural.map { $0 * 37 % 100 }

  /// Text for each question, with `#` for its number.
  struct Shape {
    var opening = ""
    let each: String
    var separator = "\n"
    var closing = ""

    func text(_ numbers: [Int]) -> String {
      let pieces = numbers.map { each.replacingOccurrences(of: "#", with: String($0)) }
      return opening + pieces.joined(separator: separator) + closing
    }
  }

  private static let pairings = [
    Shape(each: "if A# { declareB#; if B# { field f# } }"),
    Shape(opening: "if ", each: "A# && B#", separator: " || ", closing: " { field y }"),
    Shape(opening: "field y { enabled: ", each: "(A# || B#)", separator: " && ", closing: " }"),
    Shape(each: "if A# { field f# { enabled: B# } }"),
    Shape(each: "if A# && B# { field f# }", separator: " else "),
    Shape(each: "if A# { if B# { field f# } }", separator: " else "),
    Shape(each: "if A# {} else if B# { field f# }"),
    Shape(each: "if A# { repeat r# { field f# } }"),
  ]
  private static let surveys = [
    Shape(opening: "if ", each: "A#", separator: " || ", closing: " { field x }"),
    Shape(each: "if A# { field x# }", separator: " else "),
  ]

  @Test func twoChainsThatAreTiedRungByRungAreDecided() {
    let lines = Self.shuffled.map { one in
      let next = (one + 1) % 100
      return """
        toggle a\(one); toggle b\(one); if a\(one) && b\(one) { field f\(one) }
        if a\(one) && a\(next) { field g\(one) }; if b\(one) && b\(next) { field h\(one) }

        """
    }
    let spec = compile("form Survey { field name { submit: next }\n\(lines.joined()) }")
    #expect(spec.rules == ["nextGoesNowhere"])
  }

  @Test(arguments: pairings.indices, Effort.isThorough ? [false, true] : [false])
  func areDecided(pairing: Int, hasPickers: Bool) {
    let variants = [
      (Self.surveys[0], Self.natural, true), (Self.surveys[0], Self.natural.reversed(), false),
      (Self.surveys[1], Self.shuffled, true),
    ]
    for (survey, numbers, isSurveyFirst) in variants {
      let pairs = Self.pairings[pairing].text(Self.natural)
      let sides = pairs.contains("declareB") ? ["A"] : ["A", "B"]
      let declarations = sides.map { Shape(each: "declare\($0)#").text(numbers) }
      let parts = isSurveyFirst ? [survey.text(numbers), pairs] : [pairs, survey.text(numbers)]
      let body = (declarations + parts).joined(separator: "\n")
        .replacingOccurrences(
          of: #"\b([AB]\d+)"#, with: hasPickers ? "$1 == yes" : "$1", options: .regularExpression
        )
        .replacingOccurrences(
          of: #"declare(\w+)"#,
          with: hasPickers ? "picker $1 { option no, option maybe, option yes }" : "toggle $1",
          options: .regularExpression)
      // To judge the label, the checker must join all conditions. The `allow` is found to be unused
      // only if every warning was decided too.
      let spec = compile(
        "form Survey { allow: deadAction; submit: send; field name { submit: next }\n\(body) }")
      #expect(spec.rules.filter { $0 != "nextGoesNowhere" } == ["unusedAllow"])
    }
  }
}
