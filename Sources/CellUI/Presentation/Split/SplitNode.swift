import CellGrid

/// Lays out the panes of a split view, and draws and moves the dividers between them.
final class SplitNode: ContainerNode, Responder {
    private let axis: Axis

    /// The lengths that the user last gave the panes.
    private var chosen: [ObjectIdentifier: Int] = [:]
    private var shownLengths: [Int] = []
    private var heldDivider: Int? {
        didSet { setNeedsPaint() }
    }

    init(axis: Axis, parent: Node) {
        self.axis = axis
        super.init(parent: parent)
        properties.stackOrientation = axis
        becomeResponder()
    }

    override var name: String { axis == .horizontal ? "HSplitView" : "VSplitView" }

    override var retention: Retention { chosen.isEmpty ? .none : .state }

    // MARK: Layout

    private var dividerCount: Int { max(subviewNodes.count - 1, 0) }

    private func length(of pane: LayoutNode, offered length: CGFloat?, across breadth: CGFloat?) -> Int {
        let offer = ProposedViewSize(along: axis, length, across: breadth)
        return -(-pane.sizeThatFits(offer).zeroIfNaN.clampedSize[axis]).wholeCells
    }

    private func sharing(in proposal: ProposedViewSize) -> PaneSharing {
        let breadth: CGFloat? = proposal[axis.other]
        let topPriority: Double? = subviewNodes.map(\.traits.priority).max()
        let equalShare: Int = max(chosen.values.reduce(0, +) / max(chosen.count, 1), 1)
        return PaneSharing(
            panes: subviewNodes.map { pane in
                let least: Int = length(of: pane, offered: 0, across: breadth)
                let most: Int = length(of: pane, offered: .infinity, across: breadth)
                let stretches: Bool = pane.traits.priority == topPriority
                return PaneSharing.Pane(
                    limits: least...max(least, most), priority: pane.traits.priority,
                    wish: chosen[ObjectIdentifier(pane)]
                        ?? (stretches ? equalShare : length(of: pane, offered: nil, across: breadth)))
            })
    }

    private func lengths(in proposal: ProposedViewSize) -> [Int] {
        guard let offer = proposal[axis] else {
            return subviewNodes.map { length(of: $0, offered: nil, across: proposal[axis.other]) }
        }
        return sharing(in: proposal).lengths(total: offer.clampedDistance.wholeCells - dividerCount)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let lengths: [Int] = lengths(in: proposal)
        let breadths: [CGFloat] = zip(subviewNodes, lengths).map { pane, length in
            pane.sizeThatFits(ProposedViewSize(along: axis, CGFloat(length), across: proposal[axis.other]))
                .zeroIfNaN[axis.other]
        }
        return CGSize(along: axis, CGFloat(lengths.reduce(dividerCount, +)), across: breadths.max() ?? 0)
    }

    override func requestPlacements() {
        let lengths: [Int] = lengths(in: proposal)
        if exchange(&shownLengths, with: lengths) != lengths { setNeedsPaint() }
        let breadth: CGFloat = frame.size[axis.other]
        var position: CGFloat = frame.origin[axis]
        for (pane, length) in zip(subviewNodes, lengths) {
            let offer = ProposedViewSize(along: axis, CGFloat(length), across: breadth)
            let inset: CGFloat = max(breadth - pane.sizeThatFits(offer).zeroIfNaN[axis.other], 0) / 2
            pane.requestPlacement(
                at: CGPoint(along: axis, position, across: frame.origin[axis.other] + inset), proposal: offer)
            position += CGFloat(length + 1)
        }
    }

    // MARK: Dividers

    /// 1 if the panes follow one another in the direction that the window's coordinates grow, or else -1.
    private var direction: Int { axis == .horizontal && layoutDirection == .rightToLeft ? -1 : 1 }

    private var dividers: [GridRect] {
        var offset: Int = -1
        return shownLengths.dropLast().map { length in
            offset += length + 1
            guard axis == .horizontal else {
                return GridRect(
                    x: cellFrame.minX, y: cellFrame.minY + offset, width: cellFrame.width, height: 1)
            }
            let x: Int = direction > 0 ? cellFrame.minX + offset : cellFrame.maxX - 1 - offset
            return GridRect(x: x, y: cellFrame.minY, width: 1, height: cellFrame.height)
        }
    }

    override func paintChildren(_ painter: Painter) {
        super.paintChildren(painter)
        for (index, divider) in dividers.enumerated() {
            let isHeld: Bool = index == heldDivider
            let style: BorderStyle = isHeld ? .heavy : .single
            painter.fill(
                divider, with: axis == .horizontal ? style.upright : style.level,
                pen: Pen(isHeld ? Color.accentColor._ink : Color.secondary._ink, for: self))
        }
    }

    private func move(_ divider: Int, by distance: Int) {
        guard divider < dividerCount else { return }
        let moved: [Int] = sharing(in: proposal).lengths(lengths(in: proposal), moving: divider, by: distance)
        chosen = Dictionary(uniqueKeysWithValues: zip(subviewNodes.map(ObjectIdentifier.init), moved))
        invalidateLayout()
    }

    // MARK: Input

    var role: ResponderRole { .keyHandler }

    override func isSolid(at point: GridPoint) -> Bool { dividers.contains { $0.contains(point) } }

    func handle(_ press: KeyPress) -> Bool {
        let steps: [KeyEquivalent: Int] =
            axis == .horizontal ? [.leftArrow: -2, .rightArrow: 2] : [.upArrow: -1, .downArrow: 1]
        guard press.modifiers == [.option, .shift], let step = steps[press.key], dividerCount > 0 else {
            return false
        }
        let focused: LayoutNode? = host.service(FocusSystem.self).focused
        let pane: Int = subviewNodes.firstIndex { focused?.isInside($0) == true } ?? 0
        move(min(pane, dividerCount - 1), by: step * direction)
        return true
    }

    func handle(_ mouse: MouseReport) -> Bool {
        switch mouse.action {
        case .press(.left):
            heldDivider = dividers.firstIndex { $0.contains(mouse.position) }
            return heldDivider != nil
        case .drag:
            guard let heldDivider, heldDivider < dividers.count else { return false }
            let cells: GridRect = dividers[heldDivider]
            let distance: Int =
                axis == .horizontal ? mouse.position.x - cells.minX : mouse.position.y - cells.minY
            move(heldDivider, by: distance * direction)
            return true
        case .release:
            return heldDivider.take() != nil
        default:
            return false
        }
    }
}
