import TestSupport
import Testing

@Suite(.onBothEncoders) struct ScrollOutputTests {
    @Test(arguments: 0..<3)
    func `rows that move by any distance in any region end up on the screen`(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        var count = 0
        func newRow() -> String {
            count += 1
            let filler = ["", "x", "日本", "e\u{301}"].randomElement(using: &random) ?? ""
            let row = "\(count)" + String(repeating: filler, count: .random(in: 0...8, using: &random))
            return Int.random(in: 0..<8, using: &random) == 0 ? "" : row
        }
        var pages = [(0..<20).map { _ in newRow() }]
        for _ in 0..<25 {
            var page = pages[pages.count - 1]
            let top = max(Int.random(in: -4...6, using: &random), 0)
            let bottom = min(Int.random(in: 14...24, using: &random), 20)
            for pane in Bool.random(using: &random) ? [top..<bottom] : [top..<10, 10..<bottom] {
                let isUp = Bool.random(using: &random)
                for _ in 0..<Int.random(in: 1...4, using: &random) {
                    page.remove(at: isUp ? pane.lowerBound : pane.upperBound - 1)
                    page.insert(newRow(), at: isUp ? pane.upperBound - 1 : pane.lowerBound)
                }
            }
            page[.random(in: 0..<20, using: &random)] = "page \(pages.count)"
            pages.append(page)
        }

        let tmux = try Tmux(width: 40, height: 20)
        try tmux.sandbox.write(
            pages.map { $0.joined(separator: "\n") }.joined(separator: "\u{C}"), to: "pages")
        try tmux.run("terminal-fixture pages pages")
        for (number, page) in pages.enumerated() {
            if number > 0 { try tmux.press("Space") }
            #expect(try tmux.wait { $0 == page } == page)
        }
    }

    @Test(arguments: [("xterm-256color", true), ("vt100", false)])
    func `a scroll deletes a line only where the terminal can, and sends one row`(
        name: String, canDelete: Bool
    ) throws {
        let sandbox = try Sandbox()
        let rows = (0...24).map { String(repeating: "row \($0) ", count: 8) }
        try sandbox.write(
            [rows.dropLast(), rows.dropFirst()].map { $0.joined(separator: "\n") }.joined(separator: "\u{C}"),
            to: "pages")
        let terminal = try PseudoTerminal(
            fixture: "pages \(sandbox.folder.path)/pages", environment: ["TERM": name])
        terminal.discardOutput()
        try terminal.send(" ")
        try terminal.wait(for: endOfFrame)
        #expect(terminal.output.contains("\(esc)[H\(esc)[M") == canDelete)
        #expect(terminal.count(of: "row") == 8)
    }

    @Test func `two panes that scroll in one frame send only their new rows`() throws {
        func page(_ offset: Int) -> String {
            let upper = (0..<6).map { "upper line \(String(repeating: "\(($0 + offset) % 10)", count: 30))" }
            let lower = (0..<6).map {
                "lower line \(String(repeating: "\(($0 + 9 - offset) % 10)", count: 30))"
            }
            return (["page \(offset)"] + upper + (0..<8).map { "still \($0)" } + lower).joined(
                separator: "\n")
        }
        let sandbox = try Sandbox()
        try sandbox.write(page(0) + "\u{C}" + page(1), to: "pages")
        let terminal = try PseudoTerminal(fixture: "pages \(sandbox.folder.path)/pages")
        terminal.discardOutput()
        try terminal.send(" ")
        try terminal.wait(for: endOfFrame)
        let digits = terminal.output.matches(of: /(\d)\1{29}/).map(\.1)
        #expect(digits == ["6", "8"])
        #expect(!terminal.output.contains("still"))
    }
}
