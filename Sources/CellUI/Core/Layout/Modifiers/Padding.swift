extension View {
    /// Adds space around this view. Negative insets let it overhang.
    public func padding(_ insets: EdgeInsets) -> some View { wrapped(in: PaddingNode.self, insets) }

    /// Adds space on some sides: `length` cells, or 1 if that is nil.
    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        padding(EdgeInsets(edges, length ?? 1))
    }

    /// Adds `length` cells of space on every side.
    public func padding(_ length: CGFloat) -> some View { padding(.all, length) }
}

/// A wrapper that keeps its child some way in from its sides.
class InsetNode: WrapperNode {
    @exclusivity(unchecked) final var insets: EdgeInsets = EdgeInsets() {
        didSet { if insets != oldValue { invalidateLayout() } }
    }

    override final func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        proposal.reduced(by: insets.total)
    }

    override final func childOffset(for proposal: ProposedViewSize) -> CGPoint {
        CGPoint(x: insets.leading, y: insets.top)
    }

    override final func measureRigidity() -> Bool { child.rigidSize != nil }

    override final func measure(_ proposal: ProposedViewSize) -> CGSize {
        let size: CGSize = super.measure(proposal)
        let total: CGSize = insets.total
        return CGSize(width: max(size.width + total.width, 0), height: max(size.height + total.height, 0))
    }

    override func measureTraits() -> LayoutTraits {
        var traits: LayoutTraits = child.traits
        for edge in Edge.allCases where insets[edge] != 0 { traits.spacing.reset(Edge.Set(edge)) }
        return traits
    }
}

private final class PaddingNode: InsetNode, ModifierNode {
    func configure(_ newInsets: EdgeInsets) {
        insets = newInsets
    }

    override func measureTraits() -> LayoutTraits { super.measureTraits().withoutPriority }
}

extension LayoutTraits {
    /// The traits as they come out of a modifier that changes the size, which hides the priority inside it.
    var withoutPriority: LayoutTraits {
        var traits: LayoutTraits = self
        traits.priority = 0
        return traits
    }
}
