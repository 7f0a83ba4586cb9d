import Testing

@Suite(.onBothEncoders) struct PriorityDemoTests {
    @Test func `the meters and the slow service can be read with no colour`() throws {
        let tmux = try Tmux(running: "NO_COLOR=1 priority-demo")
        try tmux.wait { ["███", "▲ search", "● mail"].allSatisfy($0.joined().contains) }
    }

    @Test func `parts drop out as the window shrinks and return as it grows`() throws {
        let parts = ["Overview", "Help", "Share", "CPU", "Network", "Services", "Events", "Tip"]
        let tmux = try Tmux(running: "priority-demo")
        for (width, height, shown) in [
            (80, 24, parts), (40, 24, ["Overview", "Help", "CPU", "Services", "Tip"]),
            (40, 10, ["Overview", "Help", "CPU"]), (12, 5, ["Overview"]), (80, 24, parts),
        ] {
            try tmux.resize(width: width, height: height)
            try tmux.wait { lines in
                lines[0].hasSuffix("\(width)x\(height)") && parts.filter(lines.joined().contains) == shown
            }
        }
    }

    @Test func `the inspector explains why an item was shed`() throws {
        let tmux = try Tmux(running: "priority-demo", width: 100, height: 30)
        try tmux.wait(for: "Export")
        try tmux.press("F12", "S-Left", "S-Left", "S-Left", "S-Left", "h")
        try tmux.wait(for: "Hidden by PriorityLayout, which was offered")
        try tmux.wait(for: "60×30")
        try tmux.press("F12", "q")
        #expect(try tmux.waitForShell() == 0)
    }
}
