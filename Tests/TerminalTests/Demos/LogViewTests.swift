import Foundation
import Testing

@Suite(.onBothEncoders) struct LogViewTests {
    private func open(_ script: String, arguments: String = "app.log", height: Int = 12) throws -> Tmux {
        let tmux = try Tmux(width: 70, height: height)
        try tmux.sandbox.write(script, to: "make.sh")
        try tmux.run("bash make.sh > app.log; logview \(arguments)")
        return tmux
    }

    private func append(_ text: String, in tmux: Tmux) throws {
        let file = try FileHandle(forWritingTo: tmux.sandbox.folder.appending(path: "app.log"))
        try file.seekToEnd()
        try file.write(contentsOf: Data(text.utf8))
        try file.close()
    }

    @Test func `a narrow status bar drops parts rather than cutting them all`() throws {
        let tmux = try open("seq 300")
        try tmux.wait(for: "300 lines")
        try tmux.resize(width: 20, height: 6)
        try tmux.wait { $0.count == 6 && $0[4].trimmingCharacters(in: .whitespaces) == "● Following" }
    }

    @Test func `it opens at the end, follows, holds still when scrolled up, and survives a resize`() throws {
        let tmux = try open("seq -f 'entry %.0f' 1000000")
        try tmux.wait(for: "1000000 entry 1000000")
        try append("half", in: tmux)
        try tmux.wait(for: "1000001 half")
        try append(" and whole\n", in: tmux)
        try tmux.wait(for: "1000001 half and whole")

        try tmux.press("PPage")
        let paused = try tmux.wait(for: "Paused")
        try append("newest\n", in: tmux)
        #expect(try tmux.wait(for: "1,000,002 lines")[0].prefix(30) == paused[0].prefix(30))

        try tmux.press("End")
        try tmux.wait(for: "Following")
        try tmux.resize(width: 30, height: 6)
        try tmux.wait { $0.count == 6 && $0[3].contains("newest") }
        try tmux.press("Home")
        try tmux.wait { $0[0].hasPrefix("      1 entry 1") }
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
    }

    @Test(arguments: [
        (#"printf 'one\rtwo\rthree\r'"#, ["1 one", "2 two", "3 three"]),
        (#"printf 'get 10%%\rget 50%%\r'"#, ["1 get 50%"]),
        (#"echo start; seq -f 'step %.0f' 999 | tr '\n' '\r'; printf '\e[Kdone\n'"#, ["1 start", "2 done"]),
    ])
    func `carriage returns end the lines of an old file, and rewrite a progress line`(
        script: String, lines: [String]
    ) throws {
        try open(script).wait {
            $0.prefix(lines.count + 1).map { $0.trimmingCharacters(in: .whitespaces) } == lines + [""]
        }
    }

    @Test func `search ignores colours and case, steps through matches and filters`() throws {
        let tmux = try open(#"printf '\e[31mERROR\e[0m: quota\n'; seq 100; echo 'error: quit'; seq 100"#)
        try tmux.wait(for: "202 lines")
        try tmux.type("/error: q\r")
        try tmux.wait { $0.joined().contains("2 of 2") && $0.joined().contains("102 error: quit") }
        try tmux.press("n")
        try tmux.wait(for: "1 ERROR: quota")
        #expect(try tmux.styledLines[0].contains("31m"))
        try tmux.press("f")
        try tmux.wait { $0[0].contains("quota") && $0[1].contains("quit") && $0[2].isEmpty }
        try append("Error: queue\n", in: tmux)
        try tmux.wait { $0[2].contains("203 Error: queue") }
        try tmux.type("/31m\r")
        try tmux.wait(for: "not found")
    }

    @Test func `a BOM, CRLF, tabs, invalid bytes and no last line feed all display`() throws {
        let tmux = try open(#"printf '\xef\xbb\xbfone\r\n\r\ncaf\xe9\r\na\tb\r\nlast'"#)
        #expect(
            try tmux.wait(for: "5 lines").prefix(5) == [
                "  1 one", "  2", "  3 caf\u{FFFD}", "  4 a       b", "  5 last",
            ])
    }

    @Test func `a line of a megabyte is cut, wraps or not, and is searched to its end`() throws {
        let tmux = try open("head -c 1000000 /dev/zero | tr '\\0' x; echo needle; echo after", height: 24)
        try tmux.wait(for: "999,006")
        try tmux.press("w")
        try tmux.wait { $0[1].contains("2 after") }
        try tmux.type("/needle\r")
        try tmux.wait(for: "xneedle")
    }

    @Test func `it follows a file that is truncated and then rotated`() throws {
        let tmux = try open("echo first")
        try tmux.wait(for: "first")
        try tmux.sandbox.write("second, and longer\n", to: "app.log")
        try tmux.wait(for: "1 second, and longer")
        try FileManager.default.moveItem(
            at: tmux.sandbox.folder.appending(path: "app.log"),
            to: tmux.sandbox.folder.appending(path: "old.log"))
        try tmux.sandbox.write("third\n", to: "app.log")
        let lines = try tmux.wait(for: "1 third")
        #expect(lines[1].contains("truncated") && lines[3].contains("replaced"))
    }

    @Test func `piped lines beyond the limit are dropped, and keys still come from the terminal`() throws {
        let tmux = try Tmux(running: "seq 500000 | logview --limit 1", width: 70, height: 8)
        let lines = try tmux.wait(for: "Ended")
        #expect(lines[5].hasPrefix("500000 500000") && lines[6].contains("last "))
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
    }

    @Test(arguments: [
        ("missing", "No such file or directory"), (".", "Is a directory"), ("app.log", "Is UTF-16"),
    ])
    func `what cannot be shown gets one line that names it`(path: String, reason: String) throws {
        let tmux = try open(#"printf '\xff\xfea\0'"#, arguments: "\(path) 2> error.txt")
        #expect(try tmux.waitForShell() == 1)
        let message = try #require(tmux.sandbox.contents(of: "error.txt"))
        #expect(message.hasPrefix("logview: \(path): \(reason)") && message.count { $0 == "\n" } == 1)
    }
}
