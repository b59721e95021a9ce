// Prints the random forms of the Swift tests, for the browser to try. A form feed ends each.
for seed in 5000..<5060 {
  let isStructured = CommandLine.arguments.last == "structured"
  print(
    isStructured ? StructuredForm(seed: seed).text : RandomForm(seed: seed).text,
    terminator: "\u{C}")
}
