import Foundation
import Testing

struct EncoderAgreementTests {
    @Test(arguments: [
        (1, "COLORTERM=truecolor"), (2, "TERM=xterm-256color"), (3, "TERM=xterm"), (4, "NO_COLOR=1"),
        (5, "TERM=screen"),
    ])
    func `both encoders leave the same screen after each random frame`(seed: Int, settings: String) throws {
        let terminals = try Encoder.allCases.map {
            try Tmux(
                running: "\(settings) CELLUI_OUTPUT=\($0) bare-fixture random \(seed)", width: 41, height: 12)
        }
        for number in 0..<20 {
            var screens: [StyledScreen] = []
            // Polled, because a frame can be followed by another once tmux has said how wide its emoji are.
            try poll(orReport: {
                "Frame \(number) differs:\n" + screens.map(describe).joined(separator: "\n\n")
            }) {
                screens = try terminals.map {
                    StyledScreen(capture: try $0.tmux("capture-pane", "-p", "-e", "-N"))
                }
                return screens[0].lines[0].hasPrefix("#\(number)") && screens[0] == screens[1] ? () : nil
            }
            if number % 4 == 0 {
                for tmux in terminals {
                    try tmux.wait { _ in try tmux.cursor ?? (-1, -1) == (number * 7 % 41, number % 5) }
                }
            }
            for tmux in terminals where number < 19 { try tmux.press("n") }
        }
        // tmux's capture leaves out erased cells at the end of a row, whatever their colour, until something follows.
        let marks = "\(esc)[m" + (1...12).map { "\(esc)[\($0);41H|" }.joined()
        let screens = try terminals.map { tmux in
            try Data(marks.utf8).write(to: URL(filePath: try tmux.value(of: "#{pane_tty}")))
            try tmux.wait { $0.allSatisfy { $0.unicodeScalars.last == "|" } }
            return StyledScreen(capture: try tmux.tmux("capture-pane", "-p", "-e", "-N"))
        }
        #expect(screens[0] == screens[1])
    }

    private func describe(_ screen: StyledScreen) -> String {
        zip(screen.lines, screen.rows).map { line, row in
            line + " │ "
                + row.map { "\($0.foreground)/\($0.background)\($0.attributes.sorted().joined())" }
                .joined(separator: " ")
        }
        .joined(separator: "\n")
    }
}

@Suite(.onBothEncoders) struct DecorationOutputTests {
    @Test func `a link is opened before its text and closed after it`() throws {
        let terminal = try PseudoTerminal(fixture: "decorations")
        let text = terminal.output.replacing(/\e\[[^a-zA-Z]*[a-zA-Z]|[\r\n]/, with: "")
        #expect(text.contains("see \(esc)]8;id=1;https://example.com/a\(esc)\\manual\(esc)]8;;\(esc)\\typo"))
    }

    @Test(arguments: ["linux", "screen", "vt100"])
    func `a terminal that would print a link's address gets only its text`(name: String) throws {
        let terminal = try PseudoTerminal(fixture: "decorations", environment: ["TERM": name])
        #expect(terminal.output.contains("manual") && !terminal.output.contains("example.com"))
    }

    @Test(arguments: [("xterm-kitty", true), ("xterm-256color", false)])
    func `a curly, coloured underline is plain where the terminal would misread it`(
        name: String, isCurly: Bool
    )
        throws
    {
        let terminal = try PseudoTerminal(fixture: "decorations", environment: ["TERM": name])
        #expect(terminal.output.contains("4;4:3;58:5:1mtypo") == isCurly)
        #expect(terminal.output.contains("4mtypo") || isCurly)
    }
}
