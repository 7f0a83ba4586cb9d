import Testing

@Suite(.onBothEncoders) struct FlowDemoTests {
    @Test func `arguments become tags that reflow and realign`() throws {
        let tmux = try Tmux(running: "flow-demo alpha beta -- -gamma", width: 40, height: 9)
        try tmux.wait { $0[2] == " alpha   beta   -gamma" }
        try tmux.resize(width: 20, height: 9)
        try tmux.wait { $0[2...4] == [" alpha   beta", "", " -gamma"] }
        try tmux.press("a", "a", "+", "l")
        try tmux.wait { $0[2...3] == ["      alpha    beta", "             -gamma"] }
    }

    @Test(arguments: [
        #"one two\nthree\n"#, #"one two\r\nthree\r\n"#, #"\357\273\277one\ttwo\t\tthree"#,
        #"\n one\302\240two\rthree"#,
    ])
    func `piped words are the same however they were saved`(bytes: String) throws {
        let tmux = try Tmux(running: "printf '\(bytes)' | flow-demo")
        try tmux.wait { $0[0].contains("3 words") && $0[2] == " one   two   three" }
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
    }

    @Test func `invalid UTF-8 shows as replacement characters`() throws {
        let tmux = try Tmux(running: #"printf 'caf\351 ok' | flow-demo"#)
        try tmux.wait { $0[2] == " caf\u{FFFD}   ok" }
    }

    @Test func `endless input is cut at the stated limit`() throws {
        let tmux = try Tmux(running: "yes | flow-demo")
        try tmux.wait(for: "first 5000 words")
    }

    @Test func `words that do not fit can be scrolled to`() throws {
        let tmux = try Tmux(running: "seq 1000 1300 | flow-demo", width: 40, height: 10)
        #expect(try !tmux.wait(for: "301 words").joined().contains("1300"))
        try tmux.press("End")
        try tmux.wait(for: " 1300")
    }
}
