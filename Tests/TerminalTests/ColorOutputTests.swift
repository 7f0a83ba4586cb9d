import Foundation
import Testing

@Suite(.onBothEncoders) struct ColorOutputTests {
    /// The SGR parameters that tmux sets between the previous word and `word`.
    private func style(of word: String, in tmux: Tmux) throws -> String {
        let line = try #require(try tmux.styledLines.first { $0.contains(word) })
        return line.components(separatedBy: word)[0].matches(of: /\[([\d;]+)m/).map(\.1)
            .filter { !["0", "39", "49"].contains($0) }.joined(separator: " ")
    }

    private func styles(_ settings: String) throws -> Tmux {
        let tmux = try Tmux(running: "\(settings) terminal-fixture styles")
        try tmux.wait(for: "strikethrough")
        return tmux
    }

    @Test(arguments: [
        ("COLORTERM=truecolor", ["31", "92", "38;5;45", "38;2;255;130;0", "48;2;0;0;100"]),
        ("", ["31", "92", "38;5;45", "38;5;208", "48;5;17"]),
        ("TERM=screen", ["31", "32", "36", "33", "44"]),
        ("NO_COLOR=1 COLORTERM=truecolor", ["", "", "", "", ""]),
    ])
    func `each colour is the nearest that the terminal has`(settings: String, expected: [String]) throws {
        let tmux = try styles(settings)
        let words = ["theme", "bright", "palette", "direct", "paper"]
        #expect(try words.map { try style(of: $0, in: tmux) } == expected)
    }

    @Test(arguments: ["", "TERM=xterm-256color", "NO_COLOR=1"])
    func `attributes reach the terminal, with or without colour`(settings: String) throws {
        let tmux = try styles(settings)
        let words = ["bold", "dim", "italic", "underline", "strikethrough"]
        #expect(try words.map { try style(of: $0, in: tmux) } == ["1", "2", "3", "4", "9"])
    }

    @Test func `a gap between coloured words costs no change of colour`() throws {
        let terminal = try PseudoTerminal(fixture: "words")
        #expect(terminal.output.contains("\(esc)[31mone two \(esc)[32mthree"))
    }

    @Test func `reverse video and the cursor reach the terminal`() throws {
        let tmux = try Tmux(running: "NO_COLOR=1 bare-fixture events")
        try tmux.wait { try $0[0] == "@" && tmux.cursor ?? (0, 0) == (5, 2) }
        #expect(try style(of: "@", in: tmux) == "7")
    }

    @Test func `the focus is visible with no colour`() throws {
        let tmux = try Tmux(running: "NO_COLOR=1 terminal-fixture buttons")
        for word in ["first", "second"] {
            try tmux.wait { lines in
                try lines.contains { $0.contains(word) } && style(of: word, in: tmux).contains("7")
            }
            try tmux.press("Tab")
        }
    }

    @Test func `a selection is a whole bar with no colour`() throws {
        let tmux = try Tmux(running: "NO_COLOR=1 terminal-fixture selection", width: 40, height: 6)
        try tmux.wait(for: "chosen")
        try tmux.press("Tab")
        try tmux.wait { _ in
            try tmux.tmux("capture-pane", "-p", "-e", "-N").contains(/[\[;]7m *chosen {30}/)
        }
        #expect(try style(of: "plain", in: tmux) == "")
    }

    @Test func `the palette is never redefined or reset`() throws {
        let terminal = try PseudoTerminal(fixture: "styles", environment: ["COLORTERM": "truecolor"])
        try terminal.send("q")
        try terminal.waitForEnd()
        #expect(!terminal.output.contains("\(esc)]4;") && !terminal.output.contains("\(esc)]104"))
    }

    @Test(arguments: [(300, 225), (200, 200)])
    func `more colour pairs than ncurses holds stay correct, in one frame or over two`(
        width: Int, height: Int
    ) throws {
        let tmux = try Tmux(
            running: "COLORTERM=truecolor bare-fixture gradient", width: width, height: height)
        for frame in 0..<2 {
            let expected = frame * width * height..<(frame + 1) * width * height
            try tmux.wait { _ in try colors(in: tmux.tmux("capture-pane", "-p", "-e")).elementsEqual(expected)
            }
            try tmux.press("n")
        }
    }

    private func colors(in capture: String) -> [Int] {
        capture.utf8.split(separator: 0x1B).filter { $0.starts(with: "[38;2;".utf8) }.map { sequence in
            var (color, component) = (0, 0)
            for byte in sequence.dropFirst(6) {
                if byte == UInt8(ascii: "m") { break }
                (color, component) =
                    byte == 0x3B ? ((color + component) << 8, 0) : (color, component * 10 + Int(byte - 48))
            }
            return color + component
        }
    }

    @Test func `the colour scheme follows the terminal's background`() throws {
        let terminal = try PseudoTerminal(fixture: "scheme", environment: ["COLORFGBG": "0;15"])
        #expect(terminal.output.contains("light"))
        try terminal.wait(for: "\(esc)]11;?")
        try terminal.send("\(esc)]11;rgb:1c1c/1c1c/2020\(esc)\\")
        try terminal.wait(for: "dark")
    }

    @Test(arguments: [("0;15", true), ("15;0", false)])
    func `dim text is sent as grey on a light background`(colors: String, isGray: Bool) throws {
        let terminal = try PseudoTerminal(fixture: "scheme", environment: ["COLORFGBG": colors])
        #expect(terminal.output.contains("38;5;244") == isGray)
    }

    @Test func `a change is one synchronized frame that holds little else`() throws {
        let terminal = try PseudoTerminal(fixture: "actions")
        // After a second large frame the terminal is asked to confirm them, and then not again for a while.
        terminal.discardOutput()
        try terminal.send("\u{C}")
        try terminal.wait(for: endOfFrame + "\(esc)[c")
        terminal.discardOutput()
        try terminal.send("n")
        try terminal.wait(for: endOfFrame)
        #expect(terminal.output.hasPrefix("\(esc)[?2026h") && terminal.output.hasSuffix("note0" + endOfFrame))
        #expect(terminal.bytes.count < 40)
    }
}
