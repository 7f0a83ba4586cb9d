import TestSupport
import Testing

/// The places where cells differ from SwiftUI's points.
@MainActor struct CellRuleTests {
    /// Fills its offer, and does with its subviews what the test says.
    struct Scripted: Layout {
        let script: (LayoutSubviews, CGRect) -> Void

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
            proposal.replacingUnspecifiedDimensions()
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ())
        {
            script(subviews, bounds)
        }
    }

    private func run(_ script: @escaping (LayoutSubviews, CGRect) -> Void) -> TestScreen {
        TestScreen(width: 6, height: 1) { Scripted(script: script).callAsFunction { Text("ab").probe("a") } }
    }

    @Test(arguments: 1...7)
    func `equal children tile every width exactly`(count: Int) throws {
        let screen = TestScreen(width: 0, height: 1) {
            HStack(spacing: 0) { ForEach(0..<count) { Color.red.probe("\($0)") } }
        }
        for width in 0...60 {
            screen.resize(width: width, height: 1)
            let frames = try (0..<count).map { try #require(screen.frame(of: "\($0)")) }
            #expect(frames.map(\.minX) + [CGFloat(width)] == [0] + frames.map(\.maxX))
            #expect(frames.allSatisfy { abs($0.width - CGFloat(width) / CGFloat(count)) < 1 })
        }
    }

    @Test(arguments: [(0.5, 0), (0.5000001, 0), (0.51, 1), (1.5, 1), (0.9999999, 1), (-0.5, -1)])
    func `a tie snaps to the left`(x: Double, column: Double) {
        let screen = run { subviews, _ in subviews[0].place(at: CGPoint(x: x, y: 0), proposal: .unspecified) }
        #expect(screen.frame(of: "a") == CGRect(x: column, y: 0, width: 2, height: 1))
    }

    @Test func `the inside of a view of whole size does not wobble`() throws {
        let screen = TestScreen(width: 10, height: 1) {
            Text("ab").probe("inner").frame(width: 5).probe("outer")
        }
        for width in 10...13 {
            screen.resize(width: width, height: 1)
            #expect(
                try #require(screen.frame(of: "inner")).minX - #require(screen.frame(of: "outer")).minX == 1)
        }
    }

    @Test func `spacing is one across and none down, and padding is one`() {
        TestScreen(width: 7, height: 6) {
            VStack {
                HStack {
                    Text("a")
                    Text("b")
                }
                Text("c")
            }
            .padding().border()
        }
        .expect(
            """
            ┌───────┐
            │┌─────┐│
            ││     ││
            ││ a b ││
            ││  c  ││
            ││     ││
            │└─────┘│
            └───────┘
            """)
    }

    @Test func `a spacer's minimum is one across and none down`() {
        let screen = TestScreen(width: 9, height: 9) {
            HStack { Spacer() }.fixedSize().probe("row")
            VStack { Spacer() }.fixedSize().probe("column")
        }
        #expect(screen.frame(of: "row")?.size == CGSize(width: 1, height: 0))
        #expect(screen.frame(of: "column")?.size == .zero)
    }

    @Test func `the root is centred, and starts at the top left when it is too large`() {
        let screen = TestScreen(width: 8, height: 5) { Text("head\nbody\nfoot").fixedSize() }
        #expect(screen.lines == ["", "  head", "  body", "  foot", ""])
        screen.resize(width: 3, height: 1)
        #expect(screen.lines == ["hea"])
    }

    @Test func `text that fits in a stack is never wrapped`() {
        let screen = TestScreen(width: 14, height: 1) {
            HStack {
                Text("long words").frame(minWidth: 9)
                Text("a b")
            }
        }
        #expect(screen.lines == ["long words a b"])
    }

    @Test func `a border takes a cell, clips, carries a title and passes priority`() {
        TestScreen(width: 14, height: 3) {
            HStack(spacing: 0) {
                Color.clear.overlay(alignment: .leading) { Text("far too long for it").fixedSize() }
                    .layoutPriority(1).border(style: .rounded, title: "Log")
                Text("?")
            }
        }
        .expect(
            """
            ┌──────────────┐
            │╭─ Log ─────╮ │
            ││far too lon│?│
            │╰───────────╯ │
            └──────────────┘
            """)
    }

    @Test func `a divider takes one cell, across its stack`() {
        let screen = TestScreen(width: 5, height: 3) {
            HStack(spacing: 0) {
                Text("a")
                Divider()
                VStack {
                    Text("b")
                    Divider()
                    Text("c")
                }
            }
        }
        #expect(screen.lines == [" │ b", "a│───", " │ c"])
    }

    @Test func `named colours are the theme's, and the defaults are the terminal's`() {
        let screen = TestScreen(width: 2, height: 1) {
            Text("r").foregroundStyle(.red) + Text("p").foregroundStyle(.primary)
        }
        #expect(screen.cell(x: 0, y: 0).foreground == Color(paletteIndex: 1))
        #expect(screen.cell(x: 0, y: 0).background == nil)
        #expect(screen.cell(x: 1, y: 0).foreground == nil)
    }

    @Test func `a subview never placed is not drawn, and is reported`() {
        let screen = run { _, _ in }
        #expect(screen.lines == [""])
        #expect(screen.frame(of: "a") == nil)
        #expect(screen.issues.map(\.kind) == [.unplacedSubview])
        #expect(
            screen.issues.first?.description.hasPrefix("Scripted, offered 6 × 1: subview 0 (Text) was never")
                == true)
    }

    @Test func `a hidden subview is no issue`() {
        let screen = run { subviews, _ in subviews[0].hide() }
        #expect(screen.lines == [""])
        #expect(screen.issues.isEmpty)
    }

    @Test func `text placed with exactly zero draws nothing`() {
        #expect(run { subviews, _ in subviews[0].place(at: .zero, proposal: .zero) }.lines == [""])
    }

    @Test func `of two placements the last wins, and is reported`() {
        let screen = run { subviews, _ in
            for x in [0, 3] { subviews[0].place(at: CGPoint(x: x, y: 0), proposal: .unspecified) }
        }
        #expect(screen.lines == ["   ab"])
        #expect(screen.issues.map(\.kind) == [.placedTwice])
    }

    @Test func `a subview at NaN is not drawn, and is reported`() {
        let screen = run { subviews, _ in
            subviews[0].place(at: CGPoint(x: CGFloat.nan, y: 0), proposal: .unspecified)
        }
        #expect(screen.lines == [""])
        #expect(screen.issues.map(\.kind) == [.invalidGeometry])
    }

    @Test(arguments: [-10000, 1e12, .greatestFiniteMagnitude, CGFloat.infinity, -.infinity])
    func `a far-away position is simply off screen`(x: CGFloat) {
        let screen = run { subviews, _ in subviews[0].place(at: CGPoint(x: x, y: 0), proposal: .unspecified) }
        #expect(screen.lines == [""])
        #expect(screen.issues.isEmpty)
    }

    @Test func `an infinite size is clipped`() {
        let layout = Scripted { subviews, _ in
            subviews[0].place(at: .zero, anchor: .center, proposal: .infinity)
        }
        let screen = TestScreen(width: 3, height: 2) { layout { Color.red } }
        #expect(screen.cell(x: 0, y: 0).background == .red)
        #expect(screen.cell(x: 2, y: 1).background == .red)
        #expect(screen.issues.isEmpty)
    }
}
