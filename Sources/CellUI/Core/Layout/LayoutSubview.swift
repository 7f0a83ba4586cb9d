/// A layout's handle on one of its subviews.
///
/// Keeping one beyond the call does no harm: on the main actor it still answers, and placing it does nothing.
public struct LayoutSubview: Equatable, @unchecked Sendable {
    let node: any SubviewAccess

    /// The value that the subview sets for `key`, or the key's default.
    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
        node.layoutValue(for: ObjectIdentifier(key)).flatMap { $0 as? LayoutValue<Key> }?.value
            ?? Key.defaultValue
    }

    /// The subview's `layoutPriority`.
    public var priority: Double { node.traits.priority }

    /// The gaps that the subview would like around it.
    public var spacing: ViewSpacing { node.traits.spacing }

    /// The subview's size, given `proposal`. Answers are remembered, so asking again is cheap.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { node.sizeThatFits(proposal) }

    /// The subview's size and alignment guides, given `proposal`.
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: node.sizeThatFits(proposal), guides: node, proposal: proposal)
    }

    /// Puts the subview's `anchor` at `position`, at the size that it answers to `proposal`.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        var origin: CGPoint = position
        if anchor.x != 0 || anchor.y != 0 {
            let size: CGSize = sizeThatFits(proposal).clampedSize
            origin = CGPoint(x: position.x - anchor.x * size.width, y: position.y - anchor.y * size.height)
        }
        node.requestPlacement(at: origin, proposal: proposal)
    }

    /// Leaves the subview out on purpose: it is not drawn and takes no input, but keeps its state.
    public func hide() {
        node.request = .hidden
    }

    /// Whether two handles stand for the same subview.
    public static func == (left: LayoutSubview, right: LayoutSubview) -> Bool {
        left.node.identity == right.node.identity
    }
}

/// The way from nonisolated `Layout` code to a node. A proxy can be made only on the main actor, which spares
/// each call a check of the executor.
protocol SubviewAccess: GuideSource {
    var identity: ObjectIdentifier { get }
    var traits: LayoutTraits { get }
    var rigidSize: CGSize? { get }
    var request: PlacementRequest { get set }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
    func layoutValue(for key: ObjectIdentifier) -> Any?
    func requestPlacement(at origin: CGPoint, proposal: ProposedViewSize)
}

extension LayoutNode: @MainActor SubviewAccess {
    final var identity: ObjectIdentifier { ObjectIdentifier(self) }

    final var guideScale: PointScale { pointScale }

    final func requestPlacement(at origin: CGPoint, proposal: ProposedViewSize) {
        let isRepeat: Bool = if case .placed = request { true } else { false }
        // An offer cannot hold a NaN, so the origin carries it to where it is reported.
        request = .placed(
            origin: proposal.hasNaN ? CGPoint(x: CGFloat.nan, y: .nan) : origin, offer: ProposalKey(proposal),
            isRepeat: isRepeat)
    }
}
