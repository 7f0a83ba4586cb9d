import CellGrid

/// A view that interrupts a border's line, with a space on each side.
struct BorderCaption<Content: View>: View {
    let content: Content

    var body: some View {
        HStack { content }.lineLimit(1).wrapped(in: CaptionNode.self, ())
    }
}

private final class CaptionNode: WrapperNode, ModifierNode {
    /// A corner, a piece of line and a space.
    private static var margin: CGFloat { 3 }

    func configure(_: Void) {}

    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: proposal.width.map { max($0 - 2 * CaptionNode.margin, 0) }, height: 1)
    }

    override func childOffset(for proposal: ProposedViewSize) -> CGPoint {
        CGPoint(x: CaptionNode.margin, y: 0)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let width: CGFloat = super.measure(proposal).width + 2 * CaptionNode.margin
        return CGSize(width: min(width, proposal.width ?? width), height: 1)
    }

    override var childClip: GridRect? { cellFrame.insetBy(dx: Int(CaptionNode.margin), dy: 0) }

    override func paint(_ painter: Painter) {
        guard childClip?.isEmpty == false else { return }
        let gap: GridRect = cellFrame.insetBy(dx: Int(CaptionNode.margin) - 1, dy: 0)
        painter.fill(gap, with: .space, pen: Pen(.foreground, for: self))
    }
}
