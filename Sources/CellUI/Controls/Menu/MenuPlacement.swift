/// Fills the window, and puts a menu next to the view that opened it, on a side where it fits.
struct MenuPlacement: Layout {
    /// The opening view's frame in the window.
    let anchor: CGRect

    /// Whether the menu goes beside that view, as a submenu does, rather than under it.
    let isBeside: Bool

    /// With fewer rows than this on either side, a long menu covers the opening view instead.
    private static var leastRows: CGFloat { 7 }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.filled
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        var anchor = CGRect(GridRect(snapping: anchor))
        // The engine mirrors what a layout places, but the anchor is where it is on the screen.
        if subviews.layoutDirection == .rightToLeft { anchor.origin.x = bounds.maxX - anchor.maxX }
        let ideal: CGSize = subviews[0].sizeThatFits(.unspecified).zeroIfNaN
        let width: CGFloat = min(max(ideal.width, isBeside ? 0 : anchor.width), bounds.width)
        var frame: CGRect =
            isBeside
            ? beside(anchor, width: width, height: min(ideal.height, bounds.height), in: bounds)
            : under(anchor, width: width, height: min(ideal.height, bounds.height), in: bounds)
        frame.origin.x = max(min(frame.minX, bounds.maxX - frame.width), bounds.minX)
        frame.origin.y = max(min(frame.minY, bounds.maxY - frame.height), bounds.minY)
        subviews[0].place(at: frame.origin, proposal: ProposedViewSize(frame.size))
    }

    private func beside(_ anchor: CGRect, width: CGFloat, height: CGFloat, in bounds: CGRect) -> CGRect {
        let isFlipped: Bool = anchor.maxX + width > bounds.maxX && anchor.minX - width >= bounds.minX
        return CGRect(
            x: isFlipped ? anchor.minX - width : anchor.maxX, y: anchor.minY - 1, width: width, height: height
        )
    }

    private func under(_ anchor: CGRect, width: CGFloat, height: CGFloat, in bounds: CGRect) -> CGRect {
        let (above, below): (CGFloat, CGFloat) = (anchor.minY - bounds.minY, bounds.maxY - anchor.maxY)
        let isFlipped: Bool = below < height && above > below
        let room: CGFloat = isFlipped ? above : below
        let shown: CGFloat = room < MenuPlacement.leastRows ? height : min(height, room)
        return CGRect(
            x: anchor.minX, y: isFlipped ? anchor.minY - shown : anchor.maxY, width: width, height: shown)
    }
}
