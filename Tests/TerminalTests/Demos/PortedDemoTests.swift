import Testing

@Suite(.onBothEncoders) struct PortedDemoTests {
    @Test func `a plant is found, opened and watered by keys, in columns and in a stack`() throws {
        let tmux = try Tmux(running: "ported-demo", width: 100, height: 30)
        try tmux.wait(for: "Choose one from the list.")
        try tmux.press("b", "a", "s", "Down", "Down", "Enter")
        try tmux.wait { $0.joined().contains(" 0%") && !$0.joined().contains("Jade") }
        try tmux.press("Enter")
        try tmux.wait(for: "100%")
        try tmux.resize(width: 50, height: 30)
        try tmux.wait { $0[0] == " ‹ Back" }
        try tmux.press("Escape")
        try tmux.wait { $0[0] == " Greenhouse" && $0.joined().contains("2 d") }
    }
}
