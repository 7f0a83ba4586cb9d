import CellGrid

extension View {
    /// Runs an action each time that this view comes on screen. What it changes shows in that same frame.
    ///
    /// A view that its layout hides has not appeared. A modified `Group` appears once, with its first member.
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        onAppearanceChange { if $0 { action?() } }
    }

    /// Runs an action each time that this view is removed or hidden by its layout, and when the app ends.
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        onAppearanceChange { if !$0 { action?() } }
    }

    /// Calls `action` after layout, with true and false in turn.
    func onAppearanceChange(_ action: @escaping (Bool) -> Void) -> some View {
        AppearanceObserver(content: self, action: action)
    }
}

private struct AppearanceObserver<Content: View>: PrimitiveView {
    let content: Content
    let action: (Bool) -> Void

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }

    func makeNode(in parent: Node) -> AppearanceNode {
        AppearanceNode(parent: parent, mayBeEmpty: (Content.fixedSubviewCount ?? 0) == 0)
    }

    func update(_ node: AppearanceNode) {
        node.action = action
        node.setContent(content.wrapped(in: PresenceNode.self, node))
    }
}

/// Counts how many of its subviews are shown, and reports when that becomes some or none.
private final class AppearanceNode: Node {
    var action: (Bool) -> Void = { _ in }
    private let mayBeEmpty: Bool
    private var hasAppeared: Bool = false
    private var isReportDue: Bool = false

    var shownSubviews: Int = 0 {
        didSet { if (shownSubviews > 0) != (oldValue > 0) { scheduleReport() } }
    }

    init(parent: Node, mayBeEmpty: Bool) {
        self.mayBeEmpty = mayBeEmpty
        super.init(parent: parent)
        guard mayBeEmpty else { return }
        host.observeLayout(for: self) { [unowned self] in
            if isShown != hasAppeared { scheduleReport() }
        }
    }

    /// Content with no subviews is shown if its container is, since its task may be what loads them.
    private var isShown: Bool {
        guard isMounted else { return false }
        guard shownSubviews == 0, mayBeEmpty else { return shownSubviews > 0 }
        let container: LayoutNode? = sequence(first: self as Node, next: \.parent).lazy
            .compactMap { $0 as? LayoutNode }.first { _ in true }
        return container?.isShown == true && subviewCount == 0
    }

    override func willUnmount() {
        if hasAppeared { scheduleReport() }
    }

    private func scheduleReport() {
        guard !exchange(&isReportDue, with: true) else { return }
        host.afterLayout { [self] in
            isReportDue = false
            guard exchange(&hasAppeared, with: isShown) != hasAppeared else { return }
            action(hasAppeared)
        }
    }
}

private final class PresenceNode: PassThroughNode, ModifierNode {
    private var owner: AppearanceNode?

    private var isCounted: Bool = false {
        didSet { if isCounted != oldValue { owner?.shownSubviews += isCounted ? 1 : -1 } }
    }

    func configure(_ newOwner: AppearanceNode) {
        owner = newOwner
    }

    override func placeChildren() {
        super.placeChildren()
        isCounted = isShown
    }

    override func didWithdraw() {
        isCounted = false
    }

    override func willUnmount() {
        super.willUnmount()
        isCounted = false
        owner = nil
    }
}

extension LayoutNode {
    /// Whether the node's layout shows it. Layouts hide a view by leaving it out or by offering it nothing.
    /// In a window of no size that is all that they have to offer, and the app must still start and quit.
    final var isShown: Bool { isPlaced && (proposal != .zero || host.size == GridSize(width: 0, height: 0)) }
}
