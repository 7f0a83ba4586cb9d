// The only ways from a layout's numbers to whole cells. None traps, whatever the number.
extension CGFloat {
    /// Absorbs the error that sums of thirds and sines leave near a whole or half cell.
    static var tolerance: CGFloat { 1e-5 }

    /// The longest length that is placed; a longer one is cut to it.
    static var reach: CGFloat { 1e9 }

    /// The number cut to ±`reach`, so that sums and differences of infinities are not NaN.
    var withinReach: CGFloat { self > .reach ? .reach : self < -.reach ? -.reach : self }

    /// A position cut to a distance from which no placed length can reach back to the screen.
    var finite: CGFloat { self > 1e12 ? 1e12 : self < -1e12 ? -1e12 : self }

    /// The nearest cell boundary; a tie goes up or left.
    @inline(__always) var snappedCell: Int { -(0.5 + .tolerance - self).flooredExactly }

    /// The number of whole cells in this length.
    var wholeCells: Int { (self + .tolerance).flooredExactly }

    var isWhole: Bool { (self - CGFloat(wholeCells)).magnitude <= .tolerance }

    @inline(__always) private var flooredExactly: Int {
        guard magnitude <= 1e12 else { return isNaN ? 0 : Int(finite) }
        let truncated: Int = Int(native)
        return Double(truncated) > native ? truncated - 1 : truncated
    }
}

extension CGSize {
    var hasNaN: Bool { width.isNaN || height.isNaN }

    /// The size as a container should count it: a NaN view is not drawn, and takes no room.
    var countable: CGSize { hasNaN ? .zero : self }

    /// The size that a view with this answer is given on the screen.
    var placeable: CGSize { CGSize(width: max(width.withinReach, 0), height: max(height.withinReach, 0)) }
}

extension CGRect {
    /// The rectangle with its origin snapped on each axis where its size is whole, so that what is laid out
    /// inside it does not wobble as it moves.
    var steadied: CGRect {
        var rect: CGRect = self
        if size.width.isWhole { rect.origin.x = CGFloat(origin.x.snappedCell) }
        if size.height.isWhole { rect.origin.y = CGFloat(origin.y.snappedCell) }
        return rect
    }
}
