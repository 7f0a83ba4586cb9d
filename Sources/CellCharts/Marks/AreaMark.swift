import CellUI

/// One point of a filled area. Points join as a ``LineMark``'s do, and several areas are stacked.
public struct AreaMark: ChartContent {
    /// A mark is not made of others.
    public typealias Body = Never

    private let geometry: MarkGeometry

    /// A point of an area that rises from zero.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
        stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(x: .at(x.bin, .automatic), y: .at(y.bin, .automatic), stacking: stacking)
    }

    /// A point of one of several areas that rise from zero.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
        series: PlottableValue<some Plottable>, stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(
            x: .at(x.bin, .automatic), y: .at(y.bin, .automatic), stacking: stacking, series: series.bin.start
        )
    }

    /// A point of a band between two values of y.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(x: .at(x.bin, .automatic), y: .between(yStart.bin, yEnd.bin))
    }

    /// A point of one of several such bands.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        series: PlottableValue<some Plottable>
    ) {
        geometry = MarkGeometry(
            x: .at(x.bin, .automatic), y: .between(yStart.bin, yEnd.bin), series: series.bin.start)
    }

    /// A point of a band between two values of x.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>
    ) {
        geometry = MarkGeometry(x: .between(xStart.bin, xEnd.bin), y: .at(y.bin, .automatic))
    }

    /// A point of one of several such bands.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        series: PlottableValue<some Plottable>
    ) {
        geometry = MarkGeometry(
            x: .between(xStart.bin, xEnd.bin), y: .at(y.bin, .automatic), series: series.bin.start)
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) {
        marks.addToSeries(geometry, isArea: true)
    }
}
