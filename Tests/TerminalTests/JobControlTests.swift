import Foundation
import Testing

@Suite(.onBothEncoders) struct JobControlTests {
    @Test func `a handler can take Ctrl-C and Ctrl-Z`() throws {
        let terminal = try PseudoTerminal(fixture: "keys")
        try terminal.send("\u{3}\u{1A}\u{4}")
        #expect(try terminal.waitForEnd() == .exited(0))
        #expect(terminal.count(of: normalScreen) == 1)
    }

    @Test(arguments: ["terminal-fixture actions", "sh -c 'terminal-fixture actions; true'"])
    func `Ctrl-Z and fg work repeatedly and pick up a new size`(command: String) throws {
        let tmux = try Tmux(showing: command)
        for (width, height) in [(50, 10), (70, 14)] {
            try tmux.press("C-z")
            #expect(try tmux.waitForShell() == 128 + Int(SIGTSTP))
            try tmux.resize(width: width, height: height)
            try tmux.run("fg")
            try tmux.waitForBorder(width: width, height: height)
            #expect(try tmux.value(of: "#{alternate_on} #{mouse_sgr_flag} #{cursor_flag}") == "1 1 0")
        }
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
    }

    @Test func `SIGTSTP from another process restores the terminal too`() throws {
        let tmux = try Tmux(showing: "sh -c 'echo $$ > pid; exec terminal-fixture actions'")
        let process = try #require(tmux.sandbox.contents(of: "pid").flatMap { pid_t($0.dropLast()) })
        kill(process, SIGTSTP)
        #expect(try tmux.waitForShell() == 128 + Int(SIGTSTP))
    }

    @Test func `after SIGSTOP and SIGCONT the modes and the screen are the app's again`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        terminal.signal(SIGSTOP)
        terminal.resetModes()
        terminal.discardOutput()
        terminal.signal(SIGCONT)
        try terminal.wait(for: "ready")
        #expect(!terminal.hasInitialModes)
    }

    @Test func `an app started in the background waits for fg, and restores the shell's own modes`() throws {
        // The job notes the modes itself, because bash repairs them after one that it has continued.
        let job = "until [ -e go ]; do sleep 0.01; done; terminal-fixture actions; stty -g > after"
        let tmux = try Tmux(running: "set -b; stty -g > before; (\(job)) &", width: 60, height: 12)
        // From its prompt on, the shell's line editor has modes of its own in force.
        try tmux.waitForShell()
        try tmux.wait { $0.contains("$") }
        try tmux.sandbox.write("", to: "go")
        try tmux.wait(for: "Stopped")
        try tmux.run("fg")
        try tmux.waitForBorder(width: 60, height: 12)
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
        let before = try #require(tmux.sandbox.contents(of: "before"))
        #expect(tmux.sandbox.contents(of: "after") == before)
    }
}
