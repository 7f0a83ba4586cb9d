import CellGrid

/// The window's one selection among selectable texts, which the mouse makes and Ctrl-C copies.
///
/// It follows a press without taking it, so that taps and lists around a selectable text still get their clicks.
@MainActor final class TextSelector: HostService {
    private struct Press {
        let start: GridPoint
        let clickCount: Int
        let top: LayoutNode
        var pointer: GridPoint

        /// Whether a selection has been looked for, which a single click puts off until it is dragged.
        var hasBegun: Bool = false
    }

    private var press: Press?
    private var selection: PaneSelection?
    private var scroller: EdgeScrollNode?

    init(host: ViewHost) {}

    var isEmpty: Bool { selection?.isEmpty ?? true }

    /// The selected bytes of a text's `shaped`.
    func range(in node: TextNode) -> Range<Int>? { selection?.range(in: node) }

    /// Copies the selection and clears it, and returns whether there was one.
    func copy() -> Bool {
        defer { clear() }
        guard let selection, selection.isCurrent, !selection.isEmpty else { return false }
        selection.pane.environment.copyToClipboard(selection.string)
        return true
    }

    func clear() {
        selection.take()?.pane.setNeedsPaint()
        stop()
    }

    // MARK: The mouse

    /// - Parameter top: The window's root, or the modal that has the input.
    func begin(at point: GridPoint, clickCount: Int, in top: LayoutNode) {
        press = Press(start: point, clickCount: clickCount, top: top, pointer: point)
        if clickCount > 1 { move(to: point) }
    }

    func move(to point: GridPoint) {
        guard let held = press, held.hasBegun || held.clickCount > 1 || point != held.start else { return }
        if !held.hasBegun {
            selection = PaneSelection(at: held.start, clickCount: held.clickCount, in: held.top)
        }
        press?.hasBegun = true
        press?.pointer = point
        extend()
        guard let pane = selection?.pane, pane.scrollsVertically, scroller == nil else { return }
        scroller = EdgeScrollNode(parent: pane) { [weak self] in self?.scrollAtEdge() }
    }

    /// Hears that the wheel has moved other text under the pointer.
    func contentDidScroll() {
        guard press?.hasBegun == true else { return }
        selection?.pane.host.afterLayout { [weak self] in self?.extend() }
    }

    /// Ends the press, and keeps what it selected.
    func stop() {
        if press.take()?.hasBegun == true { selection?.recordTexts(near: .everywhere) }
        scroller.take()?.unmount()
    }

    private func extend() {
        guard let press else { return }
        selection?.extend(to: press.pointer)
        selection?.pane.setNeedsPaint()
    }

    /// The first and last rows count as beyond the edge, since the pointer cannot leave a pane that fills the window.
    private func scrollAtEdge() {
        guard let press, let pane = selection?.pane, pane.isShown, press.pointer.y != press.start.y else {
            return
        }
        let (y, cells): (Int, GridRect) = (press.pointer.y, pane.cellFrame)
        guard y <= cells.minY || y >= cells.maxY - 1 else { return }
        pane.reveal(CGRect(x: cells.minX, y: y <= cells.minY ? y - 1 : y + 1, width: 1, height: 1))
        contentDidScroll()
    }
}

/// Calls a function 20 times a second, until it is unmounted.
private final class EdgeScrollNode: Node {
    private static var interval: TimeInterval { 0.05 }

    private let step: () -> Void

    init(parent: Node, step: @escaping () -> Void) {
        self.step = step
        super.init(parent: parent)
        host.animator.wake(self, at: host.animator.clock.now() + EdgeScrollNode.interval)
    }

    override func advanceAnimation(to time: TimeInterval) -> Bool {
        step()
        host.animator.wake(self, at: time + EdgeScrollNode.interval)
        return false
    }

    override func willUnmount() {
        host.animator.cancelWaking(self)
    }
}
