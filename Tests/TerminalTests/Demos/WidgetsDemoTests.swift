import Testing

@Suite(.onBothEncoders) struct WidgetsDemoTests {
    @Test func `the widgets follow a resize, and Tab reaches the hosted buttons`() throws {
        let tmux = try Tmux(running: "widgets-demo", width: 80, height: 20)
        try tmux.wait { $0[0].hasSuffix("80x20") && $0[1].contains("Presets") }
        try tmux.resize(width: 44, height: 18)
        try tmux.wait { $0[0].hasSuffix("44x18") && $0.dropFirst(9).contains { $0.contains("Presets") } }
        try tmux.press("Up")
        try tmux.wait(for: "Now: Custom")
        try tmux.press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter")
        try tmux.wait { $0.contains { $0.contains("Now: Jazz") } && $0[2].contains("+3") }
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
    }
}
