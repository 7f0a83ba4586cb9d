/// What lies beside a lazy container in its scroll view, and so limits what its estimate may do.
@MainActor struct LazyNeighbors {
    /// Who makes up for a move of the container's lines, so that they stay where they are on screen.
    enum Shifting {
        case byScrollView
        /// A lazy container around it, which keeps the end of its row still.
        case byOuterContainer
        /// Nobody can, without moving something else that is in view.
        case never
    }

    /// The most subviews of a container that are all measured, so that it keeps in step with one beside it.
    static var measuringLimit: Int { 1000 }

    /// Whether there is more beside the container than a bullet or a one-line label.
    private(set) var arePresent: Bool = false

    private(set) var shifting: Shifting

    init(of container: LazyNode, in scrollView: ScrollNode?) {
        shifting = scrollView == nil ? .never : .byScrollView
        guard let scrollView else { return }
        // A scroll view that is longer than the window shows what another scrolls to, and must not move for that.
        if container.visible.length < CGRect(scrollView.viewCells).size[container.axis] { shifting = .never }
        // A list in another scroll view takes its length from its rows, and a change to that would move other views.
        arePresent =
            scrollView.isSizedByContent && scrollView.layoutParent?.scroller(along: container.axis) != nil
        var branch: LayoutNode = container
        while let parent = branch.layoutParent, parent !== scrollView {
            if let outer = parent as? LazyNode, outer.axis == container.axis {
                // The outer container leaves out of its reckoning a row that it keeps only for the focus.
                let line: LazyLine? = outer.visibleLine(containing: branch.ordinal)
                let enteringEnd: Int = outer.anchor.enteringEnd(inFrame: outer.host.frameNumber) ?? 0
                if shifting == .byScrollView, branch.ordinal < enteringEnd { shifting = .byOuterContainer }
                if line?.nodes.count != 1 { shifting = .never }
                if line?.nodes.count ?? 0 > 1 { arePresent = true }
            } else if parent is ContainerNode, parent.stackAxis(for: branch) != container.axis {
                for sibling in parent.layoutChildren where sibling !== branch {
                    note(sibling, beside: container)
                }
            }
            branch = parent
        }
    }

    private mutating func note(_ sibling: LayoutNode, beside container: LazyNode) {
        // Its frame is out of date until its turn comes, but what its layout asked for is not.
        guard case .placed(let origin, let offer, _) = sibling.request else { return }
        let view: LayoutNode = sibling.innermost
        // A colour or a divider looks the same wherever it is scrolled to.
        guard view is LazyNode || view is ContainerNode || view.firstLabel != nil else { return }
        let frame = CGRect(origin: origin, size: sibling.sizeThatFits(offer.proposal).zeroIfNaN.clampedSize)
        let stretch: Stretch = container.stretch(of: frame, along: container.axis)
        let whole = Stretch(start: 0, length: max(container.frame.size[container.axis], 1))
        guard sibling.stackAxis == container.axis.other || stretch.overlaps(whole) else { return }
        if stretch.length > 1 || view is LazyNode || view is ContainerNode { arePresent = true }
        if stretch.overlaps(container.visible) { shifting = .never }
    }
}
