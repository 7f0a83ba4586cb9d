/// The layout of a ``Grid``, for use with `AnyLayout`.
public struct GridLayout: Layout, Sendable {
    /// What a grid remembers until its cells change.
    public struct Cache {
        let plan: GridPlan
    }

    /// How cells line up in their rows and columns.
    public var alignment: Alignment
    /// The gap between columns, or `nil` for the largest that neighbouring cells prefer.
    public var horizontalSpacing: CGFloat?
    /// The gap between rows, or `nil` for the largest that neighbouring cells prefer.
    public var verticalSpacing: CGFloat?

    /// Creates a grid layout.
    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil
    ) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing
        self.verticalSpacing = verticalSpacing
    }

    /// Finds each subview's row and columns.
    public func makeCache(subviews: Subviews) -> Cache {
        Cache(plan: GridPlan(self, subviews: subviews))
    }

    /// Answers the size of all the rows and columns, with their gaps.
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        let sizing = GridSizing(cache.plan, proposal: proposal, subviews: subviews)
        return CGSize(width: sizing.columns.length, height: sizing.rows.length)
    }

    /// Offers each cell its slot and aligns it there.
    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
    ) {
        let plan: GridPlan = cache.plan
        let sizing = GridSizing(plan, proposal: proposal, subviews: subviews)
        let offers: [ProposedViewSize] = plan.cells.indices.map(sizing.finalOffer(to:))
        let dimensions: [ViewDimensions] = zip(subviews, offers).map { $0.dimensions(in: $1) }
        let lefts: [CGFloat] = sizing.columns.positions(
            of: zip(plan.cells, dimensions).map { plan.horizontalExtent(of: $0, $1) })
        let tops: [CGFloat] = sizing.rows.positions(
            of: zip(plan.cells, dimensions).map { plan.verticalExtent(of: $0, $1) })
        for (index, subview) in subviews.enumerated() {
            subview.place(
                at: CGPoint(x: bounds.origin.x + lefts[index], y: bounds.origin.y + tops[index]),
                proposal: offers[index])
        }
    }
}
