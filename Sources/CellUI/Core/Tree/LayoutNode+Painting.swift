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

    private func paintSubtree(_ painter: Painter) {
        // A node paints as its layout has it. While its frame is on the way there, only that frame is damaged.
        if isShown { paint(motion == nil ? painter : painter.clipped(to: paintedCells)) }
        guard !layoutChildren.isEmpty else { return }
        paintChildren(childClip.map(painter.clipped) ?? painter)
    }
}
