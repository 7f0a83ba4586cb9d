import CellGrid

extension EnvironmentValues {
    private struct IsFocusedKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    private struct IsFocusEffectEnabledKey: EnvironmentKey {
        static var defaultValue: Bool { true }
    }

    /// Whether the nearest focusable ancestor has the focus.
    public internal(set) var isFocused: Bool {
        get { self[IsFocusedKey.self] }
        set { self[IsFocusedKey.self] = newValue }
    }

    /// Whether a `focusable` view is marked while it has the focus.
    public var isFocusEffectEnabled: Bool {
        get { self[IsFocusEffectEnabledKey.self] }
        set { self[IsFocusEffectEnabledKey.self] = newValue }
    }
}

extension View {
    /// Lets this view take the focus. With false, it keeps the focus off a control, which can still be clicked.
    ///
    /// While it has the focus, a view with a border has that drawn heavy. Any other is shown in reverse video:
    /// all of it if it is one row, and otherwise its first column.
    public func focusable(_ isFocusable: Bool = true) -> some View {
        Focusable(content: self, isFocusable: isFocusable)
    }

    /// Leaves it to the `focusable` views inside this one to show that they have the focus.
    public func focusEffectDisabled(_ isDisabled: Bool = true) -> some View {
        transformEnvironment(\.isFocusEffectEnabled) { $0 = $0 && !isDisabled }
    }
}

private struct Focusable<Content: View>: View {
    let content: Content
    let isFocusable: Bool
    @BuiltInState private var isFocused: Bool = false

    var body: some View {
        content.environment(\.isFocused, isFocused)
            .wrapped(in: FocusableNode.self, (isFocusable, { isFocused = $0 }))
    }
}

final class FocusableNode: PassThroughNode, ModifierNode, Responder {
    private(set) var isFocusable: Bool = false
    private var onFocusChange: (Bool) -> Void = { _ in }
    private var isFocused: Bool = false

    func configure(_ configuration: (isFocusable: Bool, onFocusChange: (Bool) -> Void)) {
        (isFocusable, onFocusChange) = configuration
        if isNew { becomeResponder() }
    }

    /// A control takes the focus itself, and should not be two stops for Tab.
    var acceptsFocus: Bool {
        let registry: ResponderRegistry = host.service()
        return isFocusable && !child.modifierChain.contains { registry[$0]?.acceptsFocus == true }
    }

    func focusDidChange(_ isNowFocused: Bool) {
        isFocused = isNowFocused
        onFocusChange(isFocused)
        setNeedsPaint()
    }

    override func isSolid(at point: GridPoint) -> Bool { isFocusable }

    override func environmentDidChange() {
        super.environmentDidChange()
        if isFocused { setNeedsPaint() }
    }

    override func paintChildren(_ painter: Painter) {
        super.paintChildren(painter)
        guard isFocused, environment.isFocusEffectEnabled else { return }
        FocusEffect(frame: cellFrame).paint(with: painter)
    }
}

extension Responder {
    /// Whether this accepts the focus, is enabled, and does not have `focusable(false)` among its modifiers.
    var canTakeFocus: Bool {
        guard acceptsFocus, isEnabled, !isCovered else { return false }
        var node: LayoutNode = self
        while let wrapper = node.layoutParent as? WrapperNode, wrapper.child === node {
            if (wrapper as? FocusableNode)?.isFocusable == false { return false }
            node = wrapper
        }
        return environment.admitsFocus
    }
}

extension EnvironmentValues {
    private struct AdmitsFocusKey: EnvironmentKey {
        static var defaultValue: Bool { true }
    }

    /// False among controls that must leave the focus where it is.
    var admitsFocus: Bool {
        get { self[AdmitsFocusKey.self] }
        set { self[AdmitsFocusKey.self] = newValue }
    }
}
