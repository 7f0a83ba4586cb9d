import CellGrid

/// What all controls have in common: the focus, pressing by key or mouse, and being disabled.
struct Control<Face: View>: View {
    let role: SemanticRole

    /// What the control holds, where its face does not say that in words.
    var value: String?

    /// False for a part of a larger control, which can be clicked but is no stop for Tab.
    var acceptsFocus: Bool = true

    /// See `Responder.onlyNavigates`.
    var onlyNavigates: Bool = false

    /// Run by Return, Space and a click.
    var action: (() -> Void)?

    /// Offered each key first.
    var onKey: ((KeyPress) -> Bool)?

    /// Gives exactly one subview. It shows the focus itself, and is dimmed from outside when disabled.
    @ViewBuilder let face: (ControlState) -> Face

    @BuiltInState private var state: ControlState = []
    @Environment(\.isEnabled) private var isEnabled: Bool
    @Environment(\.isFocusEffectEnabled) private var showsFocus: Bool
    @Environment(\.keyboardShortcut) private var shortcut: KeyboardShortcut?

    var body: some View {
        face(isEnabled ? state.subtracting(.focused.when(!showsFocus)) : [])
            .environment(\.isFocused, state.contains(.focused))
            .controlLook(.disabled.when(!isEnabled))
            .shortcut(acceptsFocus && action != nil ? shortcut : nil) { action?() }
            .responder(
                ResponderActions(
                    acceptsFocus: acceptsFocus, onlyNavigates: onlyNavigates, onKey: handle, onMouse: handle,
                    onFocusChange: { state = .focused.when($0) }, describe: describe))
    }

    private func describe(_ semantics: inout Semantics) {
        (semantics.role, semantics.value) = (role, value ?? semantics.value)
        semantics.setDefaultAction(action)
    }

    private func handle(_ press: KeyPress) -> Bool {
        guard acceptsFocus else { return false }
        if onKey?(press) == true { return true }
        guard let action, press.isActivation else { return false }
        action()
        return true
    }

    private func handle(_ mouse: MouseReport, in frame: GridRect) -> Bool {
        guard let action else { return false }
        let isInside: Bool = frame.contains(mouse.position)
        switch mouse.action {
        case .press(.left), .drag(.left):
            state = state.subtracting(.pressed).union(.pressed.when(isInside))
        case .release:
            state.remove(.pressed)
            if isInside { action() }
        default:
            return false
        }
        return true
    }
}
