import Foundation
import Testing

/// What the four layout demos have in common.
@Suite(.onBothEncoders) struct LayoutDemoTests {
    private static let demos = ["flow-demo", "radial-demo", "priority-demo", "gallery-demo"]

    @Test(arguments: demos)
    func `a demo follows the window from one cell to 300 by 100, and leaves the shell as it was`(demo: String)
        throws
    {
        let tmux = try Tmux(running: demo)
        let first = try tmux.wait { $0[0].hasSuffix("80x24") && $0[23].contains("q Quit") }
        for (width, height) in [(1, 1), (300, 100), (2, 40), (40, 1), (20, 6)] {
            try tmux.resize(width: width, height: height)
            guard width >= 20, height >= 6 else { continue }
            try tmux.wait {
                $0.count == height && $0[0].count == width && $0[0].hasSuffix("\(width)x\(height)")
                    && $0[height - 1].contains("q Quit")
            }
        }
        try tmux.resize(width: 80, height: 24)
        try tmux.wait { $0 == first }
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
    }

    @Test(arguments: demos)
    func `a demo starts and quits in a window of one cell`(demo: String) throws {
        let terminal = try PseudoTerminal(running: demo, width: 1, height: 1)
        try terminal.wait(for: "\u{1B}[?1049h")
        try terminal.send("q")
        #expect(try terminal.waitForEnd() == .exited(0))
        #expect(terminal.hasInitialModes)
    }

    @Test(arguments: zip(demos, ["Swift", " 11", "Deploy", "Jupiter"]))
    func `cards keep their shape with no colour`(demo: String, label: String) throws {
        let tmux = try Tmux(running: "NO_COLOR=1 " + demo)
        let row = try #require(tmux.wait(for: label).firstIndex { $0.contains(label) })
        #expect(try tmux.styledLines[row].contains(#/\[(\d+;)*7m/#))
    }

    @Test(arguments: demos)
    func `help needs no terminal`(demo: String) throws {
        let terminal = try PseudoTerminal(running: "\(demo) --help > help", isControlling: false)
        #expect(try terminal.waitForEnd() == .exited(0))
        #expect(terminal.sandbox.contents(of: "help")?.hasPrefix("Usage: \(demo)") == true)
    }

    @Test(arguments: demos)
    func `an unknown option is refused in one line`(demo: String) throws {
        let terminal = try PseudoTerminal(running: "\(demo) --fast")
        #expect(try terminal.waitForEnd() == .exited(2))
        #expect(terminal.output == "\(demo): unknown option \"--fast\"; try --help\r\n")
    }
}
