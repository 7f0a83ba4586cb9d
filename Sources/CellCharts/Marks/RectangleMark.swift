import CellUI

/// A rectangle, such as a cell of a heat map. One that spans the plot tints it, behind the other marks.
public struct RectangleMark: ChartContent {
    /// A mark is not made of others.
    public typealias Body = Never

    private let geometry: MarkGeometry

    /// A rectangle around a point.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
        width: MarkDimension = .automatic, height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(x: .at(x.bin, width), y: .at(y.bin, height))
    }

    /// A rectangle at `x`, between two values of y.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        width: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(x: .at(x.bin, width), y: .between(yStart.bin, yEnd.bin))
    }

    /// A rectangle at `y`, between two values of x.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(x: .between(xStart.bin, xEnd.bin), y: .at(y.bin, height))
    }

    /// A rectangle between two values on each axis.
    public init<X: Plottable, Y: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(x: .between(xStart.bin, xEnd.bin), y: .between(yStart.bin, yEnd.bin))
    }

    /// An upright band at `x`.
    public init(
        x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil,
        width: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(x: .at(x.bin, width), y: .screen(yStart, yEnd))
    }

    /// A level band at `y`.
    public init(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(x: .screen(xStart, xEnd), y: .at(y.bin, height))
    }

    /// An upright band between two values.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil
    ) {
        geometry = MarkGeometry(x: .between(xStart.bin, xEnd.bin), y: .screen(yStart, yEnd))
    }

    /// A level band between two values.
    public init<Y: Plottable>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(x: .screen(xStart, xEnd), y: .between(yStart.bin, yEnd.bin))
    }

    /// A rectangle in points from the corner of the plot, by default all of it.
    public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        geometry = MarkGeometry(x: .screen(xStart, xEnd), y: .screen(yStart, yEnd))
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) {
        marks.add(.rectangle, geometry)
    }
}
