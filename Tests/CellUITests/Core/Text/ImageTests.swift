import TestSupport
import Testing

@MainActor struct ImageTests {
    @Test(arguments: [
        ("star", "☆"), ("star.circle.fill", "★"), ("checkmark.circle", "✓"), ("arrow.up.right.square", "↗"),
        ("7.circle", "7"), ("b.square.fill", "B"), ("heart.slash", "⊘"), ("no.such.symbol", "◌"), ("", "◌"),
    ]) func `a symbol's name finds its likeness`(name: String, character: String) {
        #expect(TestScreen(width: 1, height: 1) { Image(systemName: name) }.lines == [character])
    }

    @Test func `a resizable image takes its frame and centres its character`() {
        let screen = TestScreen(width: 5, height: 3) { Image("cat").resizable().scaledToFit().probe("image") }
        #expect(screen.frame(of: "image") == CGRect(x: 1, y: 0, width: 3, height: 3))
        #expect(screen.lines == ["", "  ▨", ""])
    }

    @Test func `images and formats can be interpolated`() {
        let text = Text(
            "\(Image(systemName: "heart.fill")) \(2.0 / 3, specifier: "%.2f") \(7, format: .number)")
        #expect(TestScreen(width: 8, height: 1) { text }.lines == ["♥ 0.67 7"])
    }
}
