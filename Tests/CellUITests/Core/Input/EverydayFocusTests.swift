import TestSupport
import Testing

@MainActor struct EverydayFocusTests {
    private struct Chat: View {
        @State var draft = ""

        var body: some View {
            ScrollView { Text("1\n2\n3\n4\n5\n6") }.defaultScrollAnchor(.bottom).scrollIndicators(.hidden)
            TextField("", text: $draft, axis: .vertical)
        }
    }

    private struct Pages: View {
        let second: [String]
        @State var isFirst = true

        var body: some View {
            HStack {
                ForEach(isFirst ? ["a", "b", "c"] : second, id: \.self) { FocusTests.Stop($0) }
                FocusTests.Stop("z")
            }
            .keyCommand("", key: "n") { isFirst = false }
        }
    }

    private struct Login: View {
        @State var isIn = false

        var body: some View {
            if isIn { Chat() } else { Button("in") { isIn = true } }
        }
    }

    private func shown(_ screen: TestScreen) -> String { screen.lines.joined().filter { $0 != " " } }

    @Test func `a field under a history starts with the focus, and keeps it through a click there`() {
        let screen = TestScreen(width: 5, height: 3) { Chat() }
        screen.type("a")
        screen.click(x: 2, y: 0)
        screen.type("b")
        #expect(shown(screen) == "56ab")
    }

    @Test func `the Page keys scroll a history from the field under it`() {
        let screen = TestScreen(width: 5, height: 3) { Chat() }
        screen.press(.pageUp)
        screen.type("a")
        #expect(shown(screen) == "34a")
        screen.press(.pageDown)
        #expect(shown(screen) == "56a")
    }

    @Test(arguments: [(["d", "e", "f"], "Defz"), (["d"], "Dz"), (["a", "b"], "abZ")])
    func `a new page starts at its first control`(second: [String], expected: String) {
        let screen = TestScreen(width: 9, height: 1) { Pages(second: second) }
        screen.type("\t\tn")
        #expect(shown(screen) == expected)
    }

    @Test func `a new page passes over its history to its field`() {
        let screen = TestScreen(width: 6, height: 3) { Login() }
        screen.type("\na")
        #expect(shown(screen) == "56a")
    }
}
