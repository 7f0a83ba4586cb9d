import TestSupport
import Testing

@MainActor struct ANSITextTests {
    /// "^" stands for the escape character.
    private func screen(_ text: String, height: Int = 1) -> TestScreen {
        TestScreen(width: 8, height: height) {
            Text(ansi: text.replacing("^", with: "\u{1B}")).frame(width: 8, alignment: .leading)
        }
    }

    @Test(arguments: [
        ("31", Color.red), ("91", Color(paletteIndex: 9)), ("38;5;208", .orange), ("38:5:208", .orange),
        ("38;2;255;0;0", Color(red: 1, green: 0, blue: 0)),
        ("38:2::0:255:0", Color(red: 0, green: 1, blue: 0)),
        ("38:2:0:0:255", Color(red: 0, green: 0, blue: 1)), ("58;5;1;32", .green), ("32;38;5;999", .green),
    ])
    func `a colour lasts until it is reset`(parameters: String, color: Color) {
        let screen = screen("a^[\(parameters)mb^[mc")
        #expect(screen.lines == ["abc"])
        #expect((0..<3).map { screen.cell(x: $0, y: 0).foreground } == [nil, color, nil])
        #expect(!screen.cell(x: 1, y: 0).isBold)
    }

    @Test func `attributes and the background are turned on and off one by one`() {
        let screen = screen("^[1;4;44ma^[22mb^[4:0;49;3mc")
        let cells = (0..<3).map { screen.cell(x: $0, y: 0) }
        #expect(cells.map(\.isBold) == [true, false, false])
        #expect(cells.map(\.isUnderlined) == [true, true, false])
        #expect(cells.map(\.isItalic) == [false, false, true])
        #expect(cells.map(\.background) == [.blue, .blue, nil])
    }

    @Test(arguments: [
        "a^[Kb", "a^[2Jb", "a^[?25lb", "a^[>4;2mb", "^]8;;https://example.com^\\a^]8;;^\\b",
        "a^]0;title\u{7}b",
        "a^(Bb",
        "a^7b", "ab^", "ab^[3", "ab^[38;2m", "a^[99999999999999999999999mb",
    ])
    func `other sequences, and broken ones, are dropped`(text: String) {
        #expect(screen(text).lines == ["ab"])
        #expect(!screen(text).cell(x: 1, y: 0).isUnderlined)
    }

    @Test(arguments: [
        ("at 10%\rat 50%\r^[Kat 100%", "at 100%"), ("longer\rab", "abnger"), ("longer\r^[Kab", "ab"),
        ("done\r", "done"),
        ("abc^[2K^[Gd", "d"), ("abc^[2D^[1K", "  c"), ("a^[3Cb", "a   b"), ("日本\ra", "a 本"),
        ("|\u{8}/\u{8}-", "-"),
        ("10%\u{8}\u{8}\u{8}11%", "11%"), ("ab\u{8} \u{8}", "a"), ("\u{8}\u{8}a^[9Db", "b"),
    ])
    func `the cursor goes back over the line as in a terminal`(text: String, shown: String) {
        #expect(screen(text).lines == [shown])
        #expect(!screen(text).cell(x: 0, y: 0).isBold)
    }

    @Test func `overstrikes are bold or underlined`() {
        let screen = screen("N\u{8}N_\u{8}a日\u{8}日_\u{8}b\u{8}b")
        #expect(screen.lines == ["Na日b"])
        #expect([0, 1, 2, 4].map { screen.cell(x: $0, y: 0).isBold } == [true, false, true, true])
        #expect([0, 1, 2, 4].map { screen.cell(x: $0, y: 0).isUnderlined } == [false, true, false, true])
    }

    @Test func `a link outlasts a reset of the style, and underlines keep their shape and colour`() {
        let screen = screen("^]8;id=1;https://a.org/x;y^\\^[4:3;58;5;1ma^[mb^]8;;\u{7}c")
        #expect((0..<3).map { screen.cell(x: $0, y: 0).link?.path } == ["/x;y", "/x;y", nil])
        #expect(screen.cell(x: 0, y: 0).underline == Text.LineStyle(pattern: .curly, color: .red))
        #expect(!screen.cell(x: 0, y: 0).isInverted)
    }

    @Test func `a sequence between the halves of CRLF leaves one line break`() {
        #expect(screen("^[31m日本\r^[0m\né", height: 2).lines == ["日本", "é"])
    }
}
