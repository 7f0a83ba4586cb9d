extension View {
    /// Shows this view some way from where it is laid out. Its neighbours stay put.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        wrapped(in: OffsetNode.self, CGPoint(x: x, y: y))
    }

    /// Shows this view some way from where it is laid out. Its neighbours stay put.
    public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

    /// Takes all the space on offer, and centres this view on a point in it.
    public func position(_ position: CGPoint) -> some View { wrapped(in: PositionNode.self, position) }

    /// Takes all the space on offer, and centres this view on a point in it.
    public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }
}

final class OffsetNode: PassThroughNode, ModifierNode {
    private var offset: CGPoint = .zero

    func configure(_ newOffset: CGPoint) {
        if exchange(&offset, with: newOffset) != newOffset { setNeedsPlacement() }
    }

    /// In cells.
    var shift: CGPoint { pointScale.cells(offset) }

    override func placeChildren() {
        place(child, at: shift, proposal: proposal)
    }
}

private final class PositionNode: WrapperNode, ModifierNode {
    private var center: CGPoint = .zero

    func configure(_ newCenter: CGPoint) {
        if exchange(&center, with: newCenter) != newCenter { invalidateLayout() }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let needsChild: Bool = proposal.width == nil || proposal.height == nil
        return proposal.replacingUnspecifiedDimensions(by: needsChild ? child.sizeThatFits(proposal) : .zero)
    }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(sizeThatFits(proposal))
    }

    override func childOffset(for proposal: ProposedViewSize) -> CGPoint {
        let size: CGSize = child.sizeThatFits(childProposal(for: proposal)).clampedSize
        let center: CGPoint = pointScale.cells(center)
        return CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2)
    }

    override func measureTraits() -> LayoutTraits { child.traits.withoutPriority }
}
