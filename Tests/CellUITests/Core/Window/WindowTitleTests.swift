import CellTesting
import Testing

@MainActor struct WindowTitleTests {
    private struct Editor: View {
        @State private var isEditing = true
        @Environment(\.ringBell) private var ringBell
        @Environment(\.appearsActive) private var appearsActive

        var body: some View {
            VStack {
                Button(appearsActive ? "here" : "away") {
                    isEditing.toggle()
                    ringBell()
                }
                if isEditing { Text("draft").windowTitle("Draft") }
            }
            .windowTitle("Notes")
        }
    }

    @Test func `the inner title decides for as long as its view exists`() {
        let screen = TestScreen(width: 20, height: 2) { Editor() }
        #expect(screen.windowTitle == "Draft")
        screen.press(.return)
        #expect(screen.windowTitle == "Notes")
        screen.press(.return)
        #expect(screen.windowTitle == "Draft")
        #expect(screen.bellCount == 2)
    }

    @Test func `a view follows the window's focus`() {
        let screen = TestScreen(width: 20, height: 2) { Editor() }
        screen.setWindowFocused(false)
        #expect(screen.lines[0].contains("away"))
        screen.setWindowFocused(true)
        #expect(screen.lines[0].contains("here"))
    }
}
