import CellGrid

extension View {
    /// Gives this view a menu, which a right click opens at the pointer and Shift-F10 opens from the keyboard.
    ///
    /// A view that could not otherwise have the focus takes it for this, and then Return opens the menu too.
    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
        wrapped(in: ContextMenuNode.self, AnyView(menuItems()))
    }

    /// Gives this view a menu. The preview is not shown.
    public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View)
        -> some View
    {
        contextMenu(menuItems: menuItems)
    }
}

/// Its layer is an invisible cell, which the menu opens under.
final class ContextMenuNode: TwoLayerNode, ModifierNode, Responder {
    private struct Anchor: View {
        @Binding var isOpen: Bool
        let items: AnyView

        var body: some View {
            Color.clear.frame(columns: 1, rows: 1, alignment: .center)
                .popupMenu(isPresented: $isOpen) { items.environment(\.stylesSections, false) }
        }
    }

    private let isOpen: StateStorage<Bool> = StateStorage(false)

    /// Where the pointer was, from the leading top corner. Nil when the keyboard opened the menu.
    private var pointer: CGPoint?

    override var name: String { "ContextMenu" }

    func configure(_ items: AnyView) {
        if isNew { becomeResponder() }
        setLayer(Anchor(isOpen: Binding(location: isOpen), items: items))
    }

    override func placeChildren() {
        super.placeChildren()
        guard let layer else { return }
        place(layer, at: pointer ?? CGPoint(x: 0, y: max(frame.height - 1, 0)), proposal: .unspecified)
    }

    override func paintChildren(_ painter: Painter) {
        child.render(painter)
        if hasFocus { FocusEffect(frame: cellFrame).paint(with: painter) }
    }

    override func describe(_ semantics: inout Semantics) {
        semantics.actions.append(Semantics.Action(name: "Show Menu") { [weak self] in self?.open() })
    }

    func open(at point: CGPoint? = nil) {
        (pointer, isOpen.value) = (point, true)
        setNeedsPlacement()
    }

    // MARK: Input

    var role: ResponderRole { .shortcut }

    var acceptsFocus: Bool {
        !environment.selectsRows && child.firstFocusable == nil
            && !ancestry.dropFirst().contains {
                $0 is ResponderNode && $0.ownSemantics.role == .button
            }
    }

    func focusDidChange(_ isFocused: Bool) {
        setNeedsPaint()
    }

    override func isSolid(at point: GridPoint) -> Bool { true }

    func handle(_ press: KeyPress) -> Bool {
        guard press.isContextMenu || hasFocus && press.isActivation,
            let focused = host.service(FocusSystem.self).focused,
            focused.isInside(self) || isInside(focused) && focused.ownSemantics.role == .button
        else { return false }
        open()
        return true
    }

    func handle(_ mouse: MouseReport) -> Bool {
        guard mouse.action == .press(.right) else { return false }
        let x: Int =
            layoutDirection == .leftToRight
            ? mouse.position.x - cellFrame.minX : cellFrame.maxX - 1 - mouse.position.x
        open(at: CGPoint(x: x, y: mouse.position.y - cellFrame.minY))
        return true
    }
}

extension KeyPress {
    var isContextMenu: Bool { key == .function(10) && modifiers == .shift }
}

extension LayoutNode {
    /// The first context menu on or inside this view.
    final var contextMenu: ContextMenuNode? {
        if let menu = self as? ContextMenuNode { return menu }
        for child in layoutChildren { if let menu = child.contextMenu { return menu } }
        return nil
    }
}
