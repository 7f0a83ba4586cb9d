/// The gaps that a view would like on each of its sides.
///
/// Where neither of two neighbours has a preference, the gap is one cell across and none down.
public struct ViewSpacing: Sendable {
    /// The sides that prefer no gap, which is the only preference that a view can have.
    private(set) var closedEdges: Edge.Set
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
        return isClosed ? 0 : ViewSpacing.standard(along: axis) * CGFloat(unit)
    }

    static func standard(along axis: Axis) -> CGFloat { axis == .horizontal ? 1 : 0 }

    mutating func reset(_ edges: Edge.Set) {
        closedEdges.subtract(edges)
    }
}
