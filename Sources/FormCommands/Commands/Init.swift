import FormChecker
import FormGenerators
import FormIO
import FormSyntax
import FormUtilities

enum Init {
  static let command = Command(
    name: "init", summary: "Write a starter spec",
    operands: .word("NAME", choices: [], isRequired: false),
    examples: [
      ("formc init Login", "Write Login.form, into Specs/ if that exists"),
      ("formc init App/Forms/Login.form", "Write it to this path"),
    ],
    run: run)

  private static func run(_ invocation: Invocation) throws(Failure) -> ExitStatus {
    let typed: String = invocation.operands.first ?? "MyForm"
    let file: String = typed.hasSuffix(".form") ? typed : typed + ".form"
    let name = String(file.fileName.dropLast(".form".count))
    guard Lexer.isName(name), !ReservedName.applies(to: name, of: .form) else {
      throw Failure(
        "\(name.quoted) cannot be the name of a form",
        help: "use one word that starts with a letter, such as SignUp")
    }
    let path: String =
      file == file.fileName && FileSystem.isFolder("Specs") ? "Specs/" + file : file
    let lines: [String] = Templates.starterForm.lines.map {
      $0 == "form Starter {" ? "form \(name) {" : String($0)
    }

    try FileSystem.createFolder(path.folder)
    guard try FileSystem.create(path, bytes: (lines.joined(separator: "\n") + "\n").utf8) else {
      throw Failure("'\(path)' exists already", help: "choose another name: formc init NAME")
    }
    try Terminal.print("Wrote \(path.visible). Try: formc walk \(path.visible)\n")
    return .fine
  }
}
