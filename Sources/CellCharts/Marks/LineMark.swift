import CellUI

/// One point of a line, which is drawn in Braille. A NaN leaves a gap.
///
/// Points join in the order given, if they have the same `series` and the same values for `foregroundStyle(by:)`,
/// `lineStyle(by:)` and `symbol(by:)`. A line has the style of its first point.
public struct LineMark: ChartContent {
    /// A mark is not made of others.
    public typealias Body = Never

    private let geometry: MarkGeometry

    /// A point of a line.
    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
        geometry = MarkGeometry(x: .at(x.bin, .automatic), y: .at(y.bin, .automatic))
    }

    /// A point of one of several lines.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
        series: PlottableValue<some Plottable>
    ) {
        geometry = MarkGeometry(
            x: .at(x.bin, .automatic), y: .at(y.bin, .automatic), series: series.bin.start)
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) {
        marks.addToSeries(geometry, isArea: false)
    }
}
