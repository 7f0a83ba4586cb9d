import Foundation
import Testing

@Suite(.onBothEncoders) struct SlowLinkTests {
    @Test(arguments: ["q", "x"])
    func `an answer that is still on its way at the end does not reach the shell`(key: String) throws {
        let terminal = try PseudoTerminal(running: "terminal-fixture actions", answers: false)
        try terminal.wait(for: "\(esc)[c")
        try terminal.send(key)
        Thread.sleep(forTimeInterval: 0.35)
        try terminal.send("\(esc)]11;rgb:0000/0000/0000\(esc)\\" + PseudoTerminal.attributes)
        try terminal.waitForEnd()
        // The shell's modes would have echoed it.
        #expect(!terminal.output.contains("rgb:"))
        #expect(terminal.unreadCount == 0)
    }

    @Test func `frames do not pile up behind a link that has yet to deliver the last one`() throws {
        let terminal = try PseudoTerminal(fixture: "stream", width: 160, height: 24)
        terminal.discardOutput()
        try terminal.stall()
        try terminal.wait(for: "finished")
        #expect(terminal.count(of: endOfFrame) <= 3)
    }

    @Test func `Ctrl-C ends an app whose terminal has stalled`() throws {
        let terminal = try PseudoTerminal(running: "terminal-fixture stream", width: 160, answers: false)
        try terminal.wait(for: endOfFrame)
        try terminal.stall()
        try terminal.send("\u{3}")
        #expect(try terminal.waitForEnd(isReading: false) == .killed(by: SIGINT))
        terminal.expectRestored()
    }
}
