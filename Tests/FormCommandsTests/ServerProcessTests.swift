import TestSupport
import Testing

struct ServerProcessTests {
  private let send = #"send() { printf 'Content-Length: %d\r\n\r\n%s' ${#1} "$1"; }"#

  @Test func aSpecThatIsNotOpenIsReadFromDisk() throws {
    let output = try Sandbox(["a b.form": "form OnDisk { field a }"]).shell(
      #"""
      \#(send)
      { send '{"id": 1, "method": "initialize"}'
        send '{"id": 2, "method": "textDocument/documentSymbol",
          "params": {"textDocument": {"uri": "file://'"$PWD"'/a%20b.form"}}}'
      } | formc lsp
      """#)
    #expect(output.out.contains(#""name": "OnDisk""#))
  }

  /// The alarm ends a server that would wait for ever.
  @Test(arguments: [("$editor", ""), ("null", "--clientProcessId=$editor")])
  func theServerEndsWithItsEditor(id: String, flag: String) throws {
    let output = try Sandbox().shell(
      #"""
      \#(send)
      mkfifo in out
      sleep 600 & editor=$!
      perl -e 'alarm 120; exec @ARGV' formc lsp \#(flag) <in >out & server=$!
      exec 3>in 4<out
      send '{"id": 1, "method": "initialize", "params": {"processId": '\#(id)'}}' >&3
      read -r header <&4
      kill -KILL $editor; wait $editor; wait $server
      """#)
    #expect(output.status == 1)
  }
}
