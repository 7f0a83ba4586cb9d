import Foundation
import Testing

@Suite(.onBothEncoders) struct ControlsDemoTests {
    private let expected = [
        ("Name", "Zoë"), ("PIN", "****"), ("Notes", "no / lid"), ("Drink", "Mocha"), ("Size", "Large"),
        ("Milk", "Oat"), ("Shots", "3"), ("Heat", "80 °C"), ("Decaf", "yes"), ("Cup", "warm"),
    ]

    @Test(arguments: ["", "NO_COLOR=1 "])
    func `the whole form can be filled in by keyboard, in a window that has to scroll`(prefix: String) throws
    {
        let tmux = try Tmux(running: prefix + "controls-demo", width: 50, height: 12)
        try tmux.wait(for: "Customer")
        try tmux.type("Zoë\t1234\tno\rlid\t")
        try tmux.press(
            "Enter", "Down", "Enter", "Tab", "Right", "Tab", "Down", "Space", "Tab", "+", "Tab", "End")
        try tmux.press("Tab", "Space", "Tab", "Enter", "Tab", "Space")
        try tmux.wait(for: "Warm cup  ━━●")
        try resizeAndReadBack(tmux)
        try tmux.press("C-o")
        try expectPrintedValues(tmux)
    }

    @Test func `the buttons stay whole in twenty columns`() throws {
        let tmux = try Tmux(running: "controls-demo", width: 20, height: 32)
        let screen = try tmux.wait(for: "Presets").joined()
        #expect(screen.contains("[ Cancel ]") && screen.contains("[ Order ]"))
    }

    @Test func `the whole form can be filled in by mouse`() throws {
        let tmux = try Tmux(running: "controls-demo", width: 60, height: 28)
        for (label, text) in [("Notes", "no\rlid"), ("Card PIN", "1234"), ("Name", "Zoë")] {
            let place = try find(label, in: tmux)
            try tmux.click(x: place.x + 20, y: place.y)
            try tmux.type(text)
        }
        for text in ["Presets", "Early start", "[ Americano", "Mocha"] { try click(text, in: tmux) }
        try tmux.wait(for: "[ Mocha")
        for text in ["Large", "Oat", "[-]"] { try click(text, in: tmux) }
        let knob = try find("●", in: tmux)
        try tmux.drag(from: knob, to: (59, knob.y + 2))
        for text in ["Decaf", "Extras", "Warm cup"] { try click(text, in: tmux) }
        try resizeAndReadBack(tmux)
        try click("[ Order ]", in: tmux)
        try expectPrintedValues(tmux)
    }

    @Test func `cancelling prints nothing`() throws {
        let tmux = try Tmux(running: "controls-demo")
        try tmux.wait(for: "Receipt")
        try tmux.press("Escape")
        #expect(try tmux.waitForShell() == 0)
        #expect(try !tmux.lines.contains { $0.contains("Drink") })
    }

    private func find(_ text: String, in tmux: Tmux) throws -> (x: Int, y: Int) {
        let lines = try tmux.wait(for: text)
        let y = try #require(lines.firstIndex { $0.contains(text) })
        return (lines[y].components(separatedBy: text)[0].count, y)
    }

    private func click(_ text: String, in tmux: Tmux) throws {
        let place = try find(text, in: tmux)
        try tmux.click(x: place.x, y: place.y)
    }

    private func resizeAndReadBack(_ tmux: Tmux) throws {
        try tmux.resize(width: 90, height: 30)
        try tmux.wait { lines in
            let receipt = lines.compactMap {
                $0.split(separator: "│").dropFirst().last?.split(separator: " ")
            }
            .map { $0.joined(separator: " ") }
            return lines[0].hasSuffix("90x30") && expected.allSatisfy { receipt.contains("\($0) \($1)") }
        }
    }

    private func expectPrintedValues(_ tmux: Tmux) throws {
        #expect(try tmux.waitForShell() == 0)
        #expect(try tmux.wait(for: "Cup:").filter { $0.contains(": ") } == expected.map { "\($0): \($1)" })
    }

    @Test func `with eight colours the focused field is not filled with a bright one`() throws {
        let tmux = try Tmux(running: "TERM=xterm controls-demo")
        try tmux.wait(for: "to write on the cup")
        let row = try tmux.tmux("capture-pane", "-p", "-e", "-S", "3", "-E", "3")
        #expect(row.contains("Name") && !(41...47).contains { row.contains("[\($0)m") })
    }
}
