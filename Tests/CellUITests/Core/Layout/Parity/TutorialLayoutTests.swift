import TestSupport
import Testing

/// The layouts that people write first when they learn SwiftUI's `Layout`, in the style that they write them.
@MainActor struct TutorialLayoutTests {
    @Test func `a plain column ignores its proposal`() {
        let screen = TestScreen(width: 9, height: 4) {
            PlainColumn {
                Text("first")
                Text("two")
            }
        }
        #expect(screen.lines == ["", "  first", "  two", ""])
    }

    @Test func `a diagonal places from the sizes in its cache`() {
        let screen = TestScreen(width: 6, height: 3) {
            CachedDiagonal { ForEach(["a", "bb", "ccc"], id: \.self) { Text($0) } }
        }
        #expect(screen.lines == ["a", " bb", "   ccc"])
    }

    @Test func `a row splits its offer evenly and places by the centre`() {
        let screen = TestScreen(width: 15, height: 1) {
            EvenRow { ForEach(["a", "bbb", "c"], id: \.self) { Text($0) } }
        }
        #expect(screen.lines == ["  a   bbb   c"])
    }

    @Test func `a ring is placed with Angle, cos and sin`() {
        let screen = TestScreen(width: 5, height: 5) {
            Ring { ForEach(["N", "E", "S", "W"], id: \.self) { Text($0) } }
        }
        #expect(screen.lines == ["  N", "", "W   E", "", "  S"])
    }

    @Test func `a key holds an optional length`() {
        let screen = TestScreen(width: 4, height: 2) {
            PlainColumn {
                Text("abcde").lineLimit(1).layoutValue(key: PreferredWidth.self, value: 4)
                Text("efgh")
            }
        }
        #expect(screen.lines == ["abc…", "efgh"])
    }

    @Test func `a client's own layoutPriority sets the key that subviews are sorted by`() {
        let screen = TestScreen(width: 4, height: 3) {
            RankedColumn {
                Text("low").layoutPriority(1)
                Text("high").layoutPriority(3)
                Text("none")
            }
        }
        #expect(screen.lines == ["high", "low", "none"])
    }
}

private struct PreferredWidth: LayoutValueKey {
    static let defaultValue: CGFloat? = nil
}

private struct Rank: LayoutValueKey {
    static let defaultValue = 0
}

extension View {
    fileprivate func layoutPriority(_ rank: Int) -> some View {
        layoutValue(key: Rank.self, value: rank)
    }
}

private struct PlainColumn: Layout {
    func offer(to subview: LayoutSubview) -> ProposedViewSize {
        ProposedViewSize(width: subview[PreferredWidth.self], height: nil)
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        let sizes = subviews.map { $0.sizeThatFits(offer(to: $0)) }
        return CGSize(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).reduce(0, +))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        var y = bounds.minY
        for subview in subviews {
            subview.place(at: CGPoint(x: bounds.minX, y: y), proposal: offer(to: subview))
            y += subview.sizeThatFits(offer(to: subview)).height
        }
    }
}

private struct CachedDiagonal: Layout {
    func makeCache(subviews: Subviews) -> [CGSize] {
        subviews.map { $0.sizeThatFits(.unspecified) }
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout [CGSize]) -> CGSize {
        cache.reduce(.zero) { CGSize(width: $0.width + $1.width, height: $0.height + $1.height) }
    }

    func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout [CGSize]
    ) {
        var point = bounds.origin
        for index in subviews.indices {
            subviews[index].place(at: point, anchor: .topLeading, proposal: ProposedViewSize(cache[index]))
            point.x += cache[index].width
            point.y += cache[index].height
        }
    }
}

private struct EvenRow: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        let width = bounds.width / Double(subviews.count)
        for (index, subview) in subviews.enumerated() {
            subview.place(
                at: CGPoint(x: bounds.minX + width * (Double(index) + 0.5), y: bounds.midY), anchor: .center,
                proposal: .init(width: width, height: bounds.height))
        }
    }
}

private struct Ring: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let radius = min(bounds.size.width, bounds.size.height) / 2
        let step = Angle.degrees(360 / Double(subviews.count)).radians
        for (index, subview) in subviews.enumerated() {
            let size = subview.sizeThatFits(.unspecified)
            let x = cos(step * Double(index) - .pi / 2) * (radius - size.width / 2)
            let y = sin(step * Double(index) - .pi / 2) * (radius - size.height / 2)
            subview.place(
                at: CGPoint(x: bounds.midX + x, y: bounds.midY + y), anchor: .center, proposal: .unspecified)
        }
    }
}

private struct RankedColumn: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: proposal.width ?? 0, height: CGFloat(subviews.count))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (row, subview) in subviews.sorted(by: { $0[Rank.self] > $1[Rank.self] }).enumerated() {
            subview.place(at: CGPoint(x: bounds.minX, y: bounds.minY + CGFloat(row)), proposal: .unspecified)
        }
    }
}
