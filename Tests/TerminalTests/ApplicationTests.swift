import Foundation
import Testing

@Suite(.onBothEncoders) struct ApplicationTests {
    @Test func `tasks, timers and the main queue all run and show with no further key`() throws {
        let tmux = try Tmux(showing: "terminal-fixture actions")
        try tmux.press("s")
        for word in ["task", "timer", "queue"] { try tmux.wait(for: word) }
    }

    @Test func `an app has state and an environment of its own`() throws {
        let tmux = try Tmux(showing: "terminal-fixture actions")
        try tmux.type("++")
        try tmux.wait(for: "app state 2")
        try tmux.press("Q")
        #expect(try tmux.waitForShell() == 5)
    }

    @Test func `run returns the status, and can be called again`() throws {
        let terminal = try PseudoTerminal(fixture: "run")
        try terminal.send("w")
        try terminal.wait(for: "again")
        try terminal.send("q")
        #expect(try terminal.waitForEnd() == .exited(0))
        terminal.expectRestored()
        #expect(terminal.aftermath.hasSuffix("statuses 3 0\r\n"))
    }

    @Test func `run works after an await, and tasks go on`() throws {
        let tmux = try Tmux(showing: "terminal-fixture async")
        try tmux.press("s")
        for word in ["task", "queue"] { try tmux.wait(for: word) }
        try tmux.resize(width: 40, height: 8)
        try tmux.waitForBorder(width: 40, height: 8)
        try tmux.press("C-z")
        try tmux.waitForShell()
        try tmux.run("fg")
        try tmux.waitForBorder(width: 40, height: 8)
        try tmux.press("w")
        try tmux.wait(for: "status 3")
    }

    @Test func `a run that would block the main queue says so instead of hanging`() throws {
        let terminal = try PseudoTerminal(running: "terminal-fixture blocking")
        #expect(try terminal.waitForEnd() == .exited(1))
        #expect(terminal.output.contains("try await Application.run"))
    }

    @Test func `a layout issue is printed once, after the terminal is restored`() throws {
        let terminal = try PseudoTerminal(fixture: "unplaced")
        terminal.discardOutput()
        terminal.resize(width: 30, height: 9)
        try terminal.wait(for: "ready")
        try terminal.send("q")
        try terminal.waitForEnd()
        #expect(terminal.count(of: "ForgetfulLayout") == 1)
        #expect(terminal.aftermath.contains("ForgetfulLayout"))
    }

    @Test func `Ctrl-L repairs a screen that something else wrote on`() throws {
        let tmux = try Tmux(showing: "terminal-fixture actions")
        try Data("\(esc)[Hscribble".utf8).write(to: URL(filePath: try tmux.value(of: "#{pane_tty}")))
        try tmux.wait(for: "scribble")
        try tmux.press("C-l")
        try tmux.waitForBorder(width: 60, height: 12)
    }

    @Test func `an animation runs to its end with no further key`() throws {
        let tmux = try Tmux(running: "terminal-fixture animation", width: 40, height: 3)
        try tmux.wait { $0.contains("slider") }
        try tmux.press("g")
        try tmux.wait { $0.contains(String(repeating: " ", count: 34) + "slider") }
    }

    #if os(Linux)
    @Test(arguments: ["", "g"])
    func `an idle app never wakes, also after an animation`(keys: String) throws {
        let terminal = try PseudoTerminal(fixture: "animation")
        try terminal.send(keys)
        func switches() throws -> [Substring] {
            try String(contentsOfFile: "/proc/\(terminal.processID)/status", encoding: .utf8)
                .split(separator: "\n").filter { $0.contains("ctxt_switches") }
        }
        try poll(orReport: { "The main thread keeps waking" }) {
            let before = try switches()
            Thread.sleep(forTimeInterval: 0.3)
            return try switches() == before ? () : nil
        }
    }

    @Test func `a key wakes no thread but the main one`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        func otherThreadsWakes() throws -> Int {
            let tasks = "/proc/\(terminal.processID)/task/"
            return try FileManager.default.contentsOfDirectory(atPath: tasks).filter {
                $0 != "\(terminal.processID)"
            }
            .flatMap {
                try String(contentsOfFile: tasks + $0 + "/status", encoding: .utf8).split(separator: "\n")
            }
            .filter { $0.hasPrefix("voluntary") }.compactMap { Int($0.filter(\.isNumber)) }.reduce(0, +)
        }
        let before = try otherThreadsWakes()
        for _ in 0..<30 {
            terminal.discardOutput()
            try terminal.send("n")
            try terminal.wait(for: endOfFrame)
        }
        // The first few may still belong to starting up.
        #expect(try otherThreadsWakes() - before < 20)
    }
    #endif
}
