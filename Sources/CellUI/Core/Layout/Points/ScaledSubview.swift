/// A node as it is seen by code that counts in points: an app's `Layout`, or the closure of an alignment guide.
@MainActor final class ScaledSubview {
    private let node: LayoutNode
    private let scale: PointScale

    init(_ node: LayoutNode, scale: PointScale) {
        self.node = node
        self.scale = scale
    }
}

extension ScaledSubview: @MainActor SubviewAccess {
    var identity: ObjectIdentifier { ObjectIdentifier(node) }

    /// Its answers are in points already.
    var guideScale: PointScale { .cells }

    var traits: LayoutTraits {
        var traits: LayoutTraits = node.traits
        traits.spacing.columnWidth = Float(scale.width)
        return traits
    }

    var rigidSize: CGSize? { node.rigidSize.map(scale.points) }

    var request: PlacementRequest {
        get {
            guard case .placed(let origin, let offer, let isRepeat) = node.request else {
                return node.request
            }
            return .placed(
                origin: scale.points(origin), offer: ProposalKey(scale.points(offer.proposal)),
                isRepeat: isRepeat)
        }
        set {
            guard case .placed(let origin, let offer, _) = newValue else { return node.request = newValue }
            requestPlacement(at: origin, proposal: offer.proposal)
        }
    }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        scale.points(node.sizeThatFits(scale.cells(proposal)))
    }

    func explicitGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat? {
        node.explicitGuide(guide, proposal: scale.cells(proposal)).map { $0 * scale[guide.axis] }
    }

    func layoutValue(for key: ObjectIdentifier) -> Any? { node.layoutValue(for: key) }

    func requestPlacement(at origin: CGPoint, proposal: ProposedViewSize) {
        var offer: ProposedViewSize = scale.cells(proposal)
        // A view that is given any room gets a cell, if the container has one to give.
        let room: CGSize = node.layoutParent?.frame.size ?? .zero
        for axis in Axis.allCases {
            if let length = offer[axis], length > 0, room[axis] >= 1 { offer[axis] = max(length, 1) }
        }
        node.requestPlacement(at: scale.cells(origin), proposal: offer)
    }
}

extension LayoutNode {
    /// The node's size and guides in the points of `scale`, given an offer in cells.
    final func dimensions(in proposal: ProposedViewSize, scale: PointScale) -> ViewDimensions {
        guard scale.isScaled || pointScale.isScaled else { return dimensions(in: proposal) }
        return LayoutSubview(node: ScaledSubview(self, scale: scale)).dimensions(in: scale.points(proposal))
    }
}
