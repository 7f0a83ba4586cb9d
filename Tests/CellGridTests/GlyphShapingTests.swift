import CellGrid
import Testing

func shaped(_ text: String) -> [Glyph] {
    var glyphs: [Glyph] = []
    Glyph.shape(text[...], into: &glyphs)
    return glyphs
}

struct GlyphShapingTests {
    @Test(arguments: [
        ("plain", "plain", 5), ("日本語", "日本語", 6), ("e\u{301}", "\u{E9}", 1), ("x\u{301}", "x\u{301}", 1),
        ("\u{1112}\u{1161}\u{11AB}", "\u{D55C}", 2), ("か\u{3099}", "\u{304C}", 2), ("น้ำ", "น้ำ", 2),
        ("क्षि", "क्\u{200C}षि", 3), ("👍", "👍", 2), ("👍🏽", "👍🏽", 2), ("👩‍💻", "👩‍💻", 2),
        ("👨‍👩‍👧‍👦", "👨", 2), ("❤️", "\u{2764}", 1), ("\u{1F171}\u{FE0F}", "\u{1F171}", 1), ("1️⃣", "1", 1),
        ("🏳️‍🌈", "\u{1F3F3}", 1), ("🇯🇵", "JP", 2), ("a🏽", "a", 1), ("\u{10FFFF}", "\u{FFFD}", 1),
    ])
    func `text becomes cells on which terminals agree`(text: String, shown: String, width: Int) {
        let glyphs = shaped(text)
        #expect(glyphs.flatMap(\.scalars) == Array(shown.unicodeScalars))
        #expect(glyphs.map(\.width).reduce(0, +) == width)
    }

    @Test(arguments: [
        "\u{200B}", "\u{FEFF}", "\u{AD}", "\u{200E}", "\u{301}", "\u{200D}", "\u{2066}", "\u{202A}", "",
    ])
    func `what has no width takes no cell`(text: String) {
        #expect(shaped(text).isEmpty)
    }

    @Test func `control characters and overrides are shown, not obeyed`() {
        let cases = [
            ("\u{1B}[31m", "␛[31m"), ("a\0b", "a␀b"), ("\r\n", "␍␊"), ("\u{7F}", "␡"), ("\u{9B}2J", "�2J"),
            ("a\u{202E}b", "a�b"), ("\u{2028}", "�"),
        ]
        #expect(cases.map { shaped($0.0).map(\.text).joined() } == cases.map(\.1))
    }

    @Test func `only the later cells of a character continue it`() {
        #expect(shaped("a🇯🇵कि").map(\.continuesCharacter) == [false, false, true, false, true])
    }

    @Test func `a cell keeps four marks`() {
        #expect(shaped("x" + String(repeating: "\u{301}", count: 40)).map(\.scalars.count) == [5])
    }

    @Test func `only emoji sequences depend on the terminal`() {
        #expect(shaped("👍🏽👍漢\u{301}x\u{301}").map(\.isJoinedEmoji) == [true, false, false, false])
    }

    @Test func `the second half of a wide glyph has no text`() {
        #expect(Glyph.secondHalf.text == "")
    }

    @Test(arguments: [
        ("┌─┬╮│╚═╝┃╌╱╲╳", "+-++|+-+|-/\\X"), ("█▄░▒▁", "##.:_"), ("⠀⠁⣿", " *#"), ("←↑→↓▸▾◀▲", "<^>v>v<^"),
        ("•●○◉…✓✗·", "**o*~vx."), ("é日a€", "é日a€"),
    ])
    func `drawing characters have ASCII likenesses and letters stay`(text: String, likeness: String) {
        #expect(shaped(text).map(\.asciiFallback.text).joined() == likeness)
    }
}
