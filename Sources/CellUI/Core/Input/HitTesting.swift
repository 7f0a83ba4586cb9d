import CellGrid

extension View {
    /// With false, lets clicks and the wheel pass through this view to what is behind it. Keys still reach it.
    public func allowsHitTesting(_ isEnabled: Bool) -> some View {
        wrapped(in: HitTestingNode.self, isEnabled)
    }
}

private final class HitTestingNode: PassThroughNode, ModifierNode {
    private(set) var isEnabled: Bool = true

    func configure(_ isNowEnabled: Bool) {
        isEnabled = isNowEnabled
    }
}

extension LayoutNode {
    /// The frontmost node that is solid at `point`, and not clipped away there.
    final func hitTest(_ point: GridPoint) -> LayoutNode? {
        guard extent.contains(point), admitsInput, (self as? HitTestingNode)?.isEnabled != false else {
            return nil
        }
        if childClip?.contains(point) != false {
            for child in layoutChildren.reversed() where !covers(child, at: point) {
                if let hit = child.hitTest(point) { return hit }
            }
        }
        return isShown && cellFrame.contains(point) && isSolid(at: point) ? self : nil
    }
}
