import Foundation
import Testing

@Suite(.onBothEncoders) struct TextOutputTests {
    private func box(showing text: String, settings: String = "") throws -> Tmux {
        let tmux = try Tmux(width: 40, height: 30)
        try tmux.sandbox.write(text, to: "text")
        try tmux.run("\(settings) terminal-fixture text < text")
        try tmux.wait { $0.contains { $0.hasSuffix("─┘") || $0.hasSuffix("-+") } }
        return tmux
    }

    @Test func `no text or title reaches the terminal as a control sequence`() throws {
        let attack = #"\033]0;pwn\007\033[31;5m\302\2332J\342\200\256"#
        let terminal = try PseudoTerminal(running: #"sh -c "printf '\#(attack)' | terminal-fixture text""#)
        try terminal.wait(for: endOfFrame)
        #expect(terminal.output.contains("pwn"))
        for raw in ["\(esc)]0;", "\u{7}", "\(esc)[31;5m", "\u{9B}", "\u{202E}"] {
            #expect(Data(terminal.bytes).range(of: Data(raw.utf8)) == nil, "\(raw.debugDescription)")
        }
    }

    @Test(arguments: [
        (#"\033]0;\007"#, "␛]0;␇"), (#"\177"#, "␡"), (#"\b\016"#, "␈␎"), (#"\302\233\342\200\256"#, "��"),
    ])
    func `every kind of view shows control characters as symbols`(controls: String, symbols: String) throws {
        let terminal = try PseudoTerminal(fixture: #"views "$(printf 'a\#(controls)z')""#)
        #expect(terminal.count(of: "a\(symbols)z") == 6)
    }

    @Test(arguments: ["tmux-256color", "xterm-256color"])
    func `nothing stale or split is left as wide and narrow text changes`(name: String) throws {
        let tmux = try Tmux(running: "TERM=\(name) bare-fixture pastes", width: 24, height: 2)
        try tmux.wait { _ in try tmux.value(of: "#{alternate_on} #{mouse_any_flag}") == "1 1" }
        // Each row is 24 cells. They shift, shorten, and put a wide character at and beside the last corner.
        let rows = [
            "日本語の文字を並べて見る", "a日本語の文字を並べて見b", "ab日本語の文字を並べて見", "日本語の文字を並べて見yz",
            "x本語の文字を並べて見る.", "abc" + String(repeating: " ", count: 21), "abcdefghijklmnopqrstu日z",
            "語z日語cccc本語cc 日日ba", "語z日本c 日bba語c日本日a",
        ]
        for (upper, lower) in zip(rows + rows.reversed(), rows.reversed() + rows) {
            try tmux.type("\(esc)[200~\(upper)\n\(lower)\(esc)[201~")
            try tmux.wait { $0 == [upper, lower].map { $0.trimmingCharacters(in: .whitespaces) } }
        }
    }

    @Test func `tabs expand, CRLF is one break, and other controls are shown`() throws {
        #expect(
            try box(showing: "top\r\na\tb\r\nc\0d\(esc)[Ke").lines[1...3] == [
                "│top                 │", "│a       b           │", "│c␀d␛[Ke             │",
            ])
    }

    @Test func `the right border is in one column whatever the script`() throws {
        let samples = [
            "top", "日本語", "e\u{301}x\u{323}\u{307}", "👍", "👍🏽", "👩‍💻", "👨‍👩‍👧‍👦", "❤️", "\u{1F399}\u{FE0F}", "1️⃣", "🏳️‍🌈",
            "🇯🇵",
            "น้ำที่", "क्षत्रिय", "\u{1112}\u{1161}\u{11AB}", "a\u{200B}b\u{AD}c", "\u{1FAE8}", "か\u{3099}",
        ]
        let tmux = try box(showing: samples.joined(separator: "\n"))
        // Marks the column where the border belongs by the terminal's own count. Where it is, it is replaced.
        let marks = samples.indices.map { "\(esc)[\($0 + 2);22H#" }.joined()
        let device = URL(filePath: try tmux.value(of: "#{pane_tty}"))
        let rows = try tmux.wait { lines in
            // Again at each look, because a tmux that joins emoji has the app draw a second time.
            try Data(marks.utf8).write(to: device)
            return lines[samples.count].contains("#")
        }[1...samples.count]
        #expect(rows.filter { !$0.hasSuffix(" #") || $0.unicodeScalars.dropFirst().contains("│") } == [])
    }

    /// The widths are those of the samples: two joined emoji, a symbol, a keycap and a flag.
    @Test(arguments: [
        ([4, 2, 2, 2], ["👋🏿", "⚠️", "1️⃣", "🇩🇪"]), ([8, 1, 1, 2], ["⚠️"]), ([8, 3, 3, 4], []),
        ([], []),
    ])
    func `an emoji sequence is whole only where the terminal proves its width`(widths: [Int], whole: [String])
        throws
    {
        let terminal = try PseudoTerminal(
            running: #"sh -c "echo 'top\nx👋🏿 ⚠️ ❤️x 1️⃣ 🇩🇪' | terminal-fixture text""#, answers: false)
        try terminal.wait(for: endOfFrame)
        #expect(terminal.count(of: "\(esc)[6n") == 4 && terminal.output.contains("x👋 ⚠ ❤x 1 DE"))
        terminal.discardOutput()
        let reports = widths.map { "\(esc)[1;\($0 + 1)R" }.joined()
        try terminal.send(PseudoTerminal.attributes + reports + PseudoTerminal.attributes)
        try terminal.wait(for: endOfFrame)
        let output = Data(terminal.bytes)
        #expect(["👋🏿", "⚠️", "❤️", "1️⃣", "🇩🇪"].filter { output.range(of: Data($0.utf8)) != nil } == whole)
    }

    @Test func `the rest of a half-covered wide character is a blank`() throws {
        try Tmux(running: "terminal-fixture buttons").wait(for: "│z xy語│")
    }

    @Test func `without emoji the terminal is asked nothing`() throws {
        #expect(try !PseudoTerminal(fixture: "actions").output.contains("[6n"))
    }

    @Test func `the ASCII option redraws borders and leaves letters alone`() throws {
        let lines = try box(showing: "é", settings: "CELLUI_ASCII=1").lines
        #expect(lines[1...2] == ["|é                   |", "+--------------------+"])
    }
}
