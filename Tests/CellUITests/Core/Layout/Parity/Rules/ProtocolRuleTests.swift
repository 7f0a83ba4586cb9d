import TestSupport
import Testing

@MainActor struct ProtocolRuleTests {
    private final class Calls {
        var made = 0
        var updated = 0
        var measured = 0

        var madeAndUpdated: [Int] { [made, updated] }
    }

    private struct Caching<Tag>: Layout {
        let calls: Calls
        var value = 0

        func makeCache(subviews: Subviews) -> Int {
            calls.made += 1
            return 0
        }

        func updateCache(_ cache: inout Int, subviews: Subviews) { calls.updated += 1 }

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Int) -> CGSize {
            calls.measured += 1
            return proposal.replacingUnspecifiedDimensions()
        }

        func placeSubviews(
            in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Int
        ) {
            for subview in subviews { subview.place(at: bounds.origin, proposal: proposal) }
        }
    }

    /// Rebuilds its content with the number of times that space was pressed.
    private struct Stepping<Content: View>: View {
        @State private var step = 0
        @ViewBuilder let content: (Int) -> Content

        var body: some View {
            content(step).onKeyPress(" ") {
                step += 1
                return .handled
            }
        }
    }

    @Test func `a new offer neither makes nor updates a cache`() {
        let calls = Calls()
        let screen = TestScreen(width: 10, height: 2) {
            Caching<Int>(calls: calls) { Text("a") }
        }
        screen.resize(width: 12, height: 3)
        #expect(calls.madeAndUpdated == [1, 0])
    }

    @Test func `a changed layout value updates the cache`() {
        let calls = Calls()
        let screen = TestScreen(width: 10, height: 2) {
            Stepping { Caching<Int>(calls: calls, value: $0) { Text("a") } }
        }
        screen.press(" ")
        #expect(calls.madeAndUpdated == [1, 1])
    }

    @Test func `a changed subview updates the cache`() {
        let calls = Calls()
        let screen = TestScreen(width: 10, height: 2) {
            Caching<Int>(calls: calls) { Stepping { Text("\($0 * 100)") } }
        }
        screen.press(" ")
        #expect(calls.madeAndUpdated == [1, 1])
    }

    @Test func `AnyLayout updates the cache for the same type and makes one for another`() {
        let calls = Calls()
        let screen = TestScreen(width: 10, height: 2) {
            Stepping { step in
                let layout =
                    step < 2
                    ? AnyLayout(Caching<Int>(calls: calls, value: step))
                    : AnyLayout(Caching<Bool>(calls: calls))
                layout { Text("a") }
            }
        }
        screen.press(" ")
        #expect(calls.madeAndUpdated == [1, 1])
        screen.press(" ")
        #expect(calls.madeAndUpdated == [2, 1])
    }

    @Test func `AnyLayout has the stack orientation of what it wraps`() {
        #expect(answer(of: AnyLayout(HStackLayout()) { Spacer() }, to: 9, 5) == [9, 0])
        #expect(answer(of: AnyLayout(VStackLayout()) { Spacer() }, to: 9, 5) == [0, 5])
    }

    @Test func `a size is remembered across frames`() {
        let calls = Calls()
        let screen = TestScreen(width: 10, height: 2) {
            VStack {
                Stepping { Text("\($0 * 100)") }
                Caching<Int>(calls: calls) { Text("a") }
            }
        }
        let before = calls.measured
        screen.press(" ")
        #expect(calls.measured == before)
    }

    @Test func `the bounds have the size that the layout answered`() {
        var sizes: [CGSize] = []
        let layout = ScriptedLayout(
            size: { proposal, _ in CGSize(width: (proposal.width ?? 0) / 2, height: 3) },
            place: { bounds, _, _ in sizes.append(bounds.size) })
        _ = TestScreen(width: 20, height: 9) { layout {} }
        #expect(Set(sizes.map { [$0.width, $0.height] }) == [[10, 3]])
    }

    @Test func `the origin is the point less the anchor times the size, and the last placement wins`() {
        let layout = ScriptedLayout(place: { bounds, _, subviews in
            subviews[0].place(at: bounds.origin, proposal: .zero)
            subviews[0].place(
                at: CGPoint(x: bounds.minX + 10, y: bounds.minY + 6), anchor: UnitPoint(x: 0.25, y: 1),
                proposal: ProposedViewSize(width: 8, height: 2))
        })
        let measured = MeasuredLayout(offering: 20, 10) { layout { Color.red.probe("a") } }
        #expect(measured.frames == ["a": [8, 4, 8, 2]])
    }

    @Test func `infinite and negative answers reach the parent unchanged`() {
        let odd = ScriptedLayout(size: { _, _ in CGSize(width: CGFloat.infinity, height: -2) })
        #expect(answer(of: odd {}, to: 5, 5) == [.infinity, -2])
    }

    @Test func `only nil is replaced, by ten`() {
        let size = ProposedViewSize(width: nil, height: .infinity).replacingUnspecifiedDimensions()
        #expect([size.width, size.height] == [10, .infinity])
        #expect(answer(of: Color.red, to: nil, .infinity) == [10, .infinity])
    }

    @Test func `subviews can be sliced by range and by index list`() {
        let widths = ask(ForEach(1..<5, id: \.self) { block(CGFloat($0), 1) }) { subviews in
            [subviews[1..<3], subviews[[3, 0]]].map { $0.map { $0.sizeThatFits(.zero).width } }
        }
        #expect(widths == [[2, 3], [4, 1]])
    }

    @Test func `right-to-left mirrors a custom layout, which is told the direction`() {
        var direction: LayoutDirection?
        let layout = ScriptedLayout(place: { bounds, _, subviews in
            direction = subviews.layoutDirection
            subviews[0].place(at: CGPoint(x: bounds.minX + 1, y: bounds.minY), proposal: .unspecified)
        })
        let measured = MeasuredLayout(offering: 20, 1) {
            layout { block(4, 1).probe("a") }.environment(\.layoutDirection, .rightToLeft)
        }
        #expect(measured.frames == ["a": [15, 0, 4, 1]])
        #expect(direction == .rightToLeft)
    }
}
