import Foundation
import Testing

@Suite(.onBothEncoders) struct LoadTests {
    private func topEdge(width: Int) -> String { "┌" + String(repeating: "─", count: width - 2) + "┐" }

    @Test func `a burst of 2,000 resizes is drawn for the latest size only`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        terminal.discardOutput()
        // Stopped, the app is as slow as can be, so the count does not depend on the machine.
        terminal.signal(SIGSTOP)
        for step in 0..<2000 { terminal.resize(width: 20 + step % 90, height: 5 + step % 30) }
        terminal.resize(width: 120, height: 40)
        terminal.signal(SIGCONT)
        try terminal.wait(for: topEdge(width: 120))
        #expect(terminal.count(of: "┌") == terminal.count(of: topEdge(width: 120)))
    }

    @Test func `resizes that pile up behind a busy handler cost one frame`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        try terminal.hang()
        terminal.discardOutput()
        for width in 20...120 {
            terminal.resize(width: width, height: 10)
            // Lets the process take each signal, which the kernel would otherwise merge.
            Thread.sleep(forTimeInterval: 0.001)
        }
        try terminal.sandbox.write("", to: "go")
        try terminal.wait(for: topEdge(width: 120))
        try terminal.send("n")
        try terminal.wait(for: "note0")
        #expect(terminal.count(of: "┌") == 1)
    }

    @Test func `a frame laid out for another size is not drawn`() throws {
        let terminal = try PseudoTerminal(running: "bare-fixture pastes", width: 5, height: 1)
        try terminal.wait(for: "\(esc)[?1049h")
        try terminal.send("\(esc)[200~old\(esc)[201~\(esc)[200~new  \(esc)[201~")
        try terminal.wait(for: "new")
        #expect(!terminal.output.contains("old"))
    }

    @Test func `a running app ends a burst of resizes on the right screen`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        for step in 0..<2000 { terminal.resize(width: 20 + step % 90, height: 5 + step % 30) }
        terminal.resize(width: 120, height: 40)
        try terminal.wait(for: topEdge(width: 120))
        try terminal.send("q")
        try terminal.waitForEnd()
        #expect(
            terminal.output.components(separatedBy: "\(esc)[2J").last?.contains(topEdge(width: 120)) == true)
    }

    @Test func `5,000 keys in one write all arrive, in order, in a few frames`() throws {
        let terminal = try PseudoTerminal(fixture: "keys")
        let keys = String((1000..<2250).map(String.init).joined())
        try terminal.send(keys + "\u{4}")
        try terminal.waitForEnd()
        #expect(terminal.aftermath.contains("typed \(keys)."))
        #expect(terminal.count(of: endOfFrame) < 50)
    }

    @Test func `a window of no size draws nothing until it grows`() throws {
        let terminal = try PseudoTerminal(running: "terminal-fixture actions", width: 0, height: 0)
        // The bell is rung by a key, which is read after the first frame.
        try terminal.wait(for: "\(esc)]11;?")
        try terminal.send("b")
        try terminal.wait(for: "\u{7}")
        #expect(!terminal.output.contains(endOfFrame))
        terminal.resize(width: 30, height: 9)
        try terminal.wait(for: topEdge(width: 30))
        #expect(terminal.count(of: "┌") == terminal.count(of: topEdge(width: 30)))
        terminal.resize(width: 0, height: 0)
        try terminal.send("nq")
        #expect(try terminal.waitForEnd() == .exited(0))
    }

    @Test func `windows from 1x1 to 1000x300 are drawn in full`() throws {
        let tmux = try Tmux(showing: "terminal-fixture actions", width: 1000, height: 300)
        try tmux.resize(width: 1, height: 1)
        try tmux.resize(width: 2, height: 2)
        try tmux.wait { $0.first?.hasPrefix("┌") == true }
        try tmux.resize(width: 20, height: 6)
        try tmux.waitForBorder(width: 20, height: 6)
    }

    @Test func `a window beyond the limit is drawn to the limit`() throws {
        let terminal = try PseudoTerminal(fixture: "actions", width: 2500, height: 6)
        #expect(terminal.output.contains(topEdge(width: 2000)))
    }

    @Test func `a stalled terminal holds nothing up and then gets the latest frame, not a backlog`() throws {
        let terminal = try PseudoTerminal(fixture: "stream", width: 160, height: 24, answers: false)
        try terminal.stall()
        try terminal.wait(for: "finished")
        #expect(terminal.count(of: endOfFrame) < 100)
    }
}
