import TestSupport
import Testing

@MainActor struct ModalFocusTests {
    @Test func `a modal keeps the focus and the keys, and gives the focus back`() {
        var log: [String] = []
        let screen = TestScreen(width: 20, height: 10) {
            Button("Before") { log.append("before") }.keyboardShortcut("b")
            Menu("Menu") {
                Button("One") { log.append("one") }
                Button("Two") { log.append("two") }
            }
            Button("After") { log.append("after") }
        }
        screen.press(.tab)
        screen.press(.return)
        screen.press("b", modifiers: .control)
        for key in [.downArrow, .return, .tab, .return] as [KeyEquivalent] { screen.press(key) }
        #expect(log == ["two", "after"])
    }
}
