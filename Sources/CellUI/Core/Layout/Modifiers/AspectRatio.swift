/// How a shape is scaled to an offer.
@frozen public enum ContentMode: Hashable, CaseIterable, Sendable {
    /// As large as fits inside the offer.
    case fit
    /// As small as covers the offer.
    case fill
}

extension View {
    /// Offers this view a size of a fixed ratio of width to height, or of its ideal size's if that is nil.
    ///
    /// With no `pointScale` the ratio counts cells, which are about twice as tall as wide: 2 looks square.
    public func aspectRatio(_ ratio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        wrapped(in: AspectRatioNode.self, AspectRatioNode.Configuration(ratio: ratio, mode: contentMode))
    }

    /// Offers this view a size of the same shape as `size`.
    public func aspectRatio(_ size: CGSize, contentMode: ContentMode) -> some View {
        aspectRatio(size.width / size.height, contentMode: contentMode)
    }

    /// Offers this view the largest size of its ideal shape that fits.
    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

    /// Offers this view the smallest size of its ideal shape that covers the offer.
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
}

private final class AspectRatioNode: WrapperNode, ModifierNode {
    struct Configuration: Equatable {
        var ratio: CGFloat?
        var mode: ContentMode = .fit
    }

    private var shape: Configuration = Configuration()

    func configure(_ newShape: Configuration) {
        if exchange(&shape, with: newShape) != newShape { invalidateLayout() }
    }

    private var idealRatio: CGFloat {
        let ideal: CGSize = child.sizeThatFits(.unspecified)
        return ideal.width / ideal.height
    }

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        let ratio: CGFloat =
            if let given = shape.ratio { given * (pointScale.height / pointScale.width) } else { idealRatio }
        guard ratio > 0, ratio.isFinite else { return proposal }
        let widths: [CGFloat] = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
        guard let width = shape.mode == .fit ? widths.min() : widths.max() else { return proposal }
        return ProposedViewSize(
            width: width, height: width == proposal.width ? width / ratio : proposal.height)
    }

    override func measureTraits() -> LayoutTraits { child.traits.withoutPriority }
}
