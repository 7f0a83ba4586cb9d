import TestSupport
import Testing

@MainActor struct SpacingRuleTests {
    /// A view whose layout prefers no gap on the given edges, and has no preference on the others.
    private struct Flush: Layout {
        var edges: Edge.Set = .all

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
            CGSize(width: 2, height: 1)
        }

        func placeSubviews(
            in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
        ) {}

        func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing {
            ViewSpacing().union(.zero, edges: edges)
        }
    }

    /// The default gaps on the leading and the trailing side of `view`, between ordinary views.
    private func gaps(around view: some View) -> [CGFloat]? {
        ask(view) {
            [
                ViewSpacing().distance(to: $0[0].spacing, along: .horizontal),
                $0[0].spacing.distance(to: ViewSpacing(), along: .horizontal),
            ]
        }
    }

    @Test func `with no preference the gap is one across and none down`() {
        #expect(ViewSpacing().distance(to: ViewSpacing(), along: .horizontal) == 1)
        #expect(ViewSpacing().distance(to: ViewSpacing(), along: .vertical) == 0)
    }

    @Test func `a preference for zero beats no preference, on the named edges only`() {
        #expect(gaps(around: Flush {}) == [0, 0])
        #expect(gaps(around: Flush(edges: .trailing) {}) == [1, 0])
    }

    @Test func `there is no default gap beside a spacer`() {
        let row = HStack {
            block(2, 1)
            Spacer(minLength: 3)
            block(2, 1)
        }
        #expect(answer(of: row, to: nil, nil) == [7, 1])
    }

    @Test func `padding clears the preference of the edges that it moves`() {
        #expect(gaps(around: Flush {}.padding(.leading, 2)) == [1, 0])
        #expect(gaps(around: Flush {}.padding(0)) == [0, 0])
    }

    @Test func `a frame clears the preferences of the axes that it constrains`() {
        #expect(gaps(around: Flush {}.frame(width: 4)) == [1, 1])
        #expect(gaps(around: Flush {}.frame(maxWidth: 4)) == [1, 1])
        #expect(gaps(around: Flush {}.frame(height: 4)) == [0, 0])
    }

    @Test func `a frame around a spacer keeps its preferences`() {
        let row = HStack {
            block(2, 1)
            Spacer().frame(width: 3)
            block(2, 1)
        }
        #expect(answer(of: row, to: nil, nil) == [7, 1])
    }

    @Test func `a stack has its first and last child's ends and every child's sides`() {
        let pair = Group {
            Flush {}
            block(1, 1)
        }
        #expect(gaps(around: HStack { pair }) == [0, 1])
        #expect(gaps(around: VStack { pair }) == [0, 0])
    }

    @Test func `a custom layout merges its subviews' preferences, and an empty one prefers zero`() {
        let layout = ScriptedLayout()
        #expect(gaps(around: layout { block(1, 1) }) == [1, 1])
        #expect(gaps(around: layout { Flush(edges: .leading) {} }) == [0, 1])
        #expect(gaps(around: layout {}) == [0, 0])
    }

    @Test func `ViewThatFits has its first child's spacing whichever it shows`() {
        let view = ViewThatFits {
            Flush {}.frame(height: 500)
            block(1, 1)
        }
        #expect(gaps(around: view) == [0, 0])
    }

    @Test func `an empty view and a false condition add no gap`() {
        let isShown = Bool("false") == true
        let row = HStack(spacing: 3) {
            block(2, 1)
            EmptyView().padding()
            if isShown { block(2, 1) }
            block(2, 1)
        }
        #expect(answer(of: row, to: nil, nil) == [7, 1])
    }
}
