import CellGrid

/// Asks a `LeafView` for its size and its cells, and passes it its input.
final class LeafNode: LayoutNode, Responder {
    var view: any LeafView {
        didSet { evaluate() }
    }

    private let profile: ObservationProfile = ObservationProfile()

    /// Hears of changes to what drawing read, which need no new layout.
    private var paintObserver: PaintObserver?

    init(_ view: some LeafView, parent: Node) {
        self.view = view
        super.init(parent: parent)
        let observer = PaintObserver(parent: self)
        (children, paintObserver) = ([observer], observer)
        becomeResponder()
    }

    override var name: String { typeName(type(of: view)) }

    private var size: CGSize { CGRect(cellFrame).size }

    override func evaluate() {
        subscriptions?.cancel()
        super.evaluate()
    }

    override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsPaint()
    }

    // MARK: Layout and painting

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        trackingAlso(profile) { view.sizeThatFits(proposal) }
    }

    override func measureGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat? {
        guard guide.kind == .firstBaseline || guide.kind == .lastBaseline else { return nil }
        let size: CGSize = sizeThatFits(proposal)
        return trackingAlso(profile) { view.baseline(in: size) }
    }

    /// The view is asked for all that is visible, even if fewer rows are painted. Each call replaces the record of
    /// what it reads, so it must not leave out what the other rows depend on.
    override func paint(_ painter: Painter) {
        guard isShown, cellFrame.intersects(painter.clip) else { return }
        let visible: GridRect = cellFrame.intersection(viewport.union(painter.clip))
        paintObserver?.tracking(profile) {
            DrawingContext.lend(painter, for: self, origin: cellFrame.origin, clip: visible, to: view.draw)
            // The window reads these after painting, so a change to them needs a frame too.
            if view.canBecomeFocused, hasFocus { _ = view.caret(in: size) }
        }
    }

    // MARK: Input

    var acceptsFocus: Bool { view.canBecomeFocused }

    var caret: GridPoint? {
        view.caret(in: size)
            .map { GridPoint(x: cellFrame.minX + $0.x.snappedCell, y: cellFrame.minY + $0.y.snappedCell) }
            .flatMap { cellFrame.contains($0) ? $0 : nil }
    }

    override func isSolid(at point: GridPoint) -> Bool { true }

    func handle(_ press: KeyPress) -> Bool { revealingCaret(after: view.handleKeyPress(press, in: size)) }

    func handlePaste(_ text: String) -> Bool { revealingCaret(after: view.handlePaste(text)) }

    func handle(_ mouse: MouseReport) -> Bool {
        view.handleMouse(Widget.MouseEvent(mouse, origin: cellFrame.origin), in: size) == .handled
    }

    func focusDidChange(_ isFocused: Bool) {
        setNeedsPaint()
    }

    private func revealingCaret(after result: KeyPress.Result) -> Bool {
        if result == .handled { revealCaretAfterLayout() }
        return result == .handled
    }
}

private final class PaintObserver: Node {
    override func evaluate() {
        (parent as? LayoutNode)?.setNeedsPaint()
    }
}
