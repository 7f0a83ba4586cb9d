import TestSupport
import Testing

@MainActor struct TextSelectionTests {
    private func copied(from screen: TestScreen) -> String? {
        screen.press("c", modifiers: .control)
        return screen.clipboard
    }

    private var panes: TestScreen {
        TestScreen(width: 24, height: 6) {
            HStack(alignment: .top, spacing: 0) {
                VStack(alignment: .leading) {
                    ForEach(Array(["one two three", "日本 end"].enumerated()), id: \.offset) { number, line in
                        HStack(alignment: .top) {
                            Text("\(number)").textSelection(.disabled)
                            Text(line)
                        }
                    }
                }
                .frame(width: 10, height: 4, alignment: .topLeading).border()
                Text("other\npane").frame(width: 10, height: 4, alignment: .topLeading).border()
            }
            .textSelection(.enabled)
        }
    }

    @Test func `a drag runs across texts, stays in its pane, and copies no gutter or wrapping`() {
        let screen = panes
        screen.drag(from: (7, 1), to: (20, 3))
        #expect(screen.invertedCells == ["", "       ###", "   #####", "   ########", "", ""])
        #expect(copied(from: screen) == "two three\n日本 end")
        #expect(screen.invertedCells.joined() == "")
    }

    @Test func `a drag can start on blank cells and go backward`() {
        let screen = panes
        screen.drag(from: (9, 4), to: (6, 3))
        #expect(copied(from: screen) == "本 end")
    }

    @Test(arguments: [(1, nil), (2, "two"), (3, "one two three")] as [(Int, String?)])
    func `clicks select a word, and then a paragraph`(clicks: Int, selected: String?) {
        let screen = panes
        for _ in 0..<clicks { screen.click(x: 8, y: 1) }
        #expect(copied(from: screen) == selected)
    }

    @Test func `text is not selectable by default, and Ctrl-C is then left to the app`() {
        var presses = 0
        let screen = TestScreen(width: 5, height: 1) {
            Text("plain").onKeyPress { _ in
                presses += 1
                return .handled
            }
        }
        screen.drag(from: (0, 0), to: (4, 0))
        #expect((copied(from: screen), presses) == (nil, 1))
    }

    @Test func `a drag scrolls at the edge and by the wheel, and keeps the lazy rows that it has passed`() {
        let screen = TestScreen(width: 10, height: 3) {
            ScrollView { LazyVStack(alignment: .leading) { ForEach(0..<1000) { Text("row \($0)") } } }
                .textSelection(.enabled)
        }
        screen.mouseDown(x: 0, y: 1)
        screen.mouseDrag(x: 8, y: 2)
        for _ in 0..<40 { screen.advance(by: .milliseconds(60)) }
        screen.scroll(x: 8, y: 2, down: 2)
        screen.mouseUp(x: 8, y: 2)
        #expect(screen.lines[2].hasPrefix("row 48") && !screen.isAnimating)
        #expect(copied(from: screen) == (1...48).map { "row \($0)" }.joined(separator: "\n"))
    }

    @Test func `taps and links still work, and a drag over a link selects it without opening it`() throws {
        var (taps, opened) = (0, 0)
        let url = try #require(URL(string: "https://a.org"))
        let screen = TestScreen(width: 8, height: 1) {
            Text("tap \(Text("link").link(url))").textSelection(.enabled).onTapGesture { taps += 1 }
                .environment(
                    \.openURL,
                    OpenURLAction { _ in
                        opened += 1
                        return .handled
                    })
        }
        screen.click(x: 0, y: 0)
        screen.click(x: 5, y: 0)
        screen.drag(from: (4, 0), to: (6, 0))
        #expect((taps, opened, copied(from: screen)) == (1, 1, "lin"))
    }

    @Observable final class Model {
        var text = "one two"
    }

    @Test(arguments: [("one two three", "one"), ("é", nil)] as [(String, String?)])
    func `a selection outlasts appending, and no other change`(changed: String, selected: String?) {
        struct Page: View {
            let model: Model
            var body: some View {
                Text(model.text).frame(maxWidth: .infinity, alignment: .leading).textSelection(.enabled)
            }
        }
        let model = Model()
        let screen = TestScreen(width: 20, height: 1) { Page(model: model) }
        screen.drag(from: (0, 0), to: (2, 0))
        model.text = changed
        screen.update()
        #expect(copied(from: screen) == selected)
    }

    @Test func `the matches of a search are marked, also where they wrap`() {
        let screen = TestScreen(width: 7, height: 2) { Text("A b é a b").highlightingMatches(of: "a b") }
        #expect(screen.invertedCells == ["###   #", "#"])
    }

    @Test func `arrows scroll a page of links, and Tab goes to them`() throws {
        let url = try #require(URL(string: "https://a.org"))
        let screen = TestScreen(width: 8, height: 2) {
            ScrollView {
                VStack { ForEach(0..<9) { Text("link \($0)").link(url) } }.frame(
                    maxWidth: .infinity, alignment: .leading)
            }
            .scrollIndicators(.hidden)
        }
        screen.press(.downArrow)
        #expect((screen.lines, screen.invertedCells) == (["link 1", "link 2"], ["", ""]))
        screen.press(.tab)
        #expect(screen.invertedCells == ["######", ""])
    }
}
