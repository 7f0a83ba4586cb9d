import CellUI
import Observation
import TestSupport
import Testing

@MainActor struct ConnectorTests {
    /// Puts subviews at given cells, and connects pairs of them.
    private struct Pinboard: Layout {
        var points: [(x: CGFloat, y: CGFloat)]
        var pairs: [(Int, Int)] = [(0, 1)]
        var route: [(x: CGFloat, y: CGFloat)]?
        var style = ConnectorStyle()

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
            proposal.replacingUnspecifiedDimensions()
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ())
        {
            func point(_ offset: (x: CGFloat, y: CGFloat)) -> CGPoint {
                CGPoint(x: bounds.minX + offset.x, y: bounds.minY + offset.y)
            }
            for (subview, offset) in zip(subviews, points) {
                subview.place(at: point(offset), proposal: .unspecified)
            }
            for (source, target) in pairs {
                if let route {
                    subviews.connect(
                        subviews[source], to: subviews[target], along: route.map(point), style: style)
                } else {
                    subviews.connect(subviews[source], to: subviews[target], style: style)
                }
            }
        }
    }

    @Observable final class Model {
        var row: CGFloat = 0
        var pairs = [(0, 1)]
    }

    private struct Moving: View {
        let model: Model

        var body: some View {
            Pinboard(points: [(0, 0), (8, model.row)], pairs: model.pairs) {
                Text("a")
                Text("b")
            }
        }
    }

    @Test func `a line finds its way round another subview`() {
        TestScreen(width: 21, height: 5) {
            Pinboard(points: [(0, 0), (18, 0), (8, 0)]) {
                Text("a").border()
                Text("b").border()
                Text("c").border()
            }
        }.expect(
            """
            ┌─────────────────────┐
            │┌─┐     ┌─┐       ┌─┐│
            ││a│     │c│       │b││
            │└┬┘     └─┘       └─┘│
            │ │                 ▲ │
            │ ╰─────────────────╯ │
            └─────────────────────┘
            """)
    }

    @Test func `unrelated lines cross without joining`() {
        TestScreen(width: 11, height: 5) {
            Pinboard(points: [(0, 2), (10, 2), (5, 0), (5, 4)], pairs: [(0, 1), (2, 3)]) {
                ForEach(["a", "b", "c", "d"], id: \.self) { Text($0) }
            }
        }.expect(
            """
            ┌───────────┐
            │     c     │
            │     │     │
            │a────│───▶b│
            │     ▼     │
            │     d     │
            └───────────┘
            """)
    }

    @Test(arguments: [
        (ConnectorStyle(line: .heavy, arrowheads: .both), ["a◀━┓", "   ┗━▶b"]),
        (ConnectorStyle(line: .double, arrowheads: []), ["a══╗", "   ╚══b"]),
        (ConnectorStyle(line: .dashed, arrowheads: .source), ["a◀╌┐", "   └╌╌b"]),
        (ConnectorStyle(line: .ascii), ["a--+", "   +->b"]),
    ])
    func `a route is drawn in its style`(style: ConnectorStyle, lines: [String]) {
        let screen = TestScreen(width: 7, height: 2) {
            Pinboard(points: [(0, 0), (6, 1)], route: [(0, 0), (3, 1), (6, 1)], style: style) {
                Text("a")
                Text("b")
            }
        }
        #expect(screen.lines == lines)
    }

    @Test func `a route passes behind a subview in its way`() {
        let screen = TestScreen(width: 9, height: 1) {
            Pinboard(points: [(0, 0), (8, 0), (3, 0)], route: [(0, 0), (8, 0)]) {
                Text("a")
                Text("b")
                Text("c d")
            }
        }
        #expect(screen.lines == ["a──c d─▶b"])
    }

    @Test func `routes are mirrored under right to left, and count in points under a scale`() {
        let mirrored = TestScreen(width: 6, height: 1) {
            Pinboard(points: [(0, 0), (4, 0)], route: [(0, 0), (4, 0)]) {
                Text("a")
                Text("b")
            }
            .environment(\.layoutDirection, .rightToLeft)
        }
        #expect(mirrored.lines == [" b◀──a"])
        let scaled = TestScreen(width: 6, height: 2) {
            Pinboard(points: [(0, 16), (32, 16)], route: [(4, 24), (36, 24)]) {
                Text("a")
                Text("b")
            }.pointScale(.iOS)
        }
        #expect(scaled.lines == ["", "a──▶b"])
    }

    @Test func `a line follows its subviews in an animation, and goes when it is no longer asked for`() {
        let model = Model()
        let screen = TestScreen(width: 9, height: 7) { Moving(model: model) }
        withAnimation(.linear(duration: 0.6)) { model.row = 6 }
        screen.update()
        for row in 1...6 {
            screen.advance(by: .milliseconds(100))
            let arrow = screen.lines.indices.filter {
                screen.lines[$0].contains("▶") || screen.lines[$0].contains("▼")
            }
            #expect(
                screen.lines[row].hasSuffix("b") && (arrow == [row] || arrow == [row - 1]),
                "\(screen.picture)")
            #expect(screen.lines[(row + 1)...].allSatisfy { $0.isEmpty }, "\(screen.picture)")
        }
        model.pairs = []
        screen.update()
        #expect(screen.lines.joined().filter { $0 != " " } == "ab")
    }

    @Test func `a route that is not a number is reported, and a huge one is clipped`() {
        let lost = TestScreen(width: 5, height: 1) {
            Pinboard(points: [(0, 0), (4, 0)], route: [(0, 0), (.nan, 0)]) {
                Text("a")
                Text("b")
            }
        }
        #expect(lost.issues.map(\.kind) == [.invalidGeometry])
        let far = TestScreen(width: 5, height: 1) {
            Pinboard(points: [(0, 0), (1e300, 0)], route: [(0, 0), (.infinity, 0)]) {
                Text("a")
                Text("b")
            }
        }
        #expect(far.lines == ["a────"])
    }
}
