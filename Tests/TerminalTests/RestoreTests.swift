import Foundation
import Testing

@Suite(.onBothEncoders) struct RestoreTests {
    @Test(arguments: [("q", 0), ("w", 3), ("x", 7), ("X", 7)] as [(String, Int32)])
    func `quitting and exiting restore the terminal and give their status`(key: String, status: Int32) throws
    {
        let terminal = try PseudoTerminal(fixture: "actions")
        #expect(!terminal.hasInitialModes)
        try terminal.send(key)
        #expect(try terminal.waitForEnd() == .exited(status))
        terminal.expectRestored()
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGBUS, SIGFPE, SIGTRAP])
    func `a signal restores even a hung app's terminal, and the parent sees it`(signal: Int32) throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.hang()
        terminal.signal(signal)
        #expect(try terminal.waitForEnd() == .killed(by: signal))
        terminal.expectRestored()
    }

    @Test func `a signal that the app handles or ignores stays the app's`() throws {
        let terminal = try PseudoTerminal(fixture: "own-signals")
        for signal in [SIGINT, SIGQUIT, SIGTERM] { terminal.signal(signal) }
        try terminal.send("n")
        try terminal.wait(for: "note0")
        #expect(!terminal.output.contains(normalScreen))
    }

    @Test func `a terminal stalled in mid-frame lets the app die, and is restored once it reads`() throws {
        let terminal = try PseudoTerminal(fixture: "stream", width: 160, height: 24, answers: false)
        try terminal.stall()
        terminal.signal(SIGTERM)
        #expect(try terminal.waitForEnd(isReading: false) == .killed(by: SIGTERM))
        terminal.expectRestored()
        let exitSequence = terminal.output.components(separatedBy: "\(esc)[<u").last ?? ""
        for reset in ["[?2026l", "[m", "[r", "[?7h"] { #expect(exitSequence.contains(esc + reset)) }
    }

    @Test func `input that the app never read is not typed into the shell`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.hang()
        try terminal.send("\(esc)[<0;1;1M\n")
        try #require(terminal.unreadCount > 0)
        terminal.signal(SIGTERM)
        try terminal.waitForEnd()
        #expect(terminal.unreadCount == 0)
    }

    @Test func `nothing is drawn once another thread has restored the terminal`() throws {
        let terminal = try PseudoTerminal(fixture: "endless-exit")
        try terminal.send("pX")
        // What was printed comes last.
        try terminal.wait(for: "complained")
        try terminal.send("n\n")
        try poll(orReport: { "The app does not read" }) { terminal.unreadCount == 0 ? () : nil }
        try terminal.hang()
        terminal.signal(SIGKILL)
        try terminal.waitForEnd()
        #expect(!terminal.aftermath.contains(endOfFrame))
    }

    @Test func `a forked child that exits leaves the terminal to its parent`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.send("f")
        try terminal.wait(for: "forked")
        #expect(!terminal.output.contains(normalScreen))
    }

    @Test(arguments: [("t", "the last words"), ("T", "the last words"), ("i", "Index out of range")])
    func `a trap on any thread leaves its message on the normal screen`(key: String, message: String) throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.send(key)
        #expect([.killed(by: SIGILL), .killed(by: SIGTRAP)].contains(try terminal.waitForEnd()))
        terminal.expectRestored()
        #expect(terminal.aftermath.contains(message + "\r\n"))
    }

    @Test(arguments: [("actions", "a", SIGABRT), ("actions", "o", SIGSEGV), ("async", "o", SIGSEGV)])
    func `abort and stack overflow restore the terminal`(mode: String, key: String, signal: Int32) throws {
        let terminal = try PseudoTerminal(fixture: mode)
        try terminal.send(key)
        #expect(try terminal.waitForEnd() == .killed(by: signal))
        terminal.expectRestored()
    }

    @Test func `a stack overflow restores the terminal after the main queue has changed threads`() throws {
        let terminal = try PseudoTerminal(fixture: "moving")
        try terminal.sandbox.waitForFile("moved")
        try terminal.send("o")
        #expect(try terminal.waitForEnd() == .killed(by: SIGSEGV))
        terminal.expectRestored()
    }

    @Test func `Swift's backtrace follows on the normal screen`() throws {
        let backtrace = "enable=yes,interactive=no,symbolicate=off,color=no"
        let terminal = try PseudoTerminal(fixture: "actions", environment: ["SWIFT_BACKTRACE": backtrace])
        try terminal.send("t")
        try terminal.waitForEnd()
        #expect(terminal.aftermath.contains("Program crashed"))
    }

    @Test func `a trap before the first frame restores the terminal`() throws {
        let terminal = try PseudoTerminal(running: "terminal-fixture early-trap")
        try terminal.waitForEnd()
        terminal.expectRestored()
        #expect(terminal.aftermath.contains("Index out of range"))
    }

    @Test(arguments: [([3], SIGINT), (Array("\(esc)[99;5u".utf8), SIGINT), ([0x1C], SIGQUIT)])
    func `Ctrl-C and Ctrl-backslash end the app by their signals`(key: [UInt8], signal: Int32) throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.send(String(decoding: key, as: UTF8.self))
        #expect(try terminal.waitForEnd() == .killed(by: signal))
        terminal.expectRestored()
    }

    @Test(arguments: ["", #"trap "" HUP;"#])
    func `a vanished terminal ends the process, with or without SIGHUP`(option: String) throws {
        let terminal = try PseudoTerminal(running: "sh -c '\(option) exec terminal-fixture actions'")
        try terminal.wait(for: endOfFrame)
        terminal.hangUp()
        #expect([.killed(by: SIGHUP), .exited(128 + SIGHUP)].contains(try terminal.waitForEnd()))
    }

    @Test func `printed output stays off the screen and appears after exit`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.send("p")
        try terminal.wait(for: "spoke")
        #expect(!terminal.output.contains("printed") && !terminal.output.contains("complained"))
        try terminal.send("q")
        try terminal.waitForEnd()
        #expect(terminal.aftermath.hasSuffix("printed 1\r\nprinted 2\r\ncomplained\r\n"))
    }

    @Test func `only the last megabyte of printed output is kept`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.send("Pq")
        try terminal.waitForEnd()
        #expect(terminal.bytes.reversed().starts(with: "printed 200000\r\ncomplained\r\n".utf8.reversed()))
        let kept = terminal.bytes.count { $0 != UInt8(ascii: "\r") }
        #expect((0..<4000).contains(kept - (1 << 20)))
    }
}
