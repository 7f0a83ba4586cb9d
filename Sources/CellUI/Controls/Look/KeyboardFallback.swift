extension View {
    /// Keeps a control usable by keyboard under a style of the app's own, which may listen only to taps. Unless
    /// something inside takes the focus, this does, and Return and Space run `action`.
    func keyboardFallback(role: SemanticRole, value: String? = nil, _ action: @escaping () -> Void)
        -> some View
    {
        wrapped(in: KeyboardFallbackNode.self, (role, value, action))
    }
}

private final class KeyboardFallbackNode: PassThroughNode, ModifierNode, Responder {
    private var semanticRole: SemanticRole = .button
    private var value: String?
    private var action: () -> Void = {}

    func configure(_ control: (role: SemanticRole, value: String?, action: () -> Void)) {
        if isNew { becomeResponder() }
        (semanticRole, value, action) = control
    }

    var acceptsFocus: Bool { !hasFocusable(child) }

    private func hasFocusable(_ node: LayoutNode) -> Bool {
        (node as? any Responder)?.acceptsFocus == true || node.layoutChildren.contains(where: hasFocusable)
    }

    override func describe(_ semantics: inout Semantics) {
        guard acceptsFocus else { return }
        (semantics.role, semantics.value) = (semanticRole, value)
        semantics.setDefaultAction(action)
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
