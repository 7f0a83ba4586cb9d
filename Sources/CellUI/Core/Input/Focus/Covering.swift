import CellGrid

extension LayoutNode {
    /// Whether a fill over most of the window lies in front of this node, and takes the clicks that would reach it.
    ///
    /// iOS apps make dialogs and whole screens that way, in a `ZStack`, and count on what is behind being out of reach.
    final var isCovered: Bool {
        guard pointScale.isScaled, environment.followsIOSConventions else { return false }
        let middle = GridPoint(
            x: min(max(cellFrame.minX + cellFrame.width / 2, 0), host.size.width - 1),
            y: min(max(cellFrame.minY + cellFrame.height / 2, 0), host.size.height - 1))
        for node in ancestry {
            // A floating layer keeps the input to itself, and the focus goes back to this node afterwards.
            guard let parent = node.layoutParent, !(parent is RootNode) else { break }
            for sibling in parent.layoutChildren.reversed() {
                if sibling === node { break }
                if sibling.hasLargeFill(at: middle), sibling.hitTest(middle) != nil { return true }
            }
        }
        return false
    }

    private func hasLargeFill(at point: GridPoint) -> Bool {
        let seen: GridRect = extent.intersection(GridRect(size: host.size))
        guard seen.contains(point), 2 * seen.width * seen.height > host.size.width * host.size.height else {
            return false
        }
        return self is any SurfaceNode && isSolid(at: point)
            || layoutChildren.contains { $0.hasLargeFill(at: point) }
    }
}
