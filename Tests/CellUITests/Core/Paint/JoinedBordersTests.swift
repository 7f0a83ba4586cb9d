import CellLayouts
import Observation
import TestSupport
import Testing

@MainActor struct JoinedBordersTests {
    private static func pane(_ text: String, style: BorderStyle = .single, title: String? = nil) -> some View
    {
        Text(text).frame(maxWidth: .infinity, maxHeight: .infinity).border(style: style, title: title)
    }

    @Observable final class Model {
        var width: CGFloat = 3
        var height: CGFloat = 1
        var hasDivider = true
    }

    private struct Changing: View {
        let model: Model

        var body: some View {
            VStack {
                HStack {
                    pane("a").frame(width: model.width)
                    HStack {
                        Text("b")
                        if model.hasDivider { Divider() }
                        Spacer()
                    }
                    .frame(maxHeight: .infinity).border()
                }
                pane("c", style: .heavy).frame(height: model.height + 1)
            }
            .joinedBorders()
        }
    }

    @Test func `panes share a line, with junctions where they meet`() {
        TestScreen(width: 13, height: 5) {
            HStack {
                Self.pane("a", style: .rounded)
                VStack {
                    HStack {
                        Self.pane("b")
                        Self.pane("c")
                    }
                    HStack {
                        Self.pane("d")
                        Self.pane("e")
                    }
                }
                .frame(width: 8)
            }
            .joinedBorders()
        }.expect(
            """
            ┌─────────────┐
            │╭───┬───┬───┐│
            ││   │ b │ c ││
            ││ a ├───┼───┤│
            ││   │ d │ e ││
            │╰───┴───┴───┘│
            └─────────────┘
            """)
    }

    @Test func `weights mix`() {
        let screen = TestScreen(width: 17, height: 3) {
            HStack {
                Self.pane("a", style: .heavy)
                Self.pane("b")
                Self.pane("c", style: .double)
                Self.pane("d", style: .heavy)
            }
            .joinedBorders()
        }
        #expect(screen.lines == ["┏━━━┱───╦═══╦━━━┓", "┃ a ┃ b ║ c ║ d ┃", "┗━━━┹───╩═══╩━━━┛"])
    }

    @Test func `dividers join a border and each other, but only when asked`() {
        let panes = HStack(spacing: 0) {
            Text("ab")
            Divider()
            VStack {
                Text("c")
                Divider()
                Text("d")
            }
        }
        .border(style: .double)
        let joined = TestScreen(width: 8, height: 5) { panes.joinedBorders() }
        #expect(joined.lines == ["╔══╤═══╗", "║  │ c ║", "║ab├───╢", "║  │ d ║", "╚══╧═══╝"])
        let apart = TestScreen(width: 8, height: 5) { panes }
        #expect(apart.lines == ["╔══════╗", "║  │ c ║", "║ab│───║", "║  │ d ║", "╚══════╝"])
    }

    @Test func `it works in a layout that has no spacing`() {
        TestScreen(width: 17, height: 7) {
            TreemapLayout {
                Self.pane("a").layoutWeight(2)
                Self.pane("b")
                Self.pane("c", style: .ascii)
            }.joinedBorders()
        }.expect(
            """
            ┌─────────────────┐
            │┌───────┬───────┐│
            ││       │   b   ││
            ││       │       ││
            ││   a   +-------+│
            ││       |   c   |│
            ││       |       |│
            │└───────+-------+│
            └─────────────────┘
            """)
    }

    @Test func `a title shows whichever pane is drawn last`() {
        let screen = TestScreen(width: 10, height: 5) {
            AreaLayout("top\nlow") {
                Self.pane("b", title: "Low").layoutArea("low")
                Self.pane("a").layoutArea("top")
            }
            .joinedBorders()
        }
        #expect(screen.lines[2] == "├─ Low ──┤")
    }

    @Test func `a footer lies in a pane's bottom line`() {
        let screen = TestScreen(width: 11, height: 3) {
            Text("some text").border {
                Text("a")
            } footer: {
                Text("b")
            }.joinedBorders()
        }
        #expect(screen.lines == ["┌─ a ─────┐", "│some text│", "└───── b ─┘"])
    }

    @Test func `a border inside a pane, and a view with none, keep their own room`() {
        let screen = TestScreen(width: 5, height: 7) {
            VStack(alignment: .leading) {
                Text("a").border().border()
                Text("b")
            }.joinedBorders()
        }
        #expect(screen.lines == ["┌───┐", "│┌─┐│", "││a││", "│└─┘│", "└───┘", "b", ""])
    }

    @Test func `a graph's nodes keep their whole borders`() {
        let graph = GraphLayout(edges: [GraphEdge(from: 0, to: 1)]) {
            Text("a").border()
            Text("b").border()
        }
        let joined = TestScreen(width: 3, height: 8) { graph.joinedBorders() }
        #expect(joined.lines == ["┌─┐", "│a│", "└┬┘", " │", " ▼", "┌─┐", "│b│", "└─┘"])
    }

    @Test func `after any change the screen equals a fresh one`() {
        let model = Model()
        let screen = TestScreen(width: 20, height: 10) { Changing(model: model) }
        var random = SeededGenerator(seed: 1)
        for step in 0..<45 {
            withAnimation(step.isMultiple(of: 2) ? nil : .linear(duration: 0.1)) {
                switch step % 3 {
                case 0: model.width = CGFloat(Int.random(in: 2...10, using: &random))
                case 1: model.height = CGFloat(Int.random(in: 1...5, using: &random))
                default: model.hasDivider.toggle()
                }
            }
            screen.update()
            for _ in 0..<3 { screen.advance(by: .milliseconds(50)) }
            #expect(screen.lines == TestScreen(width: 20, height: 10) { Changing(model: model) }.lines)
        }
    }
}
