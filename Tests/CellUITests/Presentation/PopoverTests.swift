import TestSupport
import Testing

@MainActor struct PopoverTests {
    struct Tip: View {
        let alignment: Alignment
        var edge: Edge?
        @State private var isShown = false

        var body: some View {
            Button("?") { isShown = true }.popover(isPresented: $isShown, arrowEdge: edge) { Text("tip") }
                .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
        }
    }

    struct Covered: View {
        struct Page: View {
            @Environment(\.dismiss) private var dismiss

            var body: some View {
                Button("Close") { dismiss() }.frame(
                    maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
            }
        }

        @State private var isShown = true

        var body: some View { Text("under").fullScreenCover(isPresented: $isShown) { Page() } }
    }

    @Test func `a popover opens under its view, or above where there is no room`() {
        let below = TestScreen(width: 12, height: 5) { Tip(alignment: .topLeading) }
        below.press(.return)
        #expect(below.lines == ["[ ? ]", "╭─────╮", "│ tip │", "╰─────╯", ""])
        let above = TestScreen(width: 12, height: 5) { Tip(alignment: .bottomTrailing) }
        above.press(.return)
        #expect(above.lines == ["", "     ╭─────╮", "     │ tip │", "     ╰─────╯", "       [ ? ]"])
        above.resize(width: 8, height: 4)
        #expect(above.lines == [" ╭─────╮", " │ tip │", " ╰─────╯", "   [ ? ]"])
    }

    @Test func `the arrow's edge picks the side`() {
        let screen = TestScreen(width: 12, height: 3) { Tip(alignment: .leading, edge: .leading) }
        screen.press(.return)
        #expect(screen.lines == ["     ╭─────╮", "[ ? ]│ tip │", "     ╰─────╯"])
    }

    @Test func `Escape or a click outside closes a popover, and a click inside does not`() {
        let screen = TestScreen(width: 12, height: 5) { Tip(alignment: .topLeading) }
        screen.press(.return)
        screen.click(x: 3, y: 2)
        #expect(screen.element("tip") != nil)
        screen.click(x: 10, y: 4)
        #expect(screen.element("tip") == nil)
        screen.press(.return)
        screen.press(.escape)
        #expect(screen.element("tip") == nil)
    }

    @Test func `a cover takes the whole window at any size, and only its content closes it`() {
        let screen = TestScreen(width: 70, height: 22) { Covered() }
        screen.press(.escape)
        for width in [70, 62, 12] {
            screen.resize(width: width, height: 22)
            #expect(screen.lines.filter { !$0.isEmpty } == ["[ Close ]"] && screen.lines[0] == "[ Close ]")
        }
        screen.press(.return)
        #expect(screen.element("under") != nil)
        #expect(screen.issues.isEmpty)
    }
}
