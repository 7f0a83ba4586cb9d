extension CGPoint {
    /// The nearest corner of a cell. A tie goes up and left, as it does when a frame is drawn.
    public func roundedToCells() -> CGPoint { CGPoint(x: x.roundedToCell, y: y.roundedToCell) }

    /// The nearest corner of a cell that is not to the right or below.
    public func flooredToCells() -> CGPoint { CGPoint(x: x.flooredToCell, y: y.flooredToCell) }

    /// The nearest corner of a cell that is not to the left or above.
    public func ceiledToCells() -> CGPoint { CGPoint(x: x.ceiledToCell, y: y.ceiledToCell) }
}

extension CGSize {
    /// The nearest size in whole cells. A tie goes down.
    public func roundedToCells() -> CGSize {
        CGSize(width: width.roundedToCell, height: height.roundedToCell)
    }

    /// The largest size in whole cells that fits in this one.
    public func flooredToCells() -> CGSize {
        CGSize(width: width.flooredToCell, height: height.flooredToCell)
    }

    /// The smallest size in whole cells that this one fits in.
    public func ceiledToCells() -> CGSize { CGSize(width: width.ceiledToCell, height: height.ceiledToCell) }
}

extension CGRect {
    /// The rectangle with each edge moved in by its inset, or out by a negative one. Leading is left. The size
    /// never goes below zero.
    public func inset(by insets: EdgeInsets) -> CGRect {
        CGRect(
            x: origin.x + insets.leading, y: origin.y + insets.top,
            width: max(size.width - insets.total.width, 0), height: max(size.height - insets.total.height, 0))
    }

    /// The cells that this rectangle is drawn in: each edge goes to the nearest boundary.
    public func roundedToCells() -> CGRect {
        CGRect(from: origin.roundedToCells(), to: corner.roundedToCells())
    }

    /// The largest rectangle of whole cells inside this one.
    public func flooredToCells() -> CGRect {
        CGRect(from: origin.ceiledToCells(), to: corner.flooredToCells())
    }

    /// The smallest rectangle of whole cells that covers this one.
    public func ceiledToCells() -> CGRect {
        CGRect(from: origin.flooredToCells(), to: corner.ceiledToCells())
    }

    private var corner: CGPoint { CGPoint(x: origin.x + size.width, y: origin.y + size.height) }

    private init(from start: CGPoint, to end: CGPoint) {
        self.init(x: start.x, y: start.y, width: max(end.x - start.x, 0), height: max(end.y - start.y, 0))
    }
}

// NaN and unconstrained lengths pass through, so that they keep their meaning.
extension CGFloat {
    var roundedToCell: CGFloat { magnitude < .maxLength ? CGFloat(snappedCell) : self }
    fileprivate var flooredToCell: CGFloat { magnitude < .maxLength ? CGFloat(wholeCells) : self }
    fileprivate var ceiledToCell: CGFloat { magnitude < .maxLength ? CGFloat(-(-self).wholeCells) : self }
}
