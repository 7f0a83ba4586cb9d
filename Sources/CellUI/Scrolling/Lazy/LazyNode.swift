import CellGrid

/// Builds and places only the subviews that can be seen.
///
/// The visible lines have exact positions relative to one another, and the rest have an estimated length.
/// When that estimate moves the lines within this node, the scroll view is shifted by as much, so what the
/// user sees is anchored to a row and never to an offset.
final class LazyNode: LayoutNode {
    @exclusivity(unchecked) private(set) var arrangement: LazyArrangement
    let rows: LazyRows = LazyRows()

    /// The lines that were last placed. There is at least one, unless there are no subviews.
    @exclusivity(unchecked) private(set) var lines: [LazyLine] = []

    /// Whether those lines still hold the same subviews at the same lengths, and so can be used again.
    @exclusivity(unchecked) private(set) var areLinesCurrent: Bool = false
    @exclusivity(unchecked) private(set) var visible: Stretch = Stretch(start: 0, length: 0)
    @exclusivity(unchecked) private(set) var tracks: [LazyTrack] = []
    @exclusivity(unchecked) private(set) var pinnedHeader: LazyLine?
    @exclusivity(unchecked) private(set) var pinnedFooter: LazyLine?

    /// The first subview of `lines` as the content now stands, which may have changed since they were placed.
    private(set) var firstIndex: Int = 0

    /// Called when the rows have been placed.
    var onPlacement: (() -> Void)?

    private var estimate: LazyEstimate = LazyEstimate()
    private var target: (index: Int, anchor: CGFloat?)?
    private var placedBreadth: CGFloat?
    private var wasBreadthOffered: Bool = false
    private var firstBreadth: CGFloat?
    private var widestSeen: CGFloat = 0
    private var isContentStale: Bool = true

    init(_ arrangement: LazyArrangement, parent: Node) {
        self.arrangement = arrangement
        super.init(parent: parent)
        host.observeLayout(for: self) { [unowned self] in checkVisibleStretch() }
    }

    override var name: String {
        (axis == .vertical ? "LazyV" : "LazyH") + (arrangement.items == nil ? "Stack" : "Grid")
    }

    var axis: Axis { arrangement.axis }
    var isUnsettled: Bool { isPlaced && (needsPlacement || staleness != .none) }

    /// The number of subviews after the last line.
    private var unplacedCount: Int { max(rows.count - firstIndex - placedCount, 0) }

    private var placedCount: Int {
        (lines.last?.indices.upperBound ?? 0) - (lines.first?.indices.lowerBound ?? 0)
    }

    // MARK: Changes

    func update(to newArrangement: LazyArrangement) {
        guard exchange(&arrangement, with: newArrangement) != newArrangement else { return }
        estimate.forget()
        areLinesCurrent = false
        invalidateLayout()
    }

    override func subviewsDidChange() {
        (isContentStale, areLinesCurrent, firstBreadth) = (true, false, nil)
        invalidateLayout()
    }

    override func childDidChange(layoutValuesToo: Bool) {
        (areLinesCurrent, firstBreadth) = (false, nil)
        invalidateLayout()
    }

    /// Scrolls to a subview in the next pass: as little as will do, or until their `anchor` points meet.
    func show(_ index: Int, anchor: CGFloat?) {
        target = (index, anchor)
        setNeedsPlacement()
    }

    /// The scroll view or the window can change size without moving this node.
    func checkVisibleStretch() {
        if isPlaced, !needsPlacement, visibleStretch(in: scroller(along: axis)) != visible {
            setNeedsPlacement()
        }
    }

    /// Counts the subviews again, and finds where the visible ones have gone.
    func refreshContent() {
        guard exchange(&isContentStale, with: false) else { return }
        rows.reload(from: self)
        // A log loses its oldest rows, so the nearest to those that have gone are now the first.
        if target == nil, hasLostPausedRows { target = (0, 0) }
        if firstIndex > 0 || scroller(along: axis)?[axis].keepsToStart == false { firstIndex += displacement }
        firstIndex = max(min(firstIndex, rows.count - 1), 0)
    }

    private var hasLostPausedRows: Bool {
        guard !lines.isEmpty, lines.allSatisfy({ !$0.nodes.contains(where: \.isMounted) }),
            let track = scroller(along: axis)?[axis]
        else { return false }
        return track.followsEnd && !track.isAtEnd && visible.length > 0 && visible.start > 0
    }

    /// How far the visible rows have moved in the content. Rows that part ways have been sorted or filtered, and
    /// then the view stays with the first of them if they are still in order, and else stays where it is.
    private var displacement: Int {
        let survivors: [(old: Int, new: Int)] = lines.flatMap { zip($0.indices, $0.nodes) }.filter(
            \.1.isMounted
        ).map { ($0, $1.subviewIndex(in: self)) }
        let breaks: Int = zip(survivors, survivors.dropFirst()).count { $0.new > $1.new }
        guard let first = survivors.first, let start = lines.first?.indices.lowerBound else { return 0 }
        let isScattered: Bool = breaks > 1 || breaks == 1 && survivors.count < 3
        let isStray: Bool = survivors.count > 1 && survivors[1].new < first.new
        let kept: (old: Int, new: Int) = isStray ? survivors[1] : first
        return isScattered ? 0 : kept.new - (kept.old - start) - firstIndex
    }

    override func willUnmount() {
        super.willUnmount()
        (lines, pinnedHeader, pinnedFooter, onPlacement) = ([], nil, nil, nil)
        rows.close()
    }

    // MARK: Measuring

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        refreshContent()
        var breadth: CGFloat = proposal[axis.other].map { max($0, 0) } ?? idealBreadth
        if arrangement.items != nil, breadth.isFinite, let last = arrangement.tracks(in: breadth).last {
            breadth = max(breadth, last.stretch.end)
        }
        return CGSize(along: axis, length, across: breadth)
    }

    private var length: CGFloat {
        guard rows.count > 0 else { return 0 }
        guard let last = lines.last else { return estimatedLength(of: rows.count) }
        return max(last.stretch.end + estimatedLength(of: unplacedCount), 0)
    }

    private var idealBreadth: CGFloat {
        if firstBreadth == nil, rows.count > 0 {
            firstBreadth = rows[0].sizeThatFits(.unspecified)[axis.other].clampedLength
        }
        guard let items = arrangement.items else { return max(firstBreadth ?? 0, widestSeen) }
        return GridItem.idealBreadth(of: items, cell: firstBreadth ?? 0, along: axis)
    }

    func estimatedLength(of subviews: Int) -> CGFloat {
        subviews > 0 ? estimate.length(ofLines: (subviews - 1) / max(tracks.count, 1) + 1) : 0
    }

    override func stackAxis(for child: LayoutNode) -> Axis? { arrangement.items == nil ? axis : nil }

    // MARK: Placing

    private func visibleStretch(in scrollView: ScrollNode?) -> Stretch {
        let whole: Stretch? = scrollView.map { stretch(of: CGRect($0.viewCells), along: axis) }
        let window: CGFloat = CGFloat(axis == .vertical ? host.size.height : host.size.width)
        if let whole, whole.length <= window { return whole }
        let clip: GridRect = viewport
        guard !clip.isEmpty else { return Stretch(start: whole?.start ?? 0, length: 0) }
        return stretch(of: CGRect(clip), along: axis)
    }

    override func placeChildren() {
        // The frame is from an outdated length, and checking that will place this node again.
        guard staleness == .none else { return }
        refreshContent()
        let scrollView: ScrollNode? = scroller(along: axis)
        if let scrollView, !scrollView.lazyNodes.contains(where: { $0 === self }) {
            scrollView.lazyNodes.append(self)
        }
        scrollView?[axis].enter(frame: host.frameNumber)
        let breadth: CGFloat = frame.size[axis.other]
        let isRewrapped: Bool = exchange(&placedBreadth, with: breadth) != breadth
        if isRewrapped || tracks.isEmpty || arrangement.items != nil {
            tracks = arrangement.tracks(in: breadth)
        }
        if isRewrapped { estimate.forget() }
        let isOffered: Bool = proposal[axis.other] != nil
        if exchange(&wasBreadthOffered, with: isOffered) != isOffered || isRewrapped {
            areLinesCurrent = false
        }
        visible = visibleStretch(in: scrollView)
        lines =
            rows.count == 0 ? [] : fill(from: pivot(goal: scrollView?[axis].goal, isRewrapped: isRewrapped))
        areLinesCurrent = true
        let hasJumped: Bool = moveToTarget()
        (pinnedHeader, pinnedFooter) = (headerToPin(), footerToPin())
        placeLines()
        rebase(in: scrollView, hasJumped: hasJumped)
        widen()
        if length.clampedDistance != frame.size[axis] { invalidateLayout() }
        onPlacement?()
    }

    /// Returns whether the lines had to move.
    private func moveToTarget() -> Bool {
        guard let (index, anchor) = target.take(), (0..<rows.count).contains(index) else { return false }
        let line: LazyLine = visibleLine(containing: index) ?? distantLine(containing: index)
        let distance: CGFloat = line.stretch.distance(toShowIn: uncoveredStretch(for: index), anchor: anchor)
        guard distance != 0 else { return false }
        lines = fill(from: line.moved(to: line.stretch.start - distance))
        return true
    }

    /// Puts the lines where the estimate says that they are, and moves the scroll view to match.
    private func rebase(in scrollView: ScrollNode?, hasJumped: Bool) {
        firstIndex = lines.first?.indices.lowerBound ?? 0
        guard let start = lines.first?.stretch.start else { return }
        estimate.learn(from: lines, spacing: arrangement.spacing)
        var distance: CGFloat = -start
        if firstIndex > 0 {
            distance = scrollView == nil ? 0 : CGFloat((estimatedLength(of: firstIndex) - start).snappedCell)
        }
        scrollView?.rows(of: self, didMoveBy: distance)
        if hasJumped, let scrollView { scrollView.aim(at: .offset(scrollView[axis].offset), along: axis) }
        guard distance != 0 else { return }
        for index in lines.indices { lines[index].stretch.start += distance }
        // `checkVisibleStretch` then asks for the next pass. Asking here could place again before the view has moved.
        visible.start += distance
    }

    /// Makes room for long rows where they can be scrolled to.
    private func widen() {
        guard proposal[axis.other] == nil, arrangement.items == nil, scroller(along: axis.other) != nil else {
            return
        }
        let widest: CGFloat = lines.reduce(0) { max($0, $1.nodes[0].frame.size[axis.other]) }
        widestSeen = max(widestSeen, widest)
        if widest > frame.size[axis.other] { invalidateLayout() }
    }

    // MARK: Painting

    override func paintChildren(_ painter: Painter) {
        guard hasPinnedLines else { return super.paintChildren(painter) }
        let between: Painter = painter.clipped(to: uncoveredCells)
        for child in layoutChildren { child.render(isPinned(child) ? painter : between) }
    }

    override func covers(_ child: LayoutNode, at point: GridPoint) -> Bool {
        hasPinnedLines && !isPinned(child) && !uncoveredCells.contains(point)
    }

    override func reveal(_ rect: CGRect) {
        guard let row = layoutChildren.last(where: { $0.frame.contains(rect) }), !isPinned(row),
            !arrangement.pinnedViews.isEmpty || visibleLine(containing: row.ordinal) == nil
        else { return super.reveal(rect) }
        show(row.ordinal, anchor: nil)
    }
}
