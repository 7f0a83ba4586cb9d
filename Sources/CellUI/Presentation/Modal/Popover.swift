import CellGrid

extension View {
    /// Shows a box beside this view, while `isPresented` is true. Escape or a click outside the box closes it.
    ///
    /// `arrowEdge` is the side of the box that faces this view, so `.top`, the default, puts the box below. Where there
    /// is no room, it goes to the other side, or else over the view.
    public func popover(
        isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        popover(item: isPresented.asItem, arrowEdge: arrowEdge) { _ in content() }
    }

    /// Shows a box about an item beside this view, while there is an item.
    public func popover<Item: Identifiable>(
        item: Binding<Item?>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        PopoverPresenter(subject: self, item: item, arrowEdge: arrowEdge ?? .top, content: content)
    }
}

@MainActor private final class PopoverAnchor {
    weak var node: LayoutNode?
}

private struct PopoverPresenter<Subject: View, Item: Identifiable, Content: View>: View {
    let subject: Subject
    let item: Binding<Item?>
    let arrowEdge: Edge
    let content: (Item) -> Content
    @BuiltInState private var anchor: PopoverAnchor = PopoverAnchor()

    var body: some View {
        subject.wrapped(in: PopoverAnchorNode.self, anchor).modal(item: item) { [anchor] in
            content($0).stacked.scrollingOverflow().modalBox().wrapped(
                in: PopoverNode.self, (anchor, arrowEdge))
        }
    }
}

private final class PopoverAnchorNode: PassThroughNode, ModifierNode {
    func configure(_ anchor: PopoverAnchor) {
        anchor.node = self
    }
}

/// Fills the window, so as to take the clicks outside the box, and places the box by its anchor.
private final class PopoverNode: WindowSizedNode, ModifierNode, Responder {
    private var anchor: PopoverAnchor?
    private var arrowEdge: Edge = .top
    private var anchorFrame: CGRect?

    override var name: String { "Popover" }

    func configure(_ configuration: (anchor: PopoverAnchor, arrowEdge: Edge)) {
        (anchor, arrowEdge) = configuration
        setNeedsPlacement()
        guard isNew else { return }
        environment.modal?.fadesBackdrop = false
        becomeResponder()
        followWindowSize()
        host.observeLayout(for: self) { [unowned self] in
            // An anchor that has left the screen leaves the box where it was.
            guard let node = anchor?.node, node.isPlaced else { return }
            if exchange(&anchorFrame, with: CGRect(node.cellFrame)) != anchorFrame { setNeedsPlacement() }
        }
    }

    /// A list or a form takes all that it is offered, so the offer is modest.
    override func childProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        let usual = CGSize(width: 44, height: 14)
        let needed: CGSize = child.sizeThatFits(ProposedViewSize(width: usual.width, height: nil)).zeroIfNaN
            .clampedSize
        let ideal: CGSize = child.sizeThatFits(.unspecified).zeroIfNaN.clampedSize
        return ProposedViewSize(
            width: min(max(usual.width, min(ideal.width, 60)), windowSize.width),
            height: min(max(usual.height, needed.height), windowSize.height))
    }

    override func childOffset(for proposal: ProposedViewSize) -> CGPoint {
        let size: CGSize = child.sizeThatFits(childProposal(for: proposal)).zeroIfNaN.clampedSize
        guard var target = anchorFrame else { return windowSize.origin(centering: size) }
        // The engine mirrors the offset, but the anchor is where it is on the screen.
        if layoutDirection == .rightToLeft { target.origin.x = windowSize.width - target.maxX }
        let axis: Axis = arrowEdge == .top || arrowEdge == .bottom ? .vertical : .horizontal
        let (after, before): (CGFloat, CGFloat) = (
            target.origin[axis] + target.size[axis], target.origin[axis] - size[axis]
        )
        let sides: [CGFloat] =
            arrowEdge == .top || arrowEdge == .leading ? [after, before] : [before, after]
        func kept(_ position: CGFloat, along axis: Axis) -> CGFloat {
            max(min(position, windowSize[axis] - size[axis]), 0)
        }
        let along: CGFloat = sides.first { kept($0, along: axis) == $0 } ?? kept(sides[0], along: axis)
        let centered: CGFloat = target.origin[axis.other] + (target.size[axis.other] - size[axis.other]) / 2
        return CGPoint(along: axis, along, across: kept(centered.rounded(.down), along: axis.other))
    }

    override func isSolid(at point: GridPoint) -> Bool { true }

    func handle(_ mouse: MouseReport) -> Bool {
        guard case .press = mouse.action, !child.cellFrame.contains(mouse.position) else { return false }
        if let modal = environment.modal, modal.isEscapable { modal.dismiss() }
        return true
    }
}
