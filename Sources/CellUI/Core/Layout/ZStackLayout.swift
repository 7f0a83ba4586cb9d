/// The layout of a `ZStack`, for use in an `AnyLayout` or inside a layout of your own.
public struct ZStackLayout: Layout, NamedLayout, Sendable {
    /// The guides on which the subviews line up.
    public var alignment: Alignment

    /// Creates a layout that puts subviews over one another.
    public init(alignment: Alignment = .center) {
        self.alignment = alignment
    }

    var name: String { "ZStack" }

    /// A stack with no axis.
    public static var layoutProperties: LayoutProperties { .builtInStack(nil) }

    /// The union of the aligned subviews of the highest priority.
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        union(of: subviews, in: proposal).size
    }

    /// Offers every subview the stack's own size, and aligns them.
    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
    ) {
        let offer = ProposedViewSize(bounds.size)
        let meeting: CGPoint = union(of: subviews, in: offer).meeting
        for subview in subviews {
            let guides: CGPoint = guides(of: subview.dimensions(in: offer))
            subview.place(
                at: CGPoint(
                    x: bounds.origin.x + meeting.x - guides.x, y: bounds.origin.y + meeting.y - guides.y),
                proposal: offer)
        }
    }

    private func guides(of dimensions: ViewDimensions) -> CGPoint {
        CGPoint(
            x: dimensions[alignment.horizontal].clampedDistance,
            y: dimensions[alignment.vertical].clampedDistance)
    }

    /// The size that the subviews cover, and the point in it where their guides meet.
    private func union(of subviews: Subviews, in proposal: ProposedViewSize) -> (
        size: CGSize, meeting: CGPoint
    ) {
        let priority: Double? = subviews.lazy.map(\.priority).max()
        var before = CGPoint(x: -CGFloat.infinity, y: -.infinity)
        var after: CGPoint = before
        for subview in subviews where subview.priority == priority {
            let dimensions: ViewDimensions = subview.dimensions(in: proposal)
            let guides: CGPoint = guides(of: dimensions)
            guard !dimensions.size.hasNaN, !guides.x.isNaN, !guides.y.isNaN else { continue }
            before = CGPoint(x: max(before.x, guides.x), y: max(before.y, guides.y))
            after = CGPoint(
                x: max(after.x, dimensions.width - guides.x), y: max(after.y, dimensions.height - guides.y))
        }
        guard before.x > -.infinity else { return (.zero, .zero) }
        return (CGSize(width: before.x + after.x, height: before.y + after.y), before)
    }
}
