import CellUI

/// A level or upright line, such as a threshold.
public struct RuleMark: ChartContent {
    /// A mark is not made of others.
    public typealias Body = Never

    private let geometry: MarkGeometry

    /// An upright line across the plot, or between two points.
    public init(x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
        geometry = MarkGeometry(x: .at(x.bin, .automatic), y: .screen(yStart, yEnd))
    }

    /// A level line across the plot, or between two points.
    public init(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>) {
        geometry = MarkGeometry(x: .screen(xStart, xEnd), y: .at(y.bin, .automatic))
    }

    /// An upright line between two values.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(x: .at(x.bin, .automatic), y: .between(yStart.bin, yEnd.bin))
    }

    /// A level line between two values.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>
    ) {
        geometry = MarkGeometry(x: .between(xStart.bin, xEnd.bin), y: .at(y.bin, .automatic))
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) {
        marks.add(.rule, geometry)
    }
}
