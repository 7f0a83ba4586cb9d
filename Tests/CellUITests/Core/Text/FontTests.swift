import TestSupport
import Testing

@MainActor struct FontTests {
    func isBold(_ view: some View) -> Bool {
        TestScreen(width: 1, height: 1) { view }.cell(x: 0, y: 0).isBold
    }

    let text = Text("a")

    @Test func `titles, headlines and heavy weights are bold`() {
        #expect(
            Font.TextStyle.allCases.filter { isBold(text.font(.system($0))) } == [
                .largeTitle, .title, .title2, .title3, .headline,
            ])
        #expect(isBold(text.font(.system(size: 9, weight: .semibold))))
        #expect(!isBold(text.fontWeight(.medium)))
        #expect(isBold(VStack { text }.fontWeight(.black)))
    }

    @Test func `the nearest font wins`() {
        #expect(isBold(VStack { text }.font(.headline)))
        #expect(!isBold(VStack { text.font(.body) }.font(.headline)))
        #expect(!isBold(VStack { text }.font(.body).font(.headline)))
    }

    @Test func `a weight applies on top of any font`() {
        #expect(isBold(text.font(.caption).bold()))
        #expect(isBold(VStack { text.font(.caption) }.bold()))
        #expect(!isBold(text.font(.title).fontWeight(.light)))
    }

    @Test func `a font can be italic`() {
        #expect(TestScreen(width: 1, height: 1) { text.font(.body.italic()) }.cell(x: 0, y: 0).isItalic)
    }
}
