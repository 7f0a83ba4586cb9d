// The only ways from a layout's numbers to whole cells. None traps, whatever the number.
extension CGFloat {
    /// Absorbs the error that sums of thirds and sines leave near a whole or half cell.
    static var tolerance: CGFloat { 1e-5 }

    /// The nearest cell boundary; a tie goes up or left.
    @inline(__always) var snappedCell: Int { -(0.5 + .tolerance - self).flooredExactly }

    /// The number of whole cells in this length.
    var wholeCells: Int { (self + .tolerance).flooredExactly }

    var isWhole: Bool { (self - CGFloat(wholeCells)).magnitude <= .tolerance }

    @inline(__always) private var flooredExactly: Int {
        guard magnitude <= .maxPosition else { return isNaN ? 0 : Int(clampedPosition) }
        let truncated = Int(native)
        return Double(truncated) > native ? truncated - 1 : truncated
    }
}

extension CGRect {
    /// The rectangle with its origin snapped on each axis where its size is whole, so that what is laid out
    /// inside it does not wobble as it moves.
    var withSnappedOrigin: CGRect {
        var rect: CGRect = self
        if size.width.isWhole { rect.origin.x = CGFloat(origin.x.snappedCell) }
        if size.height.isWhole { rect.origin.y = CGFloat(origin.y.snappedCell) }
        return rect
    }
}
