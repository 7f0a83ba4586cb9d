/// The gaps that a view would like on each of its sides.
///
/// Where neither of two neighbours has a preference, the gap is one cell across and none down.
public struct ViewSpacing: Sendable {
    /// The sides that prefer no gap.
    private(set) var closedEdges: Edge.Set
    /// The sides along which a pane of `joinedBorders()` lies. Its trailing and bottom lines are just outside it.
    var paneEdges: Edge.Set = []
    /// The standard gap across, in the units of the layout that reads it. Every node keeps one, hence the small type.
    var columnWidth: Float = 1

    /// Prefers no gap on any side.
    public static var zero: ViewSpacing { ViewSpacing(zeroOn: .all) }

    /// Creates a spacing with no preferences.
    public init() {
        closedEdges = []
    }

    init(zeroOn edges: Edge.Set) {
        closedEdges = edges
    }

    /// Takes on the other spacing's preferences on `edges`.
    public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
        closedEdges.formUnion(other.closedEdges.intersection(edges))
        paneEdges.formUnion(other.paneEdges.intersection(edges))
        if columnWidth == 1 { columnWidth = other.columnWidth }
    }

    /// This spacing together with the other's preferences on `edges`.
    public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
        var result: ViewSpacing = self
        result.formUnion(other, edges: edges)
        return result
    }

    /// The gap between this view and the one that follows it along `axis`.
    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        let after: Edge = axis == .horizontal ? .trailing : .bottom
        let before: Edge = axis == .horizontal ? .leading : .top
        let isClosed: Bool =
            closedEdges.contains(Edge.Set(after)) || next.closedEdges.contains(Edge.Set(before))
        let unit: Float = columnWidth == 1 ? next.columnWidth : columnWidth
        let gap: CGFloat = isClosed ? 0 : ViewSpacing.standard(along: axis)
        guard paneEdges.contains(Edge.Set(after)) else { return gap * CGFloat(unit) }
        // Only another pane can share the cell that a pane's far line is in.
        return next.paneEdges.contains(Edge.Set(before))
            ? 0 : (gap + 1) * (axis == .horizontal ? CGFloat(unit) : 1)
    }

    static func standard(along axis: Axis) -> CGFloat { axis == .horizontal ? 1 : 0 }

    mutating func reset(_ edges: Edge.Set) {
        closedEdges.subtract(edges)
    }
}
