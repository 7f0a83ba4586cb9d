import TestSupport
import Testing

@MainActor struct ScrolledFocusTests {
    private func rows(height: Int) -> TestScreen {
        TestScreen(width: 3, height: height) {
            ScrollView { ForEach(["a", "b", "c", "d"], id: \.self) { FocusTests.Stop($0) } }
                .scrollIndicators(.hidden)
            FocusTests.Stop("z")
        }
    }

    private func shown(_ screen: TestScreen) -> String { screen.lines.joined().filter(\.isLetter) }

    @Test func `arrows reach the rows that are scrolled away before they leave the scroll view`() {
        let screen = rows(height: 3)
        let seen = (0..<4).map { _ in
            screen.press(.downArrow)
            return shown(screen)
        }
        #expect(seen == ["aBz", "bCz", "cDz", "cdZ"])
    }

    @Test func `the focused view stays in sight when the window shrinks`() {
        let screen = rows(height: 5)
        for _ in 0..<3 { screen.press(.tab) }
        screen.resize(width: 3, height: 3)
        #expect(shown(screen) == "cDz")
    }

    @Test func `the Page keys, Home and End take the focus along`() {
        let screen = TestScreen(width: 6, height: 3) {
            List(0..<1000) { Button("\($0)") {}.buttonStyle(.plain) }
        }
        let seen = [KeyEquivalent.pageDown, .end, .upArrow, .pageUp, .home].map { key in
            screen.press(key)
            return screen.focusBar
        }
        #expect(seen == ["5", "999", "998", "994", "0"])
    }

    @Test func `a field keeps the focus when a Page key scrolls it away`() {
        let text = ControlValue("")
        let screen = TestScreen(width: 6, height: 2) {
            ScrollView {
                TextField("", text: text.binding)
                ForEach(0..<5) { Button("\($0)") {} }
            }
        }
        screen.press(.pageDown)
        #expect(screen.lines[0].contains("1"))
        screen.type("a")
        #expect(text.value == "a")
    }
}
