import TestSupport
import Testing

@MainActor struct LeafViewTests {
    @Observable final class Model {
        var mark = "#"
        var rows = 2
        @ObservationIgnored var events: [String] = []
        @ObservationIgnored var clips: [CGRect] = []
    }

    /// A column of marks with a caret that Down moves.
    struct Column: LeafView {
        let model: Model
        @State private var row = 0

        var canBecomeFocused: Bool { true }

        func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { CGSize(width: 2, height: model.rows) }
        func baseline(in size: CGSize) -> CGFloat? { 2 }
        func caret(in size: CGSize) -> CGPoint? { CGPoint(x: 1, y: row) }

        func draw(in context: DrawingContext) {
            model.clips.append(context.clipBounds)
            context.fill(context.bounds.insetBy(dx: -5, dy: -5), repeating: Character(model.mark))
        }

        func handleKeyPress(_ press: KeyPress, in size: CGSize) -> KeyPress.Result {
            guard press.key == .downArrow else { return .ignored }
            row += 1
            return .handled
        }

        func handlePaste(_ text: String) -> KeyPress.Result {
            model.events.append(text)
            return .handled
        }

        func handleMouse(_ event: MouseEvent, in size: CGSize) -> KeyPress.Result {
            model.events.append("\(Int(event.location.x)),\(Int(event.location.y))")
            return .handled
        }
    }

    let model = Model()

    @Test func `a leaf gives its size and baseline, and draws only inside its bounds`() {
        TestScreen(width: 5, height: 2) {
            HStack(alignment: .firstTextBaseline) {
                Column(model: model)
                Text("ab")
            }
        }
        .expect(
            """
            ┌─────┐
            │##   │
            │## ab│
            └─────┘
            """)
    }

    @Test func `a change to what it drew repaints it, and only a change to its size lays it out`() {
        let screen = TestScreen(width: 2, height: 3) { Column(model: model) }
        model.mark = "*"
        screen.update()
        #expect(screen.lines.count { $0 == "**" } == 2)
        #expect(screen.statistics.measurements == 0)
        model.rows = 3
        screen.update()
        #expect(screen.lines == ["**", "**", "**"])
    }

    @Test func `it takes pastes, and the mouse in its own coordinates`() {
        let screen = TestScreen(width: 6, height: 2) { Column(model: model) }
        screen.paste("text")
        screen.drag(from: (3, 1), to: (5, 0))
        #expect(model.events == ["text", "1,1", "3,0", "3,0"])
    }

    @Test func `a scroll view follows its caret, and it is asked to draw only what can be seen`() {
        model.rows = 100_000
        let screen = TestScreen(width: 2, height: 3) { ScrollView { Column(model: model) } }
        for _ in 0..<5 { screen.press(.downArrow) }
        #expect(screen.cursor == CGPoint(x: 1, y: 2))
        #expect(model.clips.last == CGRect(x: 0, y: 3, width: 2, height: 3))
    }

    @Test func `it strokes paths`() {
        struct Box: LeafView {
            func draw(in context: DrawingContext) { context.stroke(Path(context.bounds)) }
        }
        #expect(TestScreen(width: 4, height: 3) { Box() }.lines == ["┌──┐", "│  │", "└──┘"])
    }
}
