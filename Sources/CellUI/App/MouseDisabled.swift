extension View {
    /// Turns the mouse off for the whole window while this view exists, so that the terminal's own text
    /// selection works. No view then gets clicks, drags or the wheel.
    public func mouseDisabled(_ isDisabled: Bool = true) -> some View {
        wrapped(in: MouseDisablingNode.self, isDisabled)
    }
}

private final class MouseDisablingNode: PassThroughNode, ModifierNode {
    private var isDisabling: Bool = false

    func configure(_ isDisabled: Bool) {
        guard isDisabled != isDisabling else { return }
        isDisabling = isDisabled
        let objections: MouseDisableCount = host.service()
        objections.count += isDisabled ? 1 : -1
        environment.terminal?.setMouseReporting(objections.count == 0)
    }

    override func willUnmount() {
        super.willUnmount()
        configure(false)
    }
}

/// Counts the views that want the mouse off.
private final class MouseDisableCount: HostService {
    var count: Int = 0

    init(host: ViewHost) {}
}
