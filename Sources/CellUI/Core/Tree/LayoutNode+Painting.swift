extension LayoutNode {
    /// Has the node's rows painted again in the next frame.
    final func setNeedsPaint() {
        guard isPlaced else { return }
        host.damage.add(extent)
        host.requestFrame()
    }

    /// Paints this node and its descendants, unless they are all outside the painter's clip.
    final func render(_ painter: Painter) {
        guard extent.intersects(painter.clip) else { return }
        guard let entrance = motion?.entrance else { return paintSubtree(painter) }
        paintSubtree(entrance.applied(to: painter, for: cellFrame))
    }

    /// A node paints as its layout has it. While its frame is on the way there, only that frame's rows are damaged.
    private var currentRows: GridRect {
        var rows: GridRect = .everywhere
        (rows.minY, rows.maxY) = (paintedCells.minY, paintedCells.maxY)
        return rows
    }

    private func paintSubtree(_ painter: Painter) {
        if isShown { paint(motion == nil ? painter : painter.clipped(to: currentRows)) }
        guard !layoutChildren.isEmpty else { return }
        paintChildren(childClip.map(painter.clipped) ?? painter)
    }
}
