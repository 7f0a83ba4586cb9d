import CellGrid

/// Sends mouse events to the responders under the pointer.
@MainActor final class MouseRouter: HostService {
    private let registry: ResponderRegistry
    private let focus: FocusSystem
    private let selector: TextSelector

    /// Whoever took the press that is still held.
    private var captor: (any Responder)?

    /// The gestures that the held press may yet turn out to be, innermost first.
    private var contenders: [(node: GestureNode, geometry: GeometryProxy)] = []

    /// The simultaneous gestures under the held press, which follow it whoever takes it.
    private var followers: [(node: GestureNode, geometry: GeometryProxy)] = []
    private var press: PointerPress?

    init(host: ViewHost) {
        registry = host.service()
        focus = host.service()
        selector = host.service()
    }

    /// How many quick clicks on one cell the latest press makes: 2 for the second of a double click.
    var clickCount: Int { press?.clickCount ?? 0 }

    func route(_ mouse: MouseReport, in root: LayoutNode) -> Bool {
        switch mouse.action {
        case .press(let button):
            press = PointerPress(at: mouse.position, time: root.host.animator.clock.now(), after: press)
            beginPress(mouse, on: responders(at: mouse.position, in: root))
            if button == .left {
                beginSelection(at: mouse.position, in: root)
            } else {
                (contenders, followers) = ([], [])
            }
            return advanceGestures() || captor != nil
        case .drag:
            if continuePress(mouse) {
                selector.stop()
                return true
            }
            selector.move(to: mouse.position)
            return !selector.isEmpty
        case .release:
            selector.stop()
            press?.isReleased = true
            defer { (captor, contenders, followers) = (nil, [], []) }
            return continuePress(mouse)
        case .scroll:
            selector.contentDidScroll()
            return responders(at: mouse.position, in: root).contains { $0.handle(mouse) }
        }
    }

    private func beginPress(_ mouse: MouseReport, on chain: [any Responder]) {
        // A click on what can only be read does not interrupt typing.
        if let target = chain.first(where: \.canTakeFocus), !target.onlyNavigates,
            !target.onlyScrolls || focus.caret == nil
        {
            focus.focus(target, revealing: false)
        }
        captor = chain.first { $0.handle(mouse) }
        contenders = chain.prefix { $0 !== captor }.compactMap { $0 as? GestureNode }
            .filter { !$0.isSimultaneous }.map { ($0, GeometryProxy(of: $0)) }
        followers = chain.compactMap { $0 as? GestureNode }.filter(\.isSimultaneous)
            .map { ($0, GeometryProxy(of: $0)) }
    }

    /// A press that a control has taken selects nothing. One on a link or in a list still can.
    private func beginSelection(at point: GridPoint, in root: LayoutNode) {
        selector.clear()
        guard captor.map({ $0 is TextLinkNode || $0.pagingAxis != nil }) ?? true else { return }
        selector.begin(at: point, clickCount: clickCount, in: registry.modal ?? root)
    }

    private func continuePress(_ mouse: MouseReport) -> Bool {
        press?.move(to: mouse.position)
        let isHandled: Bool = captor.map { $0.isMounted && $0.isEnabled && $0.handle(mouse) } ?? false
        return advanceGestures() || isHandled
    }

    private func advanceGestures() -> Bool {
        guard let press else { return false }
        func recognizes(_ node: GestureNode, _ geometry: GeometryProxy) -> Bool {
            node.isMounted && node.isEnabled
                && node.recognize(_PointerTrack(press: press, node: node, geometry: geometry))
        }
        let isFollowed: Bool = followers.count(where: recognizes) > 0
        guard let winner = contenders.first(where: recognizes) else { return isFollowed }
        contenders = [winner]
        return true
    }

    /// Innermost first. A modal gets the events that fall outside it, and nothing else does.
    private func responders(at point: GridPoint, in root: LayoutNode) -> [any Responder] {
        let hit: LayoutNode? = root.hitTest(point)
        if let modal = registry.modal, hit?.isInside(modal) != true { return [modal] }
        return hit.map(registry.chain) ?? []
    }
}
