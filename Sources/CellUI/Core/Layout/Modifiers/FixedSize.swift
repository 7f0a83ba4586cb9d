extension View {
    /// Gives this view its ideal length on the chosen axes, whatever is on offer.
    public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
        wrapped(
            in: FixedSizeNode.self, [horizontal ? .horizontal : [], vertical ? .vertical : []])
    }

    /// Gives this view its ideal size, whatever is on offer.
    public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }
}

private final class FixedSizeNode: WrapperNode, ModifierNode {
    private var axes: Axis.Set = []

    func configure(_ newAxes: Axis.Set) {
        if exchange(&axes, with: newAxes) != newAxes { invalidateLayout() }
    }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
    }

    override func measureRigidity() -> Bool { axes == [.horizontal, .vertical] || child.rigidSize != nil }

    override func measureTraits() -> LayoutTraits { child.traits.withoutPriority }
}
