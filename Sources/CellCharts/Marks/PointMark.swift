import CellUI

/// A symbol in one cell. In a crowded chart, points with no symbol of their own are Braille dots.
public struct PointMark: ChartContent {
    /// A mark is not made of others.
    public typealias Body = Never

    private let geometry: MarkGeometry

    /// A point at two values.
    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
        geometry = MarkGeometry(x: .at(x.bin, .automatic), y: .at(y.bin, .automatic))
    }

    /// A point at `x`, halfway up the plot or some points from its top.
    public init(x: PlottableValue<some Plottable>, y: CGFloat? = nil) {
        geometry = MarkGeometry(x: .at(x.bin, .automatic), y: .screen(y, y))
    }

    /// A point at `y`, halfway across the plot or some points from its left.
    public init(x: CGFloat? = nil, y: PlottableValue<some Plottable>) {
        geometry = MarkGeometry(x: .screen(x, x), y: .at(y.bin, .automatic))
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) {
        marks.add(.point, geometry)
    }
}
