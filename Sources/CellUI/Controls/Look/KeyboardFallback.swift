extension View {
    /// Keeps a control usable by keyboard under a style of the app's own, which may listen only to taps. Unless
    /// something inside takes the focus, this does, and Return and Space run `action`.
    func keyboardFallback(_ action: @escaping () -> Void) -> some View {
        wrapped(in: KeyboardFallbackNode.self, action)
    }
}

private final class KeyboardFallbackNode: PassThroughNode, ModifierNode, Responder {
    private var action: () -> Void = {}

    func configure(_ newAction: @escaping () -> Void) {
        if isNew { becomeResponder() }
        action = newAction
    }

    var acceptsFocus: Bool { !hasFocusable(child) }

    private func hasFocusable(_ node: LayoutNode) -> Bool {
        (node as? any Responder)?.acceptsFocus == true || node.layoutChildren.contains(where: hasFocusable)
    }

    func handle(_ press: KeyPress) -> Bool {
        guard hasFocus, press.isActivation else { return false }
        action()
        return true
    }

    func focusDidChange(_ isFocused: Bool) {
        setNeedsPaint()
    }

    override func paintChildren(_ painter: Painter) {
        painter.paint(.focused.when(hasFocus), in: cellFrame, for: self) { child.render(painter) }
    }
}
