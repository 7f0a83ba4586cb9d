import CellGrid

/// The bars and underlines that a list paints over its rows.
@MainActor struct RowHighlights {
    private struct Highlight: Equatable {
        let cells: GridRect
        let state: ControlState
        let isUnderlined: Bool
    }

    private var all: [Highlight] = []

    mutating func add(_ cells: GridRect, state: ControlState, isUnderlined: Bool) {
        all.append(Highlight(cells: cells, state: state, isUnderlined: isUnderlined))
    }

    func damageChanges(from old: RowHighlights, within view: GridRect, in host: ViewHost) {
        guard all != old.all else { return }
        for gone in old.all where !all.contains(gone) { host.damage.add(gone.cells.intersection(view)) }
        for new in all where !old.all.contains(new) { host.damage.add(new.cells.intersection(view)) }
    }

    /// Runs `content` inside each highlight from the one at `start`, since a bar looks at the cells before and after.
    func paint(_ painter: Painter, for node: LayoutNode, from start: Int = 0, content: () -> Void) {
        for index in start..<all.count where all[index].cells.intersects(painter.clip) {
            painter.paint(all[index].state, in: all[index].cells, for: node) {
                paint(painter, for: node, from: index + 1, content: content)
            }
            guard all[index].isUnderlined else { return }
            return painter.updateCells(in: all[index].cells) { cell, _ in cell.attributes.insert(.underline) }
        }
        content()
    }
}
