/// Empty space that grows along its stack's axis, or both ways outside a stack.
public struct Spacer: Sendable {
    /// The least length. Nil means one cell across and none down.
    public var minLength: CGFloat?

    /// Creates a spacer.
    public init(minLength: CGFloat? = nil) {
        self.minLength = minLength
    }
}

extension Spacer: View, PrimitiveView {
    func makeNode(in parent: Node) -> SpacerNode { SpacerNode(parent: parent) }

    func update(_ node: SpacerNode) {
        node.minLength = minLength
    }
}

final class SpacerNode: LayoutNode {
    var minLength: CGFloat? {
        didSet { if minLength != oldValue { invalidateLayout() } }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        func length(along axis: Axis) -> CGFloat {
            guard stackAxis != axis.other else { return 0 }
            let minimum: CGFloat =
                if let minLength { pointScale.gap(minLength, along: axis) } else {
                    ViewSpacing.standard(along: axis)
                }
            return max(proposal[axis] ?? minimum, minimum)
        }
        return CGSize(width: length(along: .horizontal), height: length(along: .vertical))
    }

    override func measureTraits() -> LayoutTraits {
        LayoutTraits(
            priority: -.infinity, spacing: ViewSpacing(zeroOn: stackAxis.map(Edge.Set.ends) ?? .all),
            keepsSpacingInFrames: true)
    }

    override func stackAxisDidChange() {
        invalidateLayout()
    }
}
