import Foundation
import Testing

@Suite(.onBothEncoders) struct UnixMannersTests {
    @Test func `piped input is data and redirected output holds only what the app prints`() throws {
        let tmux = try Tmux(running: "printf 'q%s' uoted | terminal-fixture text > out")
        try tmux.wait(for: "│quoted")
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
        #expect(tmux.sandbox.contents(of: "out") == "read 6 bytes\n")
    }

    @Test func `command substitution captures only the result`() throws {
        let tmux = try Tmux(running: #"x=$(terminal-fixture text <<< abc); echo "[$x]""#)
        try tmux.wait(for: "│abc")
        try tmux.press("q")
        try tmux.wait(for: "[read 4 bytes]")
    }

    @Test(arguments: [("actions", "printed"), ("events", "character")])
    func `closed standard streams do no harm`(mode: String, printed: String) throws {
        let terminal = try PseudoTerminal(fixture: "\(mode) <&- >&-")
        try terminal.send("pq")
        #expect(try terminal.waitForEnd() == .exited(0))
        terminal.expectRestored()
        #expect(!terminal.output.contains(printed))
    }

    @Test func `with no terminal the app says so in one line and fails`() throws {
        let terminal = try PseudoTerminal(
            running: "terminal-fixture actions </dev/null >out 2>errors", isControlling: false)
        #expect(try terminal.waitForEnd() == .exited(1))
        #expect(terminal.sandbox.contents(of: "out") == "")
        #expect(
            terminal.sandbox.contents(of: "errors")
                == "terminal-fixture: this program needs a terminal, and has none\n")
    }

    @Test func `with no controlling terminal the app runs on that of its streams, and follows its size`()
        throws
    {
        let terminal = try PseudoTerminal(running: "terminal-fixture actions", isControlling: false)
        try terminal.wait(for: "ready")
        terminal.resize(width: 30, height: 9)
        try terminal.wait(for: "┌" + String(repeating: "─", count: 28) + "┐")
        try terminal.send("pq")
        #expect(try terminal.waitForEnd() == .exited(0))
        terminal.expectRestored()
        #expect(terminal.aftermath.contains("printed 2"))
    }

    @Test func `every line reaches a pipe's reader that prints to the terminal`() throws {
        let tmux = try Tmux(running: "terminal-fixture chatty | cat")
        try tmux.wait(for: "ready")
        try tmux.press("q")
        try tmux.waitForShell()
        let lines = try tmux.tmux("capture-pane", "-p", "-S", "-").split(separator: "\n")
        #expect(lines.filter { $0.hasPrefix("line ") } == (0...1001).map { "line \($0)" })
    }

    @Test(arguments: ["q", "x", "C-c"])
    func `a child that outlives the app can still print`(key: String) throws {
        let tmux = try Tmux(showing: "terminal-fixture actions")
        try tmux.press("k", key)
        try tmux.waitForShell()
        try tmux.sandbox.write("", to: "go")
        try tmux.wait(for: "the child speaks")
        try tmux.sandbox.waitForFile("finished")
    }

    @Test func `a terminal that cannot move its cursor is refused in one line`() throws {
        let terminal = try PseudoTerminal(running: "terminal-fixture actions", environment: ["TERM": "dumb"])
        #expect(try terminal.waitForEnd() == .exited(1))
        #expect(
            terminal.output.contains("(TERM=dumb) cannot move its cursor") && !terminal.output.contains(esc))
        #expect(terminal.count(of: "\r\n") == 1)
    }

    @Test(arguments: [
        "TERM=no-such-terminal", "TERM=", "-u TERM", "TERM=screen", "TERM=linux", "TERM=vt100", "LANG=C",
        "LC_ALL=xx_XX.UTF-8", "LINES=5 COLUMNS=20",
    ])
    func `an odd environment still gives a full window`(setting: String) throws {
        let tmux = try Tmux(showing: "env \(setting) terminal-fixture actions")
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
        #expect(try !tmux.lines.contains { $0.contains("ready") })
    }

    @Test func `the Linux console, whose description has no size, can run one app after another`() throws {
        let terminal = try PseudoTerminal(fixture: "run", environment: ["TERM": "linux"])
        try terminal.send("w")
        try terminal.wait(for: "again")
    }

    @Test func `huge LINES and COLUMNS cost no memory`() throws {
        // Short of memory for the first description that it tries, ncurses would get one without 24-bit colour.
        let terminal = try PseudoTerminal(
            running: "sh -c 'ulimit -d 500000; exec terminal-fixture styles'",
            environment: ["LINES": "30000", "COLUMNS": "30000", "COLORTERM": "truecolor"])
        try terminal.wait(for: "38;2;255;130;0")
    }
}
