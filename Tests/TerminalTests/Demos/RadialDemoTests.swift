import Testing

@Suite(.onBothEncoders) struct RadialDemoTests {
    /// The numbers between the lines that frame the ring, without the stepper's.
    private func beads(_ lines: [String]) -> [Int] {
        lines.dropFirst(2).dropLast(3).flatMap { $0.split { !$0.isNumber }.compactMap { Int($0) } }
    }

    @Test func `the count goes from none to thirty-six and no further`() throws {
        let tmux = try Tmux(running: "radial-demo", width: 100, height: 40)
        try tmux.wait { beads($0).sorted() == Array(1...12) }
        try tmux.type(String(repeating: "-", count: 14))
        try tmux.wait { beads($0).isEmpty }
        try tmux.type(String(repeating: "+", count: 40))
        try tmux.wait { beads($0).sorted() == Array(1...36) }
    }

    @Test func `a key turns the ring`() throws {
        let tmux = try Tmux(running: "radial-demo", width: 100, height: 40)
        try tmux.wait { beads($0).first == 1 }
        try tmux.press("r")
        try tmux.wait { beads($0).first == 12 && $0[0].contains("30°") }
    }

    @Test func `a key shows the tutorial's ring, which shares the count`() throws {
        let tmux = try Tmux(running: "radial-demo", width: 100, height: 40)
        try tmux.wait(for: "Count: 12")
        try tmux.type("t+")
        try tmux.wait { beads($0).isEmpty && $0[0].contains("points") && $0.joined().contains("Count: 13") }
        try tmux.press("t")
        try tmux.wait { beads($0).sorted() == Array(1...13) }
    }

    @Test func `the stepper stays usable when the beads overflow the ring`() throws {
        let tmux = try Tmux(running: "radial-demo", width: 24, height: 7)
        let lines = try tmux.wait(for: "Count: 12")
        let row = try #require(lines.firstIndex { $0.contains("Count: 12") })
        try tmux.click(x: try #require(Array(lines[row]).lastIndex(of: "+")), y: row)
        try tmux.wait(for: "Count: 13")
    }
}
