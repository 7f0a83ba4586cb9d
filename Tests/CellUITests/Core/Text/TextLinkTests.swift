import TestSupport
import Testing

@MainActor final class TextLinkTests {
    private let (first, second) = (URL(string: "https://a.org/1")!, URL(string: "https://b.org/2")!)
    private var opened: [URL] = []

    private func screen(height: Int = 8, _ view: some View) -> TestScreen {
        TestScreen(width: 12, height: height) {
            view.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
                .environment(
                    \.openURL,
                    OpenURLAction { [self] in
                        opened.append($0)
                        return .handled
                    })
        }
    }

    private var text: Text {
        Text("See \(Text("the \(Text("long").bold()) page").link(first)) or \(Text("this").link(second))")
    }

    @Test func `a link is one across its styles and lines, and only its cells take a click`() {
        let screen = screen(text)
        #expect(screen.lines.prefix(2) == ["See the long", "page or this"])
        #expect(
            [(0, 0), (9, 0), (0, 1), (5, 1), (9, 1)].map { screen.cell(x: $0, y: $1).link } == [
                nil, first, first, nil, second,
            ])
        screen.click(x: 0, y: 0)
        screen.click(x: 5, y: 1)
        screen.drag(from: (1, 1), to: (5, 1))
        #expect(opened == [])
        screen.click(x: 1, y: 1)
        screen.click("this")
        #expect(opened == [first, second])
    }

    @Test func `links take the focus in turn, but do not start with it`() {
        let screen = screen(
            VStack(alignment: .leading) {
                text
                TextField("", text: .constant(""))
            })
        #expect(screen.cursor != nil)
        screen.press(.tab)
        #expect(
            screen.cell(x: 4, y: 0).isInverted && screen.cell(x: 0, y: 1).isInverted
                && !screen.cell(x: 9, y: 1).isInverted)
        screen.press(.tab)
        screen.press(.return)
        #expect(opened == [second])
    }

    @Test func `a link that is cut off takes no focus`() {
        let screen = screen(height: 1, text)
        screen.press(.tab)
        screen.press(.tab)
        screen.press(.return)
        #expect(opened == [first])
    }

    @Test func `a link view is a hyperlink, and goes through the handlers from the inside out`() {
        let screen = screen(
            Link("Docs", destination: first).environment(
                \.openURL, OpenURLAction { [second] _ in .systemAction(second) }))
        #expect(screen.cell(x: 0, y: 0).link == first)
        screen.press(.return)
        #expect(opened == [second] && screen.lines.joined() == "Docs")
    }

    @Test func `by default an address is shown, as often as it is asked for`() {
        let screen = TestScreen(width: 30, height: 7) { Text("here").link(first) }
        #expect(screen.invertedCells.joined() == "")
        for _ in 0..<2 {
            screen.press(.tab)
            screen.press(.return)
            #expect(screen.lines.joined().contains("https://a.org/1"))
            screen.press(.return)
            #expect(screen.clipboard == "https://a.org/1" && !screen.lines.joined().contains("https"))
        }
    }

    @Test func `the system's opener is given no address that names a program or a file`() throws {
        let url = try #require(URL(string: "file:///tmp/script.sh"))
        screen(Text("here").link(url).environment(\.openURL, .system)).click("here")
        #expect(opened == [url])
    }

    @Test func `an address cannot end the sequence that carries it`() throws {
        let url = try #require(URL(string: "https://a.org/\u{1B}\\\u{7}é"))
        let written = screen(height: 1, Text("a").link(url).disabled(true)).rendering.ansiText
        #expect(written.hasPrefix("\u{1B}]8;;https://a.org/%1B%5C%07%C3%A9\u{1B}\\"))
        let long = try #require(URL(string: "https://a.org/" + String(repeating: "a", count: 3000)))
        #expect(screen(Text("a").link(long)).cell(x: 0, y: 0).link == nil)
    }
}
