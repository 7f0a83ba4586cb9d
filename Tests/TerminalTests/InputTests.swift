import Foundation
import Testing

@Suite(.onBothEncoders) struct InputTests {
    private func waitForEvents(_ expected: [String], in sandbox: Sandbox) throws {
        try poll(orReport: { "The events were: \(sandbox.contents(of: "log") ?? "")" }) {
            sandbox.contents(of: "log")?.split(separator: "\n").map(String.init) == expected ? () : nil
        }
    }

    @Test func `tmux's keys and pastes arrive as themselves`() throws {
        let tmux = try Tmux(running: "bare-fixture events > log")
        try tmux.wait(for: "@")
        try tmux.press("NPage", "Home", "S-Up", "C-Right", "M-x", "F5", "BTab", "é", "C-s", "Enter")
        try tmux.paste("one\ntwo\nq")
        try tmux.press("Escape")
        try waitForEvents(
            [
                "key pageDown 0", "key home 0", "key up 1", "key right 4", #"key character("x") 2"#,
                "key function(5) 0",
                "key tab 1", #"key character("é") 0"#, #"key character("s") 4"#, "key enter 0", "paste 9",
                "key escape 0",
            ], in: tmux.sandbox)
    }

    @Test func `the terminal is asked for drags, SGR reports, pastes and unambiguous keys`() throws {
        let terminal = try PseudoTerminal(fixture: "events")
        for mode in ["?1002h", "?1006h", "?2004h", ">5u"] {
            #expect(terminal.output.contains("\(esc)[\(mode)"))
        }
    }

    /// Timers on one queue fire in the order of their deadlines, however busy the machine is.
    @Test func `a lone Esc is a key within 50 ms`() throws {
        let terminal = try PseudoTerminal(fixture: "events > log")
        try terminal.send("!" + esc)
        try waitForEvents(["key escape 0", "after 50 ms"], in: terminal.sandbox)
    }

    @Test func `a sequence that never ends does not swallow a later key`() throws {
        let terminal = try PseudoTerminal(fixture: "events > log")
        try terminal.send("?\(esc)[1;")
        try waitForEvents(["after 1000 ms"], in: terminal.sandbox)
        try terminal.send("x")
        try waitForEvents(["after 1000 ms", #"key character("x") 0"#], in: terminal.sandbox)
    }

    @Test func `a paste outlasts a pause of a second, but not lasting silence`() throws {
        let terminal = try PseudoTerminal(fixture: "events > log")
        try terminal.send("?\(esc)[200~abc")
        try waitForEvents(["after 1000 ms", "paste 3"], in: terminal.sandbox)
    }

    @Test func `a report cut just after Esc is one event, within ESCDELAY`() throws {
        let terminal = try PseudoTerminal(fixture: "events > log", environment: ["ESCDELAY": "20000"])
        try terminal.send("a" + esc)
        try waitForEvents([#"key character("a") 0"#], in: terminal.sandbox)
        Thread.sleep(forTimeInterval: 0.1)
        try terminal.send("[<0;300;2M")
        try waitForEvents([#"key character("a") 0"#, "mouse 299 1"], in: terminal.sandbox)
    }

    @Test func `a thousand wheel reports are all wheel reports`() throws {
        let terminal = try PseudoTerminal(fixture: "events > log")
        try terminal.send(String(repeating: "\(esc)[<65;10;10M", count: 1000))
        try waitForEvents(Array(repeating: "mouse 9 9", count: 1000), in: terminal.sandbox)
    }

    @Test func `a megabyte paste is one event, read in blocks`() throws {
        let terminal = try PseudoTerminal(fixture: "events > log")
        let line = String(repeating: "q", count: 63) + "\r"
        try terminal.send("\(esc)[200~" + String(repeating: line, count: 1 << 14) + "\(esc)[201~")
        try waitForEvents(["paste \(1 << 20)"], in: terminal.sandbox)
        #if os(Linux)
        let counts = try String(contentsOfFile: "/proc/\(terminal.processID)/io", encoding: .utf8)
        let reads = try #require(counts.firstMatch(of: /syscr: (\d+)/).flatMap { Int($0.1) })
        #expect(reads < (1 << 20) / 64)
        #endif
    }
}
