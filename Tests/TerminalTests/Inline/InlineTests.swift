import Foundation
import Testing

struct InlineTests {
    private let box = InlineShell.box()

    // MARK: Finished lines

    @Test func `finished lines, a long one, a view and what the app prints all go above the region`() throws {
        let shell = try InlineShell()
        try shell.tmux.type("LWVP")
        let long = String(repeating: "long ", count: 50) + "end"
        try shell.expect((1...30).map { "finished \($0)" } + [long, "styled", "printed"] + box)
        #expect(try shell.tmux.styledLines.contains { $0.contains("\(esc)[31mstyled") })
    }

    @Test func `a child's lines appear whole as they happen, even while the app is blocked`() throws {
        let shell = try InlineShell()
        try shell.tmux.type("C")
        try shell.expect(["child out", "child err"])
        try shell.tmux.sandbox.write("", to: "go")
        try shell.expect(["child out", "child err"] + box)
    }

    @Test func `of 100,000 printed lines none is lost, and they cost few frames`() throws {
        let terminal = try PseudoTerminal(fixture: "inline")
        try terminal.send("FQ")
        try terminal.waitForEnd()
        let flood = Data((1...100_000).map { "flood \($0)\r\n" }.joined().utf8)
        let output = terminal.output.replacingOccurrences(of: endOfFrame, with: "")
        #expect(Data(output.utf8).range(of: flood) != nil)
        #expect(terminal.bytes.count < flood.count + 5000)
    }

    @Test func `lines that a pipe's reader prints are not drawn over`() throws {
        let shell = try InlineShell(command: "terminal-fixture inline | cat")
        try shell.tmux.type("V")
        try shell.expect(["styled"] + box)
    }

    @Test func `starting in mid-line keeps that line`() throws {
        try InlineShell(command: "printf unfinished; terminal-fixture inline").expect(["unfinished"] + box)
    }

    // MARK: Resizing

    @Test(arguments: [40, 1], [[60, 100], [30, 80], Array((70...79).reversed())])
    func `a change of width leaves one frame and the history whole`(earlierCount: Int, widths: [Int]) throws {
        let shell = try InlineShell(earlierCount: earlierCount)
        try shell.tmux.type("a")
        try shell.expect(InlineShell.box(keys: "a"))
        for width in widths {
            try shell.tmux.resize(width: width, height: 24)
            // Ten steps are a drag, which does not wait for the app.
            if widths.count == 2 || width == widths.last {
                try shell.expect(InlineShell.box(width: width, keys: "a"))
            }
        }
    }

    @Test(arguments: [40, 1])
    func `a change of height leaves one frame and the history whole`(earlierCount: Int) throws {
        let shell = try InlineShell(earlierCount: earlierCount)
        for (height, keys) in [(10, "a"), (8, "aa"), (30, "aaa")] {
            try shell.tmux.resize(width: 80, height: height)
            try shell.tmux.type("a")
            try shell.expect(InlineShell.box(keys: keys))
        }
    }

    @Test func `lines that are finished during a drag survive, once each`() throws {
        let shell = try InlineShell(earlierCount: 40)
        try shell.tmux.type("K")
        try shell.tmux.wait(for: "tick 2")
        for width in stride(from: 90, through: 110, by: 4) { try shell.tmux.resize(width: width, height: 24) }
        try shell.expect((1...60).map { "tick \($0)" } + InlineShell.box(width: 110, keys: "60"))
    }

    @Test(arguments: [("xterm-kitty", true), ("xterm-256color", false)])
    func `kitty's cursor is lifted to where the rewrapped region has to start`(name: String, isLifted: Bool)
        throws
    {
        let terminal = try PseudoTerminal(fixture: "inline", environment: ["TERM": name])
        terminal.discardOutput()
        terminal.resize(width: 30, height: 24)
        try terminal.wait(for: "\(esc)[J")
        // Five rows of 80 cells take three rows each.
        #expect(terminal.output.contains("\(esc)[14B\(esc)[14A") == isLifted)
    }

    // MARK: Tall regions

    @Test func `a region taller than the window shows its newest rows and stamps no copy`() throws {
        let shell = try InlineShell()
        let tall = InlineShell.box(rowCount: 50)
        try shell.tmux.type("G")
        try shell.expect(tall.suffix(23))
        try shell.tmux.resize(width: 100, height: 16)
        try shell.expect(InlineShell.box(width: 100, rowCount: 50).suffix(15))
        try shell.tmux.type("G")
        try shell.expect(InlineShell.box(width: 100))
    }

    @Test func `a change in a tall region rewrites only its own cells`() throws {
        let terminal = try PseudoTerminal(fixture: "inline")
        try terminal.send("G")
        try terminal.wait(for: "49")
        terminal.discardOutput()
        try terminal.send("z")
        try terminal.wait(for: "z")
        #expect(
            terminal.bytes.count < 80 && !terminal.output.contains("[J") && !terminal.output.contains("row"))
    }

    // MARK: Keys, stopping and ending

    @Test func `type-ahead reaches the app, and Return does not tear the frame`() throws {
        let terminal = try PseudoTerminal(
            running: "sh -c 'until [ -e go ]; do sleep 0.01; done; terminal-fixture inline'")
        try terminal.send("ab\rc")
        try terminal.sandbox.write("", to: "go")
        try terminal.wait(for: "ab⏎c")

        let shell = try InlineShell()
        try shell.tmux.type("\r\r")
        try shell.expect(InlineShell.box(keys: "⏎⏎"))
    }

    @Test func `keys that the app never read are left for the shell`() throws {
        let terminal = try PseudoTerminal(fixture: "inline")
        try terminal.send("C")
        try terminal.wait(for: "child err")
        try terminal.send("ls\n")
        terminal.signal(SIGTERM)
        try terminal.waitForEnd()
        #expect(terminal.unreadCount == 3)
    }

    @Test func `after Ctrl-Z and fg the region is drawn below what the shell printed`() throws {
        let shell = try InlineShell()
        try shell.tmux.type("ab\u{1A}")
        try shell.tmux.waitForShell()
        try shell.tmux.run("fg")
        try shell.tmux.wait { _ in try shell.history.suffix(5) == InlineShell.box(keys: "ab") }
        #expect(try shell.history.count { $0.hasPrefix("┌") } == 1)
        #expect(try shell.history.contains { $0.contains("Stopped") })
    }

    @Test(arguments: [("Q", 0), ("X", 7), ("\u{3}", 130)])
    func `the last frame stays, with a clean prompt below it`(key: String, status: Int) throws {
        let shell = try InlineShell()
        try shell.tmux.type(key)
        #expect(try shell.tmux.waitForShell() == status)
        // bash starts a new line after Ctrl-C.
        try shell.expect(box + (status == 130 ? ["", "$"] : ["$"]))
    }

    @Test func `the last frame is whole however tall it is, or is erased if the app asks`() throws {
        let tall = try InlineShell()
        try tall.tmux.type("GQ")
        try tall.expect(InlineShell.box(rowCount: 50) + ["$"])

        let erased = try InlineShell(command: "terminal-fixture inline-mouse")
        try erased.tmux.type("PQ")
        try erased.expect(["printed", "$"])
    }

    @Test func `a crash restores the terminal and leaves its message`() throws {
        let shell = try InlineShell()
        try shell.tmux.type("T")
        try shell.tmux.waitForShell()
        #expect(try shell.history.contains { $0.hasSuffix("Fatal error: the last words") })
    }

    @Test func `the mouse is the terminal's unless the app asks for it`() throws {
        let plain = try InlineShell()
        #expect(try plain.tmux.value(of: "#{mouse_any_flag}") == "0")

        let shell = try InlineShell(earlierCount: 5, command: "terminal-fixture inline-mouse")
        // A click before the terminal has said where the region is has no place.
        try shell.tmux.wait { lines in
            try shell.tmux.click(x: 2, y: 8)
            return lines[8].contains("<click>")
        }
    }

    @Test func `a program can run inline and in full screen in turn`() throws {
        let shell = try InlineShell(command: "terminal-fixture in-turn")
        try shell.tmux.type("aQ")
        try shell.tmux.wait(for: "ready")
        try shell.tmux.type("q")
        try shell.expect(InlineShell.box(keys: "a") + box)
    }

    // MARK: Odd terminals, and none

    @Test func `a terminal that never answers causes no hang, and a file gets no query`() throws {
        let terminal = try PseudoTerminal(
            fixture: "inline > out", environment: ["TERM": "tmux-256color"], answers: false)
        try terminal.send("VQ")
        #expect(try terminal.waitForEnd() == .exited(0))
        terminal.expectRestored()
        #expect(terminal.output.contains("\(esc)[6n") && terminal.sandbox.contents(of: "out") == "styled\n")
    }

    @Test func `an answer that comes after the app has quit does not reach the shell`() throws {
        let terminal = try PseudoTerminal(fixture: "inline", answers: false)
        try terminal.send("Q")
        Thread.sleep(forTimeInterval: 0.1)
        try terminal.send(PseudoTerminal.attributes)
        try terminal.waitForEnd()
        #expect(!terminal.output.contains("62;22c") && terminal.unreadCount == 0)
    }

    @Test func `with no terminal, lines come as they are finished and the last frame at the end`() throws {
        let terminal = try PseudoTerminal(
            running: "terminal-fixture inline >out 2>errors", environment: ["COLUMNS": "20"])
        try poll(orReport: { "No lines came" }) {
            terminal.sandbox.contents(of: "out") == "first\nsecond\nthird\n" ? () : nil
        }
        try terminal.sandbox.write("", to: "go")
        #expect(try terminal.waitForEnd() == .exited(0))
        #expect(
            terminal.sandbox.contents(of: "errors")
                == InlineShell.box(width: 20, keys: "done").map { $0 + "\n" }.joined())
        #expect(terminal.bytes.isEmpty)
    }

    @Test(arguments: [["CI": "true"], ["TERM": "dumb"]])
    func `in CI and on a dumb terminal no escape sequence is sent`(environment: [String: String]) throws {
        let terminal = try PseudoTerminal(
            running: "sh -c ': > go; terminal-fixture inline'", environment: environment)
        try terminal.waitForEnd()
        #expect(terminal.output.contains("keys:done") && !terminal.bytes.contains(0x1B))
    }
}
