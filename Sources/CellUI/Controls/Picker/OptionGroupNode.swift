import CellGrid

/// Makes a stack of options one stop for the focus.
///
/// In a row the arrows select. In a column they only move a cursor, and Space or Return selects, so that arrowing
/// down through a form changes nothing.
final class OptionGroupNode<Value: Hashable>: PassThroughNode, ModifierNode, Responder {
    private var axis: Axis = .horizontal

    /// The option that the arrows have moved to, and what was selected then. A new selection takes the cursor back.
    private var moved: (option: OptionNode<Value>, selected: OptionNode<Value>?)?

    func configure(_ newAxis: Axis) {
        if isNew { becomeResponder() }
        axis = newAxis
        if hasFocus { setNeedsPaint() }
    }

    private var options: [OptionNode<Value>] {
        ((innermost as? ContainerNode)?.subviewNodes ?? []).compactMap { $0 as? OptionNode<Value> }
            .filter(\.isSelectable)
    }

    private var cursor: OptionNode<Value>? {
        let options: [OptionNode<Value>] = options
        let selected: OptionNode<Value>? = options.first(where: \.isSelected)
        guard let moved, moved.selected === selected else { return selected ?? options.first }
        return options.first { $0 === moved.option } ?? selected ?? options.first
    }

    var acceptsFocus: Bool { !options.isEmpty }

    override func isSolid(at point: GridPoint) -> Bool { true }

    override func describe(_ semantics: inout Semantics) {
        (semantics.role, semantics.value) = (.picker, options.first(where: \.isSelected)?.firstLabel)
    }

    func handle(_ press: KeyPress) -> Bool {
        guard hasFocus, let cursor else { return false }
        if press.isActivation {
            cursor.select()
            return true
        }
        let options: [OptionNode<Value>] = options
        guard let step = axis == .horizontal ? press.stepAcross(in: layoutDirection) : press.stepDown,
            let index = options.firstIndex(where: { $0 === cursor }), options.indices.contains(index + step)
        else { return false }
        let next: OptionNode<Value> = options[index + step]
        if axis == .horizontal { next.select() } else { moveCursor(to: next) }
        reveal(next.frame)
        return true
    }

    func moveCursor(to option: OptionNode<Value>) {
        moved = (option, options.first(where: \.isSelected))
        setNeedsPaint()
    }

    func focusDidChange(_ isFocused: Bool) {
        moved = nil
        setNeedsPaint()
        // The group may be taller than its scroll view, which is about to show only its top.
        guard hasFocus else { return }
        host.afterLayout { [self] in
            if isMounted, hasFocus, let cursor, !viewport.intersects(cursor.cellFrame) {
                reveal(cursor.frame)
            }
        }
    }

    override func willUnmount() {
        super.willUnmount()
        moved = nil
    }

    override func paintChildren(_ painter: Painter) {
        child.render(painter)
        if hasFocus, let cursor { painter.paint(.focused, in: cursor.cellFrame, for: self) {} }
    }
}
