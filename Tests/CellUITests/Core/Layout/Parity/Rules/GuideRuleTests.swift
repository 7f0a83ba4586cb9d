import TestSupport
import Testing

@MainActor struct GuideRuleTests {
    private enum Quarter: AlignmentID {
        static func defaultValue(in dimensions: ViewDimensions) -> CGFloat { dimensions.height / 4 }
    }

    private let quarter = VerticalAlignment(Quarter.self)

    private func guide(_ guide: VerticalAlignment, of view: some View) -> CGFloat? {
        ask(view) { $0[0].dimensions(in: .unspecified)[guide] }
    }

    @Test func `a guide has its default until it is set, and only then is explicit`() {
        let quarter = quarter
        #expect(guide(quarter, of: block(1, 8)) == 2)
        #expect(ask(block(1, 8)) { $0[0].dimensions(in: .zero)[explicit: quarter] == nil } == true)
        let set = block(1, 8).alignmentGuide(quarter) { _ in 5 }
        #expect(ask(set) { $0[0].dimensions(in: .zero)[explicit: quarter] == 5 } == true)
    }

    @Test func `a guide's closure sees the guides inside it`() {
        let view = block(1, 8).alignmentGuide(.top) { _ in 2 }.alignmentGuide(.top) { $0[.top] + 1 }
        #expect(guide(.top, of: view) == 3)
    }

    @Test func `padding and frames shift explicit guides`() {
        let view = block(1, 2).alignmentGuide(.top) { _ in 1 }
        #expect(guide(.top, of: view.padding(3)) == 4)
        #expect(guide(.top, of: view.frame(height: 10, alignment: .bottom)) == 9)
        #expect(guide(.top, of: block(1, 2).padding(3)) == 0)
    }

    @Test func `offsets and overlays leave guides alone`() {
        let view = block(1, 8).alignmentGuide(quarter) { _ in 5 }
        #expect(guide(quarter, of: view.offset(y: 2)) == 5)
        #expect(guide(quarter, of: block(1, 4).overlay { view }) == 1)
    }

    @Test func `a container takes the mean of a custom guide, over the children that set it`() {
        let column = VStack(spacing: 0) {
            block(1, 4).alignmentGuide(quarter) { _ in 1 }
            block(1, 4)
            block(1, 4).alignmentGuide(quarter) { _ in 3 }
        }
        #expect(guide(quarter, of: column) == 6)
    }

    @Test func `a container has its highest first baseline and its lowest last one`() {
        let column = VStack(spacing: 1) {
            Text("a\nb")
            Text("c\nd")
            block(1, 3)
        }
        #expect(guide(.firstTextBaseline, of: column) == 1)
        #expect(guide(.lastTextBaseline, of: column) == 5)
    }

    @Test func `a custom layout merges guides from where it places its subviews`() {
        let layout = ScriptedLayout(place: { bounds, _, subviews in
            subviews[0].place(at: CGPoint(x: bounds.minX, y: bounds.minY + 4), proposal: .unspecified)
        })
        #expect(guide(quarter, of: layout { block(1, 4).alignmentGuide(quarter) { _ in 3 } }) == 7)
    }

    @Test func `a layout's explicit alignment replaces the merged one`() {
        struct Guided: Layout {
            func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
                CGSize(width: 4, height: 8)
            }

            func placeSubviews(
                in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
            ) {}

            func explicitAlignment(
                of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize,
                subviews: Subviews,
                cache: inout Void
            ) -> CGFloat? {
                guide == .top ? bounds.minY + 3 : nil
            }
        }
        #expect(guide(.top, of: Guided {}.padding(1)) == 4)
        #expect(guide(.bottom, of: Guided {}) == 8)
    }
}
