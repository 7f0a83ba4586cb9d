import TestSupport
import Testing

@MainActor struct TextTests {
    private func lines(_ view: some View, width: Int, height: Int) -> [String] {
        TestScreen(width: width, height: height) {
            view.frame(width: CGFloat(width), height: CGFloat(height), alignment: .topLeading)
        }.lines
    }

    private func size(_ view: some View, width: CGFloat?, height: CGFloat?) -> CGSize? {
        TestScreen(width: 40, height: 20) {
            view.probe("text").frame(width: width, height: height).fixedSize()
        }
        .frame(of: "text")?.size
    }

    @Test(arguments: [
        ("the quick brown fox", 10, ["the quick", "brown fox", ""]),
        ("the quick brown fox", 9, ["the quick", "brown fox", ""]),
        ("a unbreakable", 6, ["a", "unbrea", "kable"]),
        ("gaps     close", 6, ["gaps", "close", ""]),
        ("  kept\n\nthird", 8, ["  kept", "", "third"]),
        ("one\r\ntwo", 8, ["one", "two", ""]),
        ("a\tb\nlonger\tc", 9, ["a       b", "longer  c", ""]),
        ("日本語の文章", 5, ["日本", "語の", "文章"]),
        ("e\u{301}e\u{301}e\u{301}", 2, ["éé", "é", ""]),
        ("\u{FEFF}marked", 6, ["marked", "", ""]),
    ])
    func `text wraps at words, by cell width`(text: String, width: Int, expected: [String]) {
        #expect(lines(Text(text), width: width, height: 3) == expected)
    }

    @Test(arguments: [
        (Text.TruncationMode.tail, "three fo…"), (.head, "…five six"), (.middle, "thre… six"),
    ])
    func `only the last line is truncated`(mode: Text.TruncationMode, last: String) {
        #expect(
            lines(Text("one two three four five six").truncationMode(mode), width: 9, height: 2) == [
                "one two", last,
            ])
    }

    @Test func `lines that are left out leave an ellipsis`() {
        #expect(lines(Text("one\ntwo").lineLimit(1), width: 9, height: 2) == ["one…", ""])
    }

    @Test func `a closing ellipsis has no space before it, and the text is that much narrower`() {
        #expect(lines(Text("one  two"), width: 6, height: 1) == ["one…"])
        #expect(size(Text("one  two"), width: 6, height: 1) == CGSize(width: 4, height: 1))
        #expect(lines(Text("   one"), width: 3, height: 1) == ["…"])
    }

    @Test func `truncation never splits a wide character`() {
        #expect(lines(Text("日本語の"), width: 6, height: 1) == ["日本…"])
    }

    @Test func `the innermost line limit wins, and zero acts as one`() {
        #expect(lines(Text("a b c").lineLimit(2).lineLimit(1), width: 2, height: 3) == ["a", "b…", ""])
        #expect(lines(Text("a b c").lineLimit(0), width: 2, height: 3) == ["a…", "", ""])
    }

    @Test func `reserved lines hold against a smaller offer`() {
        #expect(
            size(Text("a").lineLimit(3, reservesSpace: true), width: 5, height: 1)
                == CGSize(width: 1, height: 3))
        #expect(size(Text("a").lineLimit(2...4), width: 5, height: nil) == CGSize(width: 1, height: 2))
    }

    @Test func `lines align within the text's own width`() {
        let text = Text("a\nbcd")
        #expect(lines(text.multilineTextAlignment(.center), width: 9, height: 2) == [" a", "bcd"])
        #expect(lines(text.multilineTextAlignment(.trailing), width: 9, height: 2) == ["  a", "bcd"])
        #expect(
            lines(VStack { text.environment(\.layoutDirection, .rightToLeft) }, width: 9, height: 2) == [
                "  a", "bcd",
            ])
    }

    @Test func `a fractional offer is floored, with a tolerance`() {
        #expect(size(Text("abcd"), width: 3.9, height: nil) == CGSize(width: 3, height: 2))
        #expect(size(Text("abcd"), width: 3.9999999, height: nil) == CGSize(width: 4, height: 1))
    }

    @Test func `the minimum width is the widest character`() {
        #expect(size(Text("abc"), width: 0, height: nil) == CGSize(width: 1, height: 3))
        #expect(size(Text("日本"), width: 0, height: nil) == CGSize(width: 2, height: 2))
    }

    @Test func `with no width and a finite height, text is one ellipsis`() {
        #expect(TestScreen(width: 1, height: 1) { Text("abc").frame(width: 0.5, height: 1) }.lines == ["…"])
        #expect(size(Text("abc"), width: 0, height: 5) == CGSize(width: 1, height: 1))
    }

    @Test func `empty text has no width and one line`() {
        #expect(size(Text(""), width: 5, height: 5) == CGSize(width: 0, height: 1))
    }

    @Test func `joined texts wrap as one and keep their styles`() {
        let screen = TestScreen(width: 5, height: 2) {
            (Text("ab").foregroundStyle(.red) + Text("c de").bold(false) + Text("fgh").underline()).bold()
                .italic()
        }
        #expect(screen.lines == ["abc", "defgh"])
        #expect(screen.cell(x: 0, y: 0).foreground == .red)
        #expect(screen.cell(x: 0, y: 0).isBold)
        #expect(!screen.cell(x: 0, y: 1).isBold && screen.cell(x: 0, y: 1).isItalic)
        #expect(screen.cell(x: 2, y: 1).isUnderlined && screen.cell(x: 2, y: 1).foreground == nil)
    }

    @Test func `a wide character cut by a clip or an overlay becomes a blank`() {
        let text = Text("日本語").fixedSize()
        #expect(lines(text.frame(width: 4).clipped(), width: 4, height: 1) == [" 本"])
        #expect(lines(text.overlay { Text("xy").offset(x: 1) }, width: 6, height: 1) == ["日 xy"])
    }

    @Test func `control characters in a text or a title leave its border in place`() {
        let nasty = "a\u{1B}[31m\0\r\u{9B}\u{202E}b"
        let screen = TestScreen(width: 20, height: 3) { Text(nasty).frame(width: 18).border(title: nasty) }
        #expect((0..<3).map { screen.cell(x: 19, y: $0).text } == ["┐", "│", "┘"])
        #expect(
            screen.lines.joined().unicodeScalars.allSatisfy {
                ![.control, .format].contains($0.properties.generalCategory)
            })
    }

    @Test(arguments: 0..<20)
    func `wrapping loses no character and keeps within the width`(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let text = String((0..<60).map { _ in "abc  日\né".randomElement(using: &random)! })
        let width = Int.random(in: 2...12, using: &random)
        let screen = TestScreen(width: width, height: 70) { Text(text).probe("text") }
        #expect(screen.lines.joined().filter { $0 != " " } == text.filter { !$0.isWhitespace })
        #expect(try #require(screen.frame(of: "text")).width <= CGFloat(width))
    }
}
