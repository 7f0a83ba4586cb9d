extension Widget {
    /// A corner of a widget, the middle of an edge, or its centre.
    public enum Position: CaseIterable, Sendable {
        /// Along the top, whatever the layout direction.
        case topLeft, topCenter, topRight
        /// Half-way down, whatever the layout direction.
        case leftCenter, center, rightCenter
        /// Along the bottom, whatever the layout direction.
        case bottomLeft, bottomCenter, bottomRight
        /// On the side where the widget's rows start.
        case topLeading, leadingCenter, bottomLeading
        /// On the side where the widget's rows end.
        case topTrailing, trailingCenter, bottomTrailing
    }

    /// Moves this widget so that its `position` meets `otherPosition` on another, anywhere in the hierarchy.
    ///
    ///     value.align(.leftCenter, with: label, .rightCenter, offset: CGSize(width: 1, height: 0))
    ///
    /// The origin lands on a whole cell; a tie goes up and left. A positive offset is right and down in either
    /// layout direction. If the two are unrelated, nothing moves and a ``LayoutIssue`` is recorded.
    public func align(
        _ position: Position, with other: Widget, _ otherPosition: Position, offset: CGSize? = nil
    ) {
        guard checkRelation(to: other) else { return }
        // The old origin plays no part, so that one bad frame does not spoil every later one.
        let target: CGPoint = other.convert(other.point(at: otherPosition), to: superview)
        let anchor: CGPoint = point(at: position)
        let shift: CGSize = offset ?? .zero
        frame.origin = CGPoint(
            x: target.x - (anchor.x - bounds.origin.x) + shift.width,
            y: target.y - (anchor.y - bounds.origin.y) + shift.height
        ).roundedToCells()
    }

    /// Moves this widget so that its `position` meets a position on its superview's `bounds`.
    public func align(
        _ position: Position, withSuperviewPosition otherPosition: Position, offset: CGSize? = nil
    ) {
        guard let superview else {
            return report(
                .unrelatedWidget, problem: "has no superview to align with", remedy: "Call addSubview first.")
        }
        align(position, with: superview, otherPosition, offset: offset)
    }

    /// Where a position is, in `bounds`.
    public func point(at position: Position) -> CGPoint {
        let across: CGFloat =
            switch position {
            case .topLeft, .leftCenter, .bottomLeft: 0
            case .topCenter, .center, .bottomCenter: 0.5
            case .topRight, .rightCenter, .bottomRight: 1
            case .topLeading, .leadingCenter, .bottomLeading: isRightToLeft ? 1 : 0
            case .topTrailing, .trailingCenter, .bottomTrailing: isRightToLeft ? 0 : 1
            }
        let down: CGFloat =
            switch position {
            case .topLeft, .topCenter, .topRight, .topLeading, .topTrailing: 0
            case .leftCenter, .center, .rightCenter, .leadingCenter, .trailingCenter: 0.5
            case .bottomLeft, .bottomCenter, .bottomRight, .bottomLeading, .bottomTrailing: 1
            }
        let size: CGSize = frame.size.clampedSize
        return CGPoint(x: bounds.origin.x + across * size.width, y: bounds.origin.y + down * size.height)
    }
}
