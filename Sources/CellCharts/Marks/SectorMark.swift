import CellUI

/// A slice of a pie or a ring. Slices run clockwise from the top, and together make the whole circle.
public struct SectorMark: ChartContent {
    /// A mark is not made of others.
    public typealias Body = Never

    private let amount: Double
    private let innerRadius: MarkDimension
    private let outerRadius: MarkDimension

    /// Creates a slice. An `angle` that is not a positive number has none, and `angularInset` has no effect.
    public init(
        angle: PlottableValue<some Plottable>, innerRadius: MarkDimension = .automatic,
        outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
    ) {
        let start: Double = angle.bin.start.magnitude ?? 1
        amount = angle.bin.end.map { $0 - start } ?? start
        (self.innerRadius, self.outerRadius) = (innerRadius, outerRadius)
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) {
        marks.addSector(amount: amount, inner: innerRadius, outer: outerRadius)
    }
}
