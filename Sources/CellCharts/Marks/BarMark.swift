import CellUI

/// A bar from zero to a value, or between two values. It ends in an eighth of a cell.
///
/// It runs along the axis that has numbers, or upward if both have. Bars in the same place are stacked.
public struct BarMark: ChartContent {
    /// A mark is not made of others.
    public typealias Body = Never

    private let geometry: MarkGeometry

    /// A bar at one value that reaches the other.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>,
        width: MarkDimension = .automatic, height: MarkDimension = .automatic,
        stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(x: .at(x.bin, width), y: .at(y.bin, height), stacking: stacking)
    }

    /// A part of one level bar, as tall as the plot unless points are given.
    public init(
        x: PlottableValue<some Plottable>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil,
        width: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(x: .at(x.bin, width), y: .screen(yStart, yEnd), stacking: stacking)
    }

    /// A part of one upright bar, as wide as the plot unless points are given.
    public init(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        geometry = MarkGeometry(x: .screen(xStart, xEnd), y: .at(y.bin, height), stacking: stacking)
    }

    /// An upright bar between two values.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        width: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(x: .at(x.bin, width), y: .between(yStart.bin, yEnd.bin))
    }

    /// A level bar between two values.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        geometry = MarkGeometry(x: .between(xStart.bin, xEnd.bin), y: .at(y.bin, height))
    }

    /// A level bar between two values, as tall as the plot unless points are given.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil
    ) {
        geometry = MarkGeometry(x: .between(xStart.bin, xEnd.bin), y: .screen(yStart, yEnd))
    }

    /// An upright bar between two values, as wide as the plot unless points are given.
    public init<Y: Plottable>(
        xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        geometry = MarkGeometry(x: .screen(xStart, xEnd), y: .between(yStart.bin, yEnd.bin))
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) {
        marks.add(.bar, geometry)
    }
}
